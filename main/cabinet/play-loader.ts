import type { CabinetEvent } from '../../app/cabinet/events.ts';
import type { CabinetMessage, ViewMessage } from '../../app/cabinet/messages.ts';
import type { LoadedChart } from '../charts/load-chart.ts';
import { SongFolder } from '../charts/song-folder.ts';
import type { DecoderPool } from '../sound/decoder-pool.ts';
import { loadSounds, type SoundBank } from '../sound/load-sounds.ts';

type ImagesMessage = Extract<CabinetMessage, { kind: 'images' }>;
type ImageProgress = Extract<ViewMessage, { kind: 'images-loaded' }>;

export interface LoaderPorts {
  readonly decoders: DecoderPool;
  sharePicture(path: string): string;
  sendToView(message: CabinetMessage): void;
  dispatch(event: CabinetEvent): void;
}

/** The bar moves in steps of this size, so that a thousand sounds are not a thousand repaints. */
const PROGRESS_STEP = 0.02;

/** Video is not shown, which is no fault of the song. */
const VIDEO_NAME = /\.(mpe?g|mp4|m4v|avi|wmv|webm|flv|ogv|mov)$/i;

/** Gets one song ready: its sounds here, and its pictures in the renderer. */
export class PlayLoader {
  /** A renderer that has restarted needs this again. */
  images: ImagesMessage | null = null;
  coverUrl: string | null = null;

  readonly #playId: number;
  readonly #ports: LoaderPorts;
  readonly #failedImages = Promise.withResolvers<readonly number[]>();
  #soundShare = 0;
  #imageShare = 0;
  #shownProgress = 0;

  constructor(playId: number, ports: LoaderPorts) {
    this.#playId = playId;
    this.#ports = ports;
  }

  async load(
    { chart, path }: LoadedChart,
    signal: AbortSignal,
  ): Promise<{ bank: SoundBank; warnings: string[] }> {
    const folder = await SongFolder.open(path);
    const urlOf = async (name: string | null): Promise<string | null> => {
      const found = name && (await folder.findImage(name));
      return found ? this.#ports.sharePicture(found) : null;
    };
    const urls = await Promise.all(chart.images.map(urlOf));
    this.coverUrl = await urlOf(chart.info.stageFile);
    signal.throwIfAborted();

    this.images = { kind: 'images', playId: this.#playId, urls };
    this.#ports.dispatch({ kind: 'loading', news: { info: chart.info, coverUrl: this.coverUrl } });
    this.#ports.sendToView(this.images);
    signal.addEventListener('abort', () => this.#failedImages.resolve([]));

    const { bank, warnings } = await loadSounds(this.#ports.decoders, chart.sounds, folder, {
      signal,
      onProgress: (done, total) => {
        this.#soundShare = done / total;
        this.#showProgress();
      },
    });
    const failed = new Set(await this.#failedImages.promise);
    signal.throwIfAborted();

    const imageWarnings = chart.images.flatMap((name, index) => {
      if (failed.has(index)) return [`Image "${name}" cannot be shown`];
      return urls[index] === null && !VIDEO_NAME.test(name) ? [`Image "${name}" is missing`] : [];
    });
    return { bank, warnings: [...warnings, ...chart.warnings, ...imageWarnings] };
  }

  onImageProgress({ playId, done, failed }: ImageProgress): void {
    if (playId !== this.images?.playId) return;
    const total = this.images.urls.length;

    this.#imageShare = total === 0 ? 1 : done / total;
    this.#showProgress();
    if (done === total) this.#failedImages.resolve(failed);
  }

  #showProgress(): void {
    const progress = 0.8 * this.#soundShare + 0.2 * this.#imageShare;
    if (progress < 1 && progress < this.#shownProgress + PROGRESS_STEP) return;
    this.#shownProgress = progress;
    this.#ports.dispatch({ kind: 'loading', news: { progress } });
  }
}
