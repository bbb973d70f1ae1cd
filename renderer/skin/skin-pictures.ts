import type { Texture } from 'three';
import type { Size } from '../../app/rules/timing/scaling.ts';
import { flatTexture } from '../gpu/materials.ts';
import { Sheet, type Scale } from '../gpu/sheet.ts';
import { DECODING, type UploadQueue } from '../gpu/upload-queue.ts';
import { VideoPicture } from '../gpu/video-picture.ts';
import type { Picture } from '../../app/skin/facts/facts.ts';
import { fetchOk } from './skin-worker.ts';

/** For all of a skin's pictures together: 1 GiB of textures. */
const MOST_PIXELS = 2 ** 28;
const MOST_VIDEOS = 4;
const LARGEST_DRAWING_PIXELS = 2 ** 24;
const VIDEO = /\.(mp4|m4v|webm|mpe?g|wmv|avi|m[12]v)$/i;

/** A skin's pictures, videos and SVG drawings, as textures. */
export class SkinPictures {
  readonly #uploads: UploadQueue;
  readonly #scale: Scale;
  readonly #textures: Texture[] = [];
  readonly #videos: VideoPicture[] = [];
  #pixels = 0;
  #isDisposed = false;

  /** A drawing is painted at `scale`, so that it is sharp at any resolution. */
  constructor(uploads: UploadQueue, scale: Scale) {
    this.#uploads = uploads;
    this.#scale = scale;
  }

  get isOverLimit(): boolean {
    return this.#pixels > MOST_PIXELS;
  }

  async load(url: string): Promise<Picture> {
    if (this.isOverLimit) throw new Error(`its pictures have more than ${MOST_PIXELS} pixels`);
    if (VIDEO.test(url)) return this.#loadVideo(url);
    if (/\.svg$/i.test(url)) return this.#loadDrawing(url);
    const bitmap = await createImageBitmap(await (await fetchOk(url)).blob(), DECODING);
    return this.add(bitmap, bitmap);
  }

  async add(image: OffscreenCanvas | ImageBitmap, { width, height }: Size): Promise<Picture> {
    const texture = flatTexture(image);
    this.#pixels += image.width * image.height;
    await this.#uploads.add(texture);
    this.#textures.push(texture);
    if (this.#isDisposed) texture.dispose();
    return { texture, width, height };
  }

  /** Each runs round and round. */
  stepVideos(nowUs: number): void {
    for (const video of this.#videos) {
      video.want(nowUs % video.lengthUs, 1);
      video.step(this.#uploads.upload);
    }
  }

  dispose(): void {
    this.#isDisposed = true;
    for (const each of [...this.#textures, ...this.#videos]) each.dispose();
  }

  async #loadVideo(url: string): Promise<Picture> {
    const video = await VideoPicture.open(url).catch(() => {
      throw new Error('this video cannot be played: H.264, VP8, VP9 and AV1 can');
    });
    if (!this.#isDisposed && this.#videos.length < MOST_VIDEOS) {
      this.#videos.push(video);
      return video;
    }
    video.dispose();
    throw new Error(`only ${MOST_VIDEOS} videos of a skin are shown`);
  }

  async #loadDrawing(url: string): Promise<Picture> {
    const drawing = Object.assign(new Image(), { src: url });
    await drawing.decode();
    const { width, height } = drawing;
    const [across, down] = [Math.round(width * this.#scale.x), Math.round(height * this.#scale.y)];
    const shrink = Math.min(1, Math.sqrt(LARGEST_DRAWING_PIXELS / (across * down)));

    const { brush } = new Sheet(across * shrink, down * shrink, { x: 1, y: 1 });
    brush.drawImage(drawing, 0, 0, brush.canvas.width, brush.canvas.height);
    return this.add(brush.canvas.transferToImageBitmap(), { width, height });
  }
}
