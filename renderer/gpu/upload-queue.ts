import type { Texture } from 'three';
import type { Picture } from '../../app/skin/facts/facts.ts';

/** A frame uploads pictures until it has passed this, which takes a millisecond or two. */
const FRAME_PIXELS = 2 ** 17;

/** Black must stay exactly black, which is the transparent colour of a BGA's overlay. */
export const DECODING: ImageBitmapOptions = {
  premultiplyAlpha: 'premultiply',
  colorSpaceConversion: 'none',
};

export interface TexturePicture extends Picture {
  readonly texture: Texture;
}

/** Sends textures to the GPU bit by bit, so that none is first uploaded in a song. */
export class UploadQueue {
  readonly upload: (texture: Texture) => void;
  readonly #waiting: { texture: Texture; onUploaded(): void }[] = [];

  constructor(upload: (texture: Texture) => void) {
    this.upload = upload;
  }

  /** A bitmap is closed once the GPU has it. Were its context ever lost, the page would load afresh. */
  add(texture: Texture): Promise<void> {
    return new Promise((onUploaded) => this.#waiting.push({ texture, onUploaded }));
  }

  /** Call it in every frame. */
  uploadSome(): void {
    for (let pixels = 0; pixels < FRAME_PIXELS;) {
      const next = this.#waiting.shift();
      if (!next) return;

      const image = next.texture.image as OffscreenCanvas | ImageBitmap;
      this.upload(next.texture);
      pixels += image.width * image.height;
      if (image instanceof ImageBitmap) image.close();
      next.onUploaded();
    }
  }
}
