import { BufferAttribute, BufferGeometry, Mesh, Vector4, type IUniform, type Texture } from 'three';
import { WHITE } from '../theme/palette.ts';
import { stageMaterial } from './materials.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const VERTEX_SHADER = /* glsl */ `
  uniform vec4 box;
  attribute vec2 corner;
  varying vec2 vTexel;

  void main() {
    vTexel = corner;
    gl_Position = toClip(box.xy + corner * box.zw);
  }
`;

const FRAGMENT_SHADER = /* glsl */ `
  uniform sampler2D picture;
  uniform vec4 tint;
  varying vec2 vTexel;

  void main() {
    gl_FragColor = texture2D(picture, vTexel) * tint;
  }
`;

export interface PictureStyle {
  readonly colour?: number;
  readonly alpha?: number;
}

/** One texture on the stage. */
export class PictureQuad {
  readonly mesh: Mesh;

  readonly #picture: IUniform<Texture | null> = { value: null };
  readonly #box = { value: new Vector4() };
  readonly #tint = { value: new Vector4() };

  constructor() {
    const corners = new BufferAttribute(Float32Array.of(0, 0, 1, 0, 1, 1, 0, 1), 2);
    const geometry = new BufferGeometry()
      .setAttribute('corner', corners)
      .setIndex([0, 1, 2, 0, 2, 3]);
    const uniforms = {
      picture: this.#picture,
      box: this.#box,
      tint: this.#tint,
    };

    this.mesh = new Mesh(geometry, stageMaterial(uniforms, VERTEX_SHADER, FRAGMENT_SHADER));
    this.mesh.frustumCulled = false;
  }

  show(
    texture: Texture,
    { x, y, width, height }: Box,
    { colour = WHITE, alpha = 1 }: PictureStyle,
  ): void {
    this.mesh.visible = true;
    this.#picture.value = texture;
    this.#box.value.set(x, y, width, height);
    this.#tint.value
      .set(colour >> 16, (colour >> 8) & 255, colour & 255, 255)
      .multiplyScalar(alpha / 255);
  }

  hide(): void {
    this.mesh.visible = false;
    this.#picture.value = null;
  }
}
