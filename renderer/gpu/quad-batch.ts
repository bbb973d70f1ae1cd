import {
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type IUniform,
  type Material,
  type RawShaderMaterial,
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

/** `main` is the body of the fragment shader, and `declarations` are of any uniforms beside `sheet`. */
export function quadMaterial(
  uniforms: Record<string, IUniform>,
  declarations = '',
  main = 'gl_FragColor = texture2D(sheet, vTexel) * vTint;',
): RawShaderMaterial {
  const fragmentShader = /* glsl */ `
    uniform sampler2D sheet;
    varying vec2 vTexel;
    varying vec4 vTint;
    ${declarations}

    void main() { ${main} }
  `;
  return stageMaterial(uniforms, VERTEX_SHADER, fragmentShader);
}

/** Sprites in the order given. They take one draw call, or one for each group. */
export class QuadBatch {
  readonly mesh: Mesh;

  readonly #floats = new Float32Array(CAPACITY * FLOATS_PER_QUAD);
  readonly #buffer = new InterleavedBuffer(this.#floats, FLOATS_PER_CORNER).setUsage(
    DynamicDrawUsage,
  );
  #used = 0;

  constructor(material: Material | Material[]) {
    const geometry = new BufferGeometry()
      .setAttribute('point', new InterleavedBufferAttribute(this.#buffer, 2, 0))
      .setAttribute('texel', new InterleavedBufferAttribute(this.#buffer, 2, 2))
      .setAttribute('tint', new InterleavedBufferAttribute(this.#buffer, 4, 4));
    const quads = Array.from({ length: CAPACITY }, (_, quad) =>
      QUAD_INDICES.map((index) => 4 * quad + index),
    );
    geometry.setIndex(quads.flat());

    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
  }

  /** In quads. */
  get roomLeft(): number {
    return CAPACITY - this.#used / FLOATS_PER_QUAD;
  }

  begin(): void {
    this.#used = 0;
    this.mesh.geometry.clearGroups();
  }

  /** What follows is drawn with this one of its materials. */
  startGroup(materialIndex: number): void {
    this.#endGroup();
    this.mesh.geometry.addGroup(this.#indexCount, 0, materialIndex);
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
    this.#endGroup();
    this.mesh.visible = this.#used > 0;
    this.mesh.geometry.setDrawRange(0, this.#indexCount);
    this.#buffer.clearUpdateRanges();
    this.#buffer.addUpdateRange(0, this.#used);
    this.#buffer.needsUpdate = true;
  }

  get #indexCount(): number {
    return (this.#used / FLOATS_PER_QUAD) * QUAD_INDICES.length;
  }

  #endGroup(): void {
    const group = this.mesh.geometry.groups.at(-1);
    if (group) group.count = this.#indexCount - group.start;
  }
}
