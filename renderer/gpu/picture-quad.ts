import {
  BufferAttribute,
  BufferGeometry,
  CustomBlending,
  Mesh,
  NoBlending,
  Vector4,
  type IUniform,
  type Material,
  type Texture,
} from 'three';
import { WHITE } from '../theme/palette.ts';
import { stageMaterial } from './materials.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What a picture does to whatever is behind it. */
export type Cover = 'opaque' | 'alpha' | 'black-is-clear';

const VERTEX_SHADER = /* glsl */ `
  uniform vec4 box;
  uniform vec4 part;
  attribute vec2 corner;
  varying vec2 vTexel;

  void main() {
    vTexel = part.xy + corner * part.zw;
    gl_Position = toClip(box.xy + corner * box.zw);
  }
`;

const FRAGMENT_SHADER = /* glsl */ `
  uniform sampler2D picture;
  uniform float clearBelow;
  uniform vec4 tint;
  varying vec2 vTexel;

  void main() {
    vec4 colour = texture2D(picture, vTexel);
    gl_FragColor = colour * tint * step(clearBelow, colour.r + colour.g + colour.b);
  }
`;

/** Half of the darkest colour that is not black. */
const NEARLY_BLACK = 0.5 / 255;

export interface PictureStyle {
  readonly colour?: number;
  readonly alpha?: number;
  /** Of the texture, whose sides count as 1. */
  readonly part?: Box | undefined;
}

const WHOLE: Box = { x: 0, y: 0, width: 1, height: 1 };

/** One texture on the stage. */
export class PictureQuad {
  readonly mesh: Mesh;

  readonly #material: Material;
  readonly #picture: IUniform<Texture | null> = { value: null };
  readonly #box = { value: new Vector4() };
  readonly #part = { value: new Vector4() };
  readonly #tint = { value: new Vector4() };
  readonly #clearBelow = { value: 0 };

  constructor() {
    const corners = new BufferAttribute(Float32Array.of(0, 0, 1, 0, 1, 1, 0, 1), 2);
    const geometry = new BufferGeometry()
      .setAttribute('corner', corners)
      .setIndex([0, 1, 2, 0, 2, 3]);
    const uniforms = {
      picture: this.#picture,
      box: this.#box,
      clearBelow: this.#clearBelow,
      part: this.#part,
      tint: this.#tint,
    };

    this.#material = stageMaterial(uniforms, VERTEX_SHADER, FRAGMENT_SHADER);
    this.mesh = new Mesh(geometry, this.#material);
    this.mesh.frustumCulled = false;
  }

  show(
    texture: Texture,
    { x, y, width, height }: Box,
    cover: Cover,
    { colour = WHITE, alpha = 1, part = WHOLE }: PictureStyle,
  ): void {
    this.#part.value.set(part.x, part.y, part.width, part.height);
    this.mesh.visible = true;
    this.#picture.value = texture;
    this.#box.value.set(x, y, width, height);
    this.#tint.value
      .set(colour >> 16, (colour >> 8) & 255, colour & 255, 255)
      .multiplyScalar(alpha / 255);
    this.#clearBelow.value = cover === 'black-is-clear' ? NEARLY_BLACK : 0;
    this.#material.blending = cover === 'opaque' ? NoBlending : CustomBlending;
  }

  hide(): void {
    this.mesh.visible = false;
    this.#picture.value = null;
  }
}
