import {
  CustomBlending,
  DoubleSide,
  LinearFilter,
  OneFactor,
  OneMinusSrcAlphaFactor,
  RawShaderMaterial,
  Texture,
  Vector2,
  type IUniform,
} from 'three';

/** Scenes are laid out on a stage of this height, 960 or 1280 wide, with y pointing down. */
export const STAGE_HEIGHT = 720;

export const stageSize: IUniform<Vector2> = { value: new Vector2(1280, STAGE_HEIGHT) };

/** 1 draws upside down, for a canvas that the page turns back. */
export const clipDirectionY: IUniform<1 | -1> = { value: -1 };

/** Known once the canvas has its context. */
export const graphics = { hasGpu: true };

const PRELUDE = /* glsl */ `
  precision highp float;
  uniform vec2 stageSize;
  uniform float clipDirectionY;

  vec4 toClip(vec2 point) {
    return vec4((point / stageSize * 2.0 - 1.0) * vec2(1.0, clipDirectionY), 0.0, 1.0);
  }
`;

/** Blends premultiplied colour, so that a fragment with no alpha adds light. */
export function stageMaterial(
  uniforms: Record<string, IUniform>,
  vertexShader: string,
  fragmentShader: string,
): RawShaderMaterial {
  return new RawShaderMaterial({
    uniforms: { stageSize, clipDirectionY, ...uniforms },
    vertexShader: PRELUDE + vertexShader,
    fragmentShader: `precision highp float;\n${fragmentShader}`,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcAlphaFactor,
    side: DoubleSide,
    depthTest: false,
    depthWrite: false,
  });
}

export function flatTexture(image: OffscreenCanvas | ImageBitmap): Texture {
  const texture = new Texture(image);
  texture.flipY = false;
  texture.premultiplyAlpha = true;
  texture.generateMipmaps = false;
  texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
