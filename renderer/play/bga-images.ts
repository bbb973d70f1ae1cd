import { flatTexture } from '../gpu/materials.ts';
import { DECODING, type TexturePicture, type UploadQueue } from '../gpu/upload-queue.ts';
import { isVideoUrl, VideoPicture } from '../gpu/video-picture.ts';

/** For all of a song's images together: 128 MB of textures. Beyond it they are scaled down. */
const SONG_PIXELS = 32 * 2 ** 20;
const IMAGE_PIXELS = 2 ** 20;
const IMAGES_IN_FLIGHT = 4;

/** A song's images and videos. They are decoded off this thread, and go to the GPU bit by bit. */
export class BgaImages {
  readonly #images = new Map<number, TexturePicture>();
  readonly #videos = new Map<number, VideoPicture>();
  readonly #uploads: UploadQueue;
  #isDisposed = false;

  constructor(
    urls: readonly (string | null)[],
    uploads: UploadQueue,
    onProgress?: (done: number, failed: number[]) => void,
  ) {
    this.#uploads = uploads;
    const pixelsEach = Math.min(IMAGE_PIXELS, SONG_PIXELS / urls.length);
    const waiting = urls.entries();
    const failed: number[] = [];
    let done = 0;

    const work = async (): Promise<void> => {
      for (const [index, url] of waiting) {
        if (url !== null) await this.#load(index, url, pixelsEach).catch(() => failed.push(index));
        if (this.#isDisposed) return;
        done++;
        onProgress?.(done, done === urls.length ? failed : []);
      }
    };

    onProgress?.(0, []);
    for (let count = 0; count < IMAGES_IN_FLIGHT; count++) void work();
  }

  get(index: number | null): TexturePicture | undefined {
    return index === null ? undefined : (this.#images.get(index) ?? this.#videos.get(index));
  }

  /** If this image is a video, says where it is to be. That has to be said in every frame. */
  playAt(index: number | null, sinceCueUs: number, speed: number): void {
    if (index !== null) this.#videos.get(index)?.want(sinceCueUs, speed);
  }

  /** Call it in every frame. */
  stepVideos(): void {
    for (const video of this.#videos.values()) video.step(this.#uploads.upload);
  }

  dispose(): void {
    this.#isDisposed = true;
    for (const { texture } of this.#images.values()) texture.dispose();
    for (const video of this.#videos.values()) video.dispose();
  }

  async #load(index: number, url: string, mostPixels: number): Promise<void> {
    if (isVideoUrl(url)) return this.#loadVideo(index, url);

    const whole = await createImageBitmap(await (await fetch(url)).blob(), DECODING);
    const { width, height } = whole;
    const texture = flatTexture(await shrink(whole, Math.sqrt(mostPixels / (width * height))));
    await this.#uploads.add(texture);
    if (this.#isDisposed) texture.dispose();
    else this.#images.set(index, { texture, width, height });
  }

  async #loadVideo(index: number, url: string): Promise<void> {
    const video = await VideoPicture.open(url);
    if (this.#isDisposed) video.dispose();
    else this.#videos.set(index, video);
  }
}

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
