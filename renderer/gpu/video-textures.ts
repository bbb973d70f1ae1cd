import { DataTexture, LinearFilter, VideoFrameTexture, type Texture } from 'three';
import { graphics } from './materials.ts';

/** Turns the frames of one video into a texture. */
export interface FrameSink {
  readonly texture: Texture;
  /** The frame has to stay open until the texture is uploaded. */
  take(frame: VideoFrame): Promise<void>;
}

export function sinkFor(first: VideoFrame): FrameSink {
  const isPlain = first.format === 'I420' && first.colorSpace.fullRange !== true;
  if (isPlain && !graphics.hasGpu) return new ShrinkingSink(first);

  const texture = new VideoFrameTexture();
  texture.flipY = false;
  return {
    texture,
    take(frame) {
      texture.setFrame(frame);
      return Promise.resolve();
    },
  };
}

/** The BGA box of the 720 lines that software WebGL draws. */
const LONGEST_SIDE = 512;

/** From limited-range YUV, in 1024ths: V to red, U and V to green, U to blue. */
const BT_601 = [1634, -401, -832, 2066] as const;
const BT_709 = [1836, -218, -546, 2163] as const;
const LUMA_GAIN = 1192;

/**
 * Converts only the pixels that will be shown. Chromium converts a whole frame in shaders, which
 * in software takes longer than several frames of the play.
 */
class ShrinkingSink implements FrameSink {
  readonly texture: DataTexture;
  readonly #width: number;
  readonly #height: number;
  readonly #pixels: Uint8ClampedArray;
  #planes = new Uint8Array();

  constructor({ displayWidth, displayHeight }: VideoFrame) {
    const scale = Math.min(1, LONGEST_SIDE / Math.max(displayWidth, displayHeight));
    this.#width = Math.ceil(displayWidth * scale);
    this.#height = Math.ceil(displayHeight * scale);
    this.#pixels = new Uint8ClampedArray(4 * this.#width * this.#height).fill(255);
    this.texture = new DataTexture(new Uint8Array(this.#pixels.buffer), this.#width, this.#height);
    this.texture.minFilter = LinearFilter;
  }

  async take(frame: VideoFrame): Promise<void> {
    const bytes = frame.allocationSize();
    if (this.#planes.length < bytes) this.#planes = new Uint8Array(bytes);
    this.#convert(frame, await frame.copyTo(this.#planes));
    this.texture.needsUpdate = true;
  }

  #convert({ visibleRect, colorSpace }: VideoFrame, [luma, blue, red]: PlaneLayout[]): void {
    if (!visibleRect || !luma || !blue || !red) return;
    const [vRed, uGreen, vGreen, uBlue] = colorSpace.matrix === 'bt709' ? BT_709 : BT_601;
    const [planes, pixels, width, height] = [this.#planes, this.#pixels, this.#width, this.#height];
    const [stepX, stepY] = [visibleRect.width / width, visibleRect.height / height];

    for (let row = 0, at = 0; row < height; row++) {
      const y = (row * stepY) | 0;
      const lumaRow = luma.offset + y * luma.stride;
      const blueRow = blue.offset + (y >> 1) * blue.stride;
      const redRow = red.offset + (y >> 1) * red.stride;

      for (let column = 0; column < width; column++, at += 4) {
        const x = (column * stepX) | 0;
        const light = ((planes[lumaRow + x] ?? 0) - 16) * LUMA_GAIN;
        const u = (planes[blueRow + (x >> 1)] ?? 0) - 128;
        const v = (planes[redRow + (x >> 1)] ?? 0) - 128;
        pixels[at] = (light + vRed * v) >> 10;
        pixels[at + 1] = (light + uGreen * u + vGreen * v) >> 10;
        pixels[at + 2] = (light + uBlue * u) >> 10;
      }
    }
  }
}
