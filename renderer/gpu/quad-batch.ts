import {
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type Texture,
} from 'three';
import { stageMaterial } from './materials.ts';

/** Ten times a busy frame. Any more are left out. */
const CAPACITY = 4096;
const FLOATS_PER_CORNER = 8;
const FLOATS_PER_QUAD = 4 * FLOATS_PER_CORNER;
const QUAD_INDICES = [0, 1, 2, 0, 2, 3];

const VERTEX_SHADER = /* glsl */ `
  attribute vec2 point;
  attribute vec2 texel;
  attribute vec4 tint;
  varying vec2 vTexel;
  varying vec4 vTint;

  void main() {
    vTexel = texel;
    vTint = tint;
    gl_Position = toClip(point);
  }
`;

const FRAGMENT_SHADER = /* glsl */ `
  uniform sampler2D sheet;
  varying vec2 vTexel;
  varying vec4 vTint;

  void main() {
    gl_FragColor = texture2D(sheet, vTexel) * vTint;
  }
`;

/** Every sprite of a frame, in the order given, in one draw call. */
export class QuadBatch {
  readonly mesh: Mesh;

  readonly #floats = new Float32Array(CAPACITY * FLOATS_PER_QUAD);
  readonly #buffer = new InterleavedBuffer(this.#floats, FLOATS_PER_CORNER).setUsage(
    DynamicDrawUsage,
  );
  #used = 0;

  constructor(sheet: Texture) {
    const geometry = new BufferGeometry()
      .setAttribute('point', new InterleavedBufferAttribute(this.#buffer, 2, 0))
      .setAttribute('texel', new InterleavedBufferAttribute(this.#buffer, 2, 2))
      .setAttribute('tint', new InterleavedBufferAttribute(this.#buffer, 4, 4));
    const quads = Array.from({ length: CAPACITY }, (_, quad) =>
      QUAD_INDICES.map((index) => 4 * quad + index),
    );
    geometry.setIndex(quads.flat());

    this.mesh = new Mesh(
      geometry,
      stageMaterial({ sheet: { value: sheet } }, VERTEX_SHADER, FRAGMENT_SHADER),
    );
    this.mesh.frustumCulled = false;
  }

  begin(): void {
    this.#used = 0;
  }

  /** Four in a row make a quad. `light` scales the colour, and `cover` hides what is behind. */
  corner(
    x: number,
    y: number,
    u: number,
    v: number,
    colour: number,
    light: number,
    cover: number,
  ): void {
    const floats = this.#floats;
    const at = this.#used;
    if (at === floats.length) return;

    const perUnit = light / 255;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = u;
    floats[at + 3] = v;
    floats[at + 4] = (colour >> 16) * perUnit;
    floats[at + 5] = ((colour >> 8) & 255) * perUnit;
    floats[at + 6] = (colour & 255) * perUnit;
    floats[at + 7] = cover;
    this.#used += FLOATS_PER_CORNER;
  }

  end(): void {
    this.mesh.visible = this.#used > 0;
    this.mesh.geometry.setDrawRange(0, (this.#used / FLOATS_PER_QUAD) * QUAD_INDICES.length);
    this.#buffer.clearUpdateRanges();
    this.#buffer.addUpdateRange(0, this.#used);
    this.#buffer.needsUpdate = true;
  }
}
