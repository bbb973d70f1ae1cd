import type { Texture } from 'three';
import { flatTexture } from '../gpu/materials.ts';
import { BgaVideo, isVideoUrl } from './bga-video.ts';

export interface BgaImage {
  readonly texture: Texture;
  /** As the file has it; the texture may be smaller. */
  readonly width: number;
  readonly height: number;
  readonly isVideo: boolean;
  /** Changes whenever the texture does. */
  readonly revision: number;
}

/** For all of a song's images together: 128 MB of textures. Beyond it they are scaled down. */
const SONG_PIXELS = 32 * 2 ** 20;
const IMAGE_PIXELS = 2 ** 20;
/** A frame uploads images until it has passed this, which takes a millisecond or two. */
const FRAME_PIXELS = 2 ** 17;
const IMAGES_IN_FLIGHT = 4;

interface Decoded {
  readonly index: number;
  readonly image: BgaImage;
  readonly bitmap: ImageBitmap;
  onUploaded(): void;
}

/** A song's images and videos. They are decoded off this thread, and go to the GPU bit by bit. */
export class BgaImages {
  readonly #images = new Map<number, BgaImage>();
  readonly #videos = new Map<number, BgaVideo>();
  readonly #queue: Decoded[] = [];
  #isDisposed = false;

  constructor(
    urls: readonly (string | null)[],
    onProgress: (done: number, failed: number[]) => void,
  ) {
    const pixelsEach = Math.min(IMAGE_PIXELS, SONG_PIXELS / urls.length);
    const waiting = urls.entries();
    const failed: number[] = [];
    let done = 0;

    const work = async (): Promise<void> => {
      for (const [index, url] of waiting) {
        if (url !== null) await this.#load(index, url, pixelsEach).catch(() => failed.push(index));
        if (this.#isDisposed) return;
        done++;
        onProgress(done, done === urls.length ? failed : []);
      }
    };

    onProgress(0, []);
    for (let count = 0; count < IMAGES_IN_FLIGHT; count++) void work();
  }

  get(index: number | null): BgaImage | undefined {
    return index === null ? undefined : (this.#images.get(index) ?? this.#videos.get(index));
  }

  /** If this image is a video, says where it is to be. That has to be said in every frame. */
  playAt(index: number | null, sinceCueUs: number, speed: number): void {
    if (index !== null) this.#videos.get(index)?.want(sinceCueUs, speed);
  }

  /** Call it in every frame, in play too: it also moves the videos on. */
  uploadSome(upload: (texture: Texture) => void): void {
    for (const video of this.#videos.values()) video.step(upload);

    for (let pixels = 0; pixels < FRAME_PIXELS;) {
      const next = this.#queue.shift();
      if (!next) return;

      upload(next.image.texture);
      pixels += next.bitmap.width * next.bitmap.height;
      // The GPU has it now. Were its context ever lost, the page would load afresh.
      next.bitmap.close();
      this.#images.set(next.index, next.image);
      next.onUploaded();
    }
  }

  dispose(): void {
    this.#isDisposed = true;
    for (const { texture } of this.#images.values()) texture.dispose();
    for (const video of this.#videos.values()) video.dispose();
    for (const { bitmap } of this.#queue) bitmap.close();
  }

  async #load(index: number, url: string, mostPixels: number): Promise<void> {
    if (isVideoUrl(url)) return this.#loadVideo(index, url);

    const whole = await createImageBitmap(await (await fetch(url)).blob(), DECODING);
    const { width, height } = whole;
    const bitmap = await shrink(whole, Math.sqrt(mostPixels / (width * height)));
    if (this.#isDisposed) {
      bitmap.close();
      return;
    }

    const image = { texture: flatTexture(bitmap), width, height, isVideo: false, revision: 0 };
    await new Promise<void>((onUploaded) => this.#queue.push({ index, image, bitmap, onUploaded }));
  }

  async #loadVideo(index: number, url: string): Promise<void> {
    const video = await BgaVideo.open(url);
    if (this.#isDisposed) video.dispose();
    else this.#videos.set(index, video);
  }
}

/** Black must stay exactly black, which is the overlay's transparent colour. */
const DECODING: ImageBitmapOptions = {
  premultiplyAlpha: 'premultiply',
  colorSpaceConversion: 'none',
};

async function shrink(bitmap: ImageBitmap, factor: number): Promise<ImageBitmap> {
  if (factor >= 1) return bitmap;
  const resizeWidth = Math.ceil(bitmap.width * factor);
  const resizeHeight = Math.ceil(bitmap.height * factor);
  try {
    return await createImageBitmap(bitmap, {
      ...DECODING,
      resizeWidth,
      resizeHeight,
      resizeQuality: 'medium',
    });
  } finally {
    bitmap.close();
  }
}
