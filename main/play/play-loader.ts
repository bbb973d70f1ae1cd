import type { CabinetMessage, ViewMessage } from '../../app/cabinet/messages.ts';
import { UiError } from '../../app/errors.ts';
import type { LoadNews } from '../../app/shell/effects.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import type { LoadedChart } from '../charts/load-chart.ts';
import type { ReadSong } from '../songs/song-reads.ts';
import { loadSounds } from '../sound/load-sounds.ts';
import { SongBanks } from '../sound/song-banks.ts';
import type { SoundKeeper } from '../sound/sound-keeper.ts';
import { loadPictures } from '../video/song-pictures.ts';
import type { VideoConverter } from '../video/video-converter.ts';

type ImagesMessage = Extract<CabinetMessage, { kind: 'images' }>;
type ImageProgress = Extract<ViewMessage, { kind: 'images-loaded' }>;

export interface LoaderPorts {
  readonly keeper: SoundKeeper;
  readonly videos: VideoConverter;
  sharePicture(path: string): string;
  sendToView(message: CabinetMessage): void;
}

/** Without a GPU each move of the bar costs more than a frame, which the decoders then lack. */
const PROGRESS_EVERY_MS = 250;

/** Gets one song ready: its sounds here, and its pictures in the renderer. */
export class PlayLoader {
  /** A renderer that has restarted needs this again. */
  images: ImagesMessage | null = null;
  coverUrl: string | null = null;
  bannerUrl: string | null = null;

  readonly #playId: number;
  readonly #ports: LoaderPorts;
  readonly #tell: (news: LoadNews) => void;
  #failedImages = Promise.withResolvers<readonly number[]>();
  #soundShare = 0;
  #imageShare = 0;
  #progressShownMs = performance.now();

  constructor(playId: number, ports: LoaderPorts, tell: (news: LoadNews) => void) {
    this.#tell = tell;
    this.#playId = playId;
    this.#ports = ports;
  }

  async load(
    loaded: LoadedChart,
    read: ReadSong,
    signal: AbortSignal,
  ): Promise<{ banks: SongBanks; warnings: UiText[] }> {
    const [outcome] = await Promise.allSettled([this.#load(loaded, read, signal)]);
    signal.throwIfAborted();
    // Without this, a folder that has gone meanwhile would pass for a song that lacks its sounds.
    if (!(await read('exists', loaded.path)))
      throw new UiError(t`${loaded.path}: it was moved or deleted while it loaded`);
    if (outcome.status === 'rejected') throw outcome.reason;
    return outcome.value;
  }

  async #load(
    { chart, path }: LoadedChart,
    read: ReadSong,
    signal: AbortSignal,
  ): Promise<{ banks: SongBanks; warnings: UiText[] }> {
    this.coverUrl = this.#urlOf(await read('findImage', path, chart.info.stageFile));
    signal.throwIfAborted();

    this.#tell({ info: chart.info, coverUrl: this.coverUrl });
    signal.addEventListener('abort', () => this.#failedImages.resolve([]));

    const { keeper, videos } = this.#ports;
    this.bannerUrl = this.#urlOf(await read('findImage', path, chart.info.bannerFile));
    const soundFiles = await read('findSounds', path, chart.sounds);
    const sounds = keeper.soundsFor(soundFiles);
    const [{ videoWarnings, imageWarnings }, { bank, warnings }] = await Promise.all([
      read('findPictures', path, chart.images).then((found) =>
        loadPictures(found, { videos, show: (paths) => this.#show(paths) }, signal),
      ),
      loadSounds(sounds, soundFiles, {
        signal,
        onProgress: (done, total) => {
          this.#soundShare = done / total;
          this.#showProgress();
        },
      }),
    ]);

    // Only the first is shown, and many a chart has some harmless warning of its own.
    return {
      banks: new SongBanks(bank, sounds, soundFiles),
      warnings: [...videoWarnings, ...warnings, ...chart.warnings, ...imageWarnings],
    };
  }

  onImageProgress({ playId, done, failed }: ImageProgress): void {
    if (playId !== this.images?.playId) return;
    const total = this.images.urls.length;

    this.#imageShare = total === 0 ? 1 : done / total;
    this.#showProgress();
    if (done === total) this.#failedImages.resolve(failed);
  }

  #urlOf(path: string | null): string | null {
    return path === null ? null : this.#ports.sharePicture(path);
  }

  #show(paths: readonly (string | null)[]): Promise<readonly number[]> {
    const urls = paths.map((path) => this.#urlOf(path));
    this.#failedImages = Promise.withResolvers();
    this.images = { kind: 'images', playId: this.#playId, urls };
    this.#ports.sendToView(this.images);
    return this.#failedImages.promise;
  }

  #showProgress(): void {
    const nowMs = performance.now();
    if (nowMs < this.#progressShownMs + PROGRESS_EVERY_MS) return;
    this.#progressShownMs = nowMs;

    const progress = 0.8 * this.#soundShare + 0.2 * this.#imageShare;
    this.#tell({ progress });
  }
}
