import { VideoTexture, type Texture } from 'three';
import type { BgaImage } from './bga-images.ts';
import { VideoSteering } from './video-steering.ts';

const OPEN_TIMEOUT_MS = 10_000;

/** The main process shares videos under this path. */
export function isVideoUrl(url: string): boolean {
  return new URL(url).pathname.startsWith('/videos/');
}

/** One video of a song, as an image that changes. */
export class BgaVideo implements BgaImage {
  readonly texture: Texture;
  readonly isVideo = true;
  revision = 0;

  readonly #element = document.createElement('video');
  readonly #steering = new VideoSteering(this.#element);
  #wantedUs: number | null = null;

  constructor() {
    this.texture = new VideoTexture(this.#element);
    this.texture.flipY = false;
  }

  get width(): number {
    return this.#element.videoWidth;
  }

  get height(): number {
    return this.#element.videoHeight;
  }

  /** Resolves with the first frame decoded, and rejects if Chromium cannot play the file. */
  async open(url: string): Promise<void> {
    const element = this.#element;
    await new Promise((resolve, reject) => {
      element.addEventListener('loadeddata', resolve);
      element.addEventListener('error', reject);
      setTimeout(reject, OPEN_TIMEOUT_MS);
      Object.assign(element, { muted: true, preload: 'auto', src: url });
    });
    // With a sound track that it knows, Chromium plays that alone.
    if (this.width === 0) throw new Error('The video has no picture');
    this.texture.needsUpdate = true;
  }

  /** Holds for one frame. A video that is not asked for stops. */
  want(sinceCueUs: number): void {
    this.#wantedUs ??= sinceCueUs;
  }

  step(upload: (texture: Texture) => void): void {
    this.#steering.steer(this.#wantedUs === null ? null : this.#wantedUs / 1e6);
    this.#wantedUs = null;

    // The texture counts the frames that the element presents.
    if (this.revision === this.texture.version) return;
    this.revision = this.texture.version;
    upload(this.texture);
  }

  dispose(): void {
    this.texture.dispose();
    // This frees the decoder now, rather than at some garbage collection.
    this.#element.removeAttribute('src');
    this.#element.load();
  }
}
