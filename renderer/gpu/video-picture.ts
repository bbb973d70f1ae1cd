import type { Texture } from 'three';
import { sinkFor, type FrameSink } from '../gpu/video-textures.ts';
import type { TexturePicture } from './upload-queue.ts';
import { VideoSteering } from './video-steering.ts';

const OPEN_TIMEOUT_MS = 10_000;
const FIRST_FRAME_WAIT = { tries: 200, pauseMs: 10 };

/** The main process shares videos under this path. */
export function isVideoUrl(url: string): boolean {
  return new URL(url).pathname.startsWith('/videos/');
}

/** A video, as a picture that changes. */
export class VideoPicture implements TexturePicture {
  readonly width: number;
  readonly height: number;
  readonly isVideo = true;

  readonly #element: HTMLVideoElement;
  readonly #steering: VideoSteering;
  readonly #sink: FrameSink;
  #uploadedVersion = 0;
  #wantedUs: number | null = null;
  /** On its way to the texture. */
  #frame: VideoFrame | null = null;
  #frameTimeUs: number | null = null;

  /** Rejects if Chromium cannot play the file. */
  static async open(url: string): Promise<VideoPicture> {
    const element = document.createElement('video');
    try {
      await new Promise((resolve, reject) => {
        element.addEventListener('loadeddata', resolve);
        element.addEventListener('error', reject);
        setTimeout(reject, OPEN_TIMEOUT_MS);
        Object.assign(element, { muted: true, preload: 'auto', src: url });
      });
      return new VideoPicture(element, await firstFrame(element));
    } catch (error) {
      release(element);
      throw error;
    }
  }

  private constructor(element: HTMLVideoElement, first: VideoFrame) {
    this.width = first.displayWidth;
    this.height = first.displayHeight;
    this.#sink = sinkFor(first);
    this.#element = element;
    this.#steering = new VideoSteering(element);
    this.#take(first);
  }

  get texture(): Texture {
    return this.#sink.texture;
  }

  get lengthUs(): number {
    return this.#element.duration * 1e6;
  }

  /** Holds for one frame. A video that is not asked for stops. */
  want(sinceCueUs: number, speed: number): void {
    this.#steering.speed = speed;
    this.#wantedUs ??= sinceCueUs;
  }

  step(upload: (texture: Texture) => void): void {
    this.#steering.steer(this.#wantedUs === null ? null : this.#wantedUs / 1e6);
    this.#wantedUs = null;

    if (this.#uploadedVersion !== this.texture.version) {
      this.#uploadedVersion = this.texture.version;
      upload(this.texture);
      this.#dropFrame();
    }
    const frame = this.#frame ? null : currentFrame(this.#element);
    if (frame?.timestamp === this.#frameTimeUs) frame.close();
    else if (frame) this.#take(frame);
  }

  dispose(): void {
    this.#dropFrame();
    this.texture.dispose();
    release(this.#element);
  }

  #take(frame: VideoFrame): void {
    this.#frame = frame;
    this.#frameTimeUs = frame.timestamp;
    this.#sink.take(frame).catch(() => this.#dropFrame());
  }

  #dropFrame(): void {
    this.#frame?.close();
    this.#frame = null;
  }
}

/** Chromium may tell of loaded data a moment before the frame can be had. */
async function firstFrame(element: HTMLVideoElement): Promise<VideoFrame> {
  // There is no width where it knows the codec of the sound alone, and would play just that.
  for (let tries = 0; element.videoWidth > 0 && tries < FIRST_FRAME_WAIT.tries; tries++) {
    const frame = currentFrame(element);
    if (frame) return frame;
    await new Promise((resolve) => setTimeout(resolve, FIRST_FRAME_WAIT.pauseMs));
  }
  throw new Error('The video has no picture');
}

/** Null in a seek, or once the file has turned out to be damaged. */
function currentFrame(element: HTMLVideoElement): VideoFrame | null {
  try {
    return element.seeking ? null : new VideoFrame(element);
  } catch {
    return null;
  }
}

/** Frees the decoder now, rather than at some garbage collection. */
function release(element: HTMLVideoElement): void {
  element.removeAttribute('src');
  element.load();
}
