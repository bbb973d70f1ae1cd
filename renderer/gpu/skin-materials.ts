import {
  DstColorFactor,
  NoBlending,
  OneMinusDstColorFactor,
  Vector2,
  Vector4,
  ZeroFactor,
  type IUniform,
  type RawShaderMaterial,
} from 'three';
import type { Blend, Quad } from '../../app/skin/draw/quad-list.ts';
import { quadMaterial } from './quad-batch.ts';

/** Without a GPU, reading a texture and the pixel behind is most of a fill's cost. */
const FILL = /* glsl */ `gl_FragColor = vTint;`;

/** Anything darker than half of the darkest colour is black. */
const BLACK_IS_CLEAR = /* glsl */ `
  vec4 colour = texture2D(sheet, vTexel);
  gl_FragColor = colour * vTint * step(0.5 / 255.0, colour.r + colour.g + colour.b);
`;

/** The edge of a glyph lies where its alpha is a half. */
const DISTANCE_FIELD = /* glsl */ `
  const float SOFTNESS = 1.0 / 16.0;
  float depth = texture2D(sheet, vTexel).a;
  vec4 ink = mix(outline, vTint, smoothstep(0.5 - SOFTNESS, 0.5 + SOFTNESS, depth));
  ink *= smoothstep(edges.x - SOFTNESS, edges.x + SOFTNESS, depth);
  float shade = smoothstep(0.5 - edges.y, 0.5 + edges.y, texture2D(sheet, vTexel - shadowShift).a);
  gl_FragColor = ink + shadow * shade * (1.0 - ink.a);
`;

/** One material for each way in which a skin's quads are drawn. They share their uniforms. */
export class SkinMaterials {
  readonly all: RawShaderMaterial[];

  readonly #uniforms = {
    sheet: { value: null } as IUniform<Quad['picture']['texture'] | null>,
    outline: { value: new Vector4() },
    shadow: { value: new Vector4() },
    shadowShift: { value: new Vector2() },
    /** Of the outline, and how soft the shadow's is. */
    edges: { value: new Vector2() },
  };
  readonly #ways: readonly string[];

  constructor(canvasSize: IUniform<Vector2>) {
    const material = (main?: string): RawShaderMaterial =>
      quadMaterial(
        { ...this.#uniforms, stageSize: canvasSize },
        'uniform vec4 outline, shadow; uniform vec2 shadowShift, edges;',
        main,
      );
    const byWay: Record<Blend | 'field', RawShaderMaterial> = {
      over: material(),
      opaque: Object.assign(material(), { blending: NoBlending }),
      fill: Object.assign(material(FILL), { blending: NoBlending }),
      multiply: Object.assign(material(), { blendSrc: DstColorFactor }),
      invert: Object.assign(material(), { blendSrc: OneMinusDstColorFactor, blendDst: ZeroFactor }),
      'black-is-clear': material(BLACK_IS_CLEAR),
      field: material(DISTANCE_FIELD),
    };
    this.all = Object.values(byWay);
    this.#ways = Object.keys(byWay);
  }

  indexFor({ blend, field }: Quad): number {
    return this.#ways.indexOf(field ? 'field' : blend);
  }

  setFor({ picture, field }: Quad): void {
    const { sheet, outline, shadow, shadowShift, edges } = this.#uniforms;
    sheet.value = picture.texture;
    if (!field) return;
    setPremultiplied(outline.value, field.outlineColor);
    setPremultiplied(shadow.value, field.shadowColor);
    shadowShift.value.set(
      field.shadowOffsetX / picture.width,
      field.shadowOffsetY / picture.height,
    );
    edges.value.set(
      Math.max(0.1, 0.5 - field.outlineWidth / 2),
      Math.max(0.001, field.shadowSmoothness / 2),
    );
  }
}

function setPremultiplied(colour: Vector4, rgba: number): void {
  colour
    .set(rgba >>> 24, (rgba >> 16) & 255, (rgba >> 8) & 255, 255)
    .multiplyScalar((rgba & 255) / 255 ** 2);
}
