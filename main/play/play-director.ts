import type { FrameStats } from '../../app/cabinet/messages.ts';
import type { BufferUse } from '../../app/devices/sound/tuning.ts';
import { firstAndRest, textOf, UiError } from '../../app/errors.ts';
import type { FinishedPlay, PlayRequest, SongCard } from '../../app/model/song-play.ts';
import { withBufferUse } from '../../app/model/sound.ts';
import { autoplayCues } from '../../app/rules/play/chart-as-played.ts';
import type { LogUpdate } from '../../app/rules/play/play-order.ts';
import { OWN_SKIN } from '../../app/skin/choice.ts';
import { withOwnLook } from '../../app/skin/look-order.ts';
import { english, t, type UiText } from '../../app/ui-text.ts';
import type { LoadedChart } from '../charts/load-chart.ts';
import type { Database } from '../database/database.ts';
import type { CabinetPort, Handlers, Job } from '../effects.ts';
import type { IoThread } from '../io/io-thread.ts';
import { log } from '../log.ts';
import type { LinkService } from '../network/link-service.ts';
import type { SkinJobs } from '../skins/skin-jobs.ts';
import type { SongReader } from '../songs/song-reader.ts';
import type { DecoderPool } from '../sound/decoder-pool.ts';
import { gainOfChart, USUAL_GAIN } from '../sound/levelling.ts';
import type { SongBanks } from '../sound/song-banks.ts';
import type { Speaker } from '../sound/speaker.ts';
import { endsWithin } from '../threads/ends-within.ts';
import { unlessAborted } from '../threads/unless-aborted.ts';
import { findSong } from './find-song.ts';
import { keepPlay } from './keep-play.ts';
import { planSeats, type ReadySong } from './plan-play.ts';
import { PlayLoader, type LoaderPorts } from './play-loader.ts';
import { NO_IO_THREAD, RunningPlay, type PlannedPlay, type PlaySound } from './running-play.ts';

export interface PlayReport extends FrameStats {
  readonly notes: number;
  readonly exScore: number;
  readonly maxCombo: number;
  readonly underruns: number;
  /** Null if it could not be written, or if the play was itself a replay. */
  readonly replay: string | null;
  readonly hash: string;
  readonly warnings: readonly UiText[];
}

export interface DirectorPorts extends LoaderPorts {
  readonly speaker: Speaker;
  readonly io: IoThread;
  readonly decoders: DecoderPool;
  readonly reader: SongReader;
  readonly database: Database;
  readonly skinJobs: Pick<SkinJobs, 'ask'>;
  readonly link: Pick<LinkService, 'join'>;
  readonly songFolders: readonly string[];
  readonly replayFolder: string;
  readonly cabinet: CabinetPort;
}

type SongInHand = ReadySong & PlaySound & Pick<PlayReport, 'warnings'>;

const FADE_OUT_MS = 400;
const SIGN_OF_LIFE_MS = 1000;
/** On the way out, an IO thread that hangs may cost the last moment of a play, but not the rest. */
const LAST_LOG_MS = 500;
/** A cabinet that is later still for a linked song keeps its lead-in, and runs behind the others. */
const MOST_LEAD_IN_LOST_US = 1_000_000;

/** Takes a play from its request to the disk. */
export class PlayDirector {
  lastReport: PlayReport | null = null;
  /** The loader of the song in hand. */
  loader: PlayLoader | null = null;

  readonly #ports: DirectorPorts;
  #loadCount = 0;
  #song: SongInHand | null = null;
  /** The first play of the song in hand. A retry is planned afresh. */
  #planned: PlannedPlay | null = null;
  #isClosed = false;
  /** For a play that is still being planned. */
  #isGivenUp = false;
  #running: RunningPlay | null = null;
  #done: Promise<unknown> = Promise.resolve();

  constructor(ports: DirectorPorts) {
    this.#ports = ports;
  }

  readonly effects: Handlers<'loadSong' | 'playSong' | 'steerPlay' | 'endPlay'> = {
    loadSong: (request, job) => this.#load(request, job),
    playSong: (request, job) => {
      this.#isGivenUp = false;
      const playing = showingLife(
        this.#play(request, job.signal),
        () => this.#running && job.tell(null),
      );
      this.#done = playing.catch(() => null);
      return playing;
    },
    steerPlay: (steering) => this.#running?.steer(steering),
    endPlay: ({ onlyIfDecided }) => {
      this.#isGivenUp ||= !onlyIfDecided;
      this.#running?.end(onlyIfDecided);
    },
  };

  /** Gives the song's memory back, once no retry can follow. */
  putSongDown(): void {
    this.#planned?.linked?.end();
    this.#song = this.#planned = null;
    this.loader = null;
  }

  /** Ends whatever is in hand, and waits until its result is on the disk. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#running?.end(false);
    if (!(await endsWithin(LAST_LOG_MS, this.#done))) this.onPlayEnded();
    await this.#done;
  }

  onLog(seatIndex: number, update: LogUpdate): void {
    this.#running?.onLog(seatIndex, update);
  }

  onFrameStats(stats: FrameStats): void {
    if (this.#running) this.#running.stats = stats;
  }

  onPlayEnded(): void {
    this.#running?.onStopped();
  }

  /** Of the song in hand. */
  get title(): string | null {
    return this.#song?.loaded.chart.info.title ?? null;
  }

  onViewReady(): void {
    if (this.loader?.images) this.#ports.sendToView(this.loader.images);
    this.#running?.onViewRestarted();
  }

  async #load(request: PlayRequest, job: Job<'loadSong'>): Promise<SongCard> {
    const ports = this.#ports;
    const { signal, tell } = job;
    const linked = request.kind === 'link' ? ports.link.join(request.song.seed) : null;
    try {
      await this.#done;
      const alive = <Result>(work: Promise<Result>): Promise<Result> =>
        showingLife(unlessAborted(work, signal), () =>
          Promise.any([ports.reader.awaitSignOfLife(), ports.decoders.awaitSignOfLife()]).then(
            () => tell({}),
            () => null,
          ),
        );
      const song = await alive(this.#read(request, job));
      const planned = await this.#planSeats(song, signal);
      const [
        {
          order: { setup },
          entrant,
        },
      ] = planned;
      const [seats] = await Promise.all([
        showingLife(this.#withSkinsLoaded(planned, signal), () => tell({})),
        alive(
          song.banks.at({ ...entrant.options, ratePercent: setup.options.ratePercent }, signal),
        ),
      ]);

      const lateUs = linked
        ? await showingLife(linked.awaitStart(song.loaded.chart, setup, signal), () => tell({}))
        : 0;
      this.#checkIo();
      this.#song = song;
      this.#planned = { seats, linked, lateUs: Math.min(lateUs, MOST_LEAD_IN_LOST_US) };
      return { info: song.loaded.chart.info, coverUrl: song.coverUrl };
    } catch (error) {
      linked?.end();
      throw error;
    }
  }

  async #planSeats(song: ReadySong, signal: AbortSignal): Promise<PlannedPlay['seats']> {
    const [first, ...others] = await planSeats(
      song,
      this.#ports.cabinet.model(),
      this.#ports.database.records,
    );
    signal.throwIfAborted();
    if (!first) throw new UiError(t`Nobody is left to play`);
    return [first, ...others];
  }

  /** The renderer stands in for a skin that fails. This is for one that stops the renderer itself. */
  async #withSkinsLoaded(
    seats: PlannedPlay['seats'],
    signal: AbortSignal,
  ): Promise<PlannedPlay['seats']> {
    const { skinJobs, cabinet } = this.#ports;
    try {
      await skinJobs.ask(
        { kind: 'prepare', seats: seats.map(({ order, look }) => ({ order, look })) },
        signal,
      );
      return seats;
    } catch (error) {
      signal.throwIfAborted();
      const [first, ...others] = seats;
      if (first.look.choice.entry !== OWN_SKIN)
        cabinet.warn(t`The skin has failed: ${textOf(error)}.`);
      return [{ ...first, look: withOwnLook(first.look) }, ...others];
    }
  }

  async #play(request: PlayRequest, signal: AbortSignal): Promise<FinishedPlay> {
    const { speaker, cabinet } = this.#ports;
    if (!this.#song) throw new UiError(t`No song is loaded`);
    // A replay may be taken over as practice.
    const song = {
      ...this.#song,
      request,
      replay: request.kind === 'replay' ? this.#song.replay : null,
    };
    const planned = this.#planned ?? {
      seats: await this.#planSeats(song, signal),
      linked: null,
      lateUs: 0,
    };
    this.#checkIo();
    this.#planned = null;

    const play = new RunningPlay(planned, song, this.#ports);
    this.#running = play;
    if (this.#isGivenUp) play.end(false);
    signal.addEventListener('abort', () => {
      if (this.#running !== play) return;
      speaker.stopSong(0);
      play.end(false);
    });
    const readBufferUse = speaker.measureBufferUse();
    try {
      await play.run(signal);
    } finally {
      this.#running = null;
      planned.linked?.end();
    }
    const { isOfOneStream, ...use } = readBufferUse();
    if (isOfOneStream) cabinet.change((model) => withBufferUse(model, use));

    signal.throwIfAborted();
    speaker.stopSong(FADE_OUT_MS);
    return this.#conclude(song, play, use);
  }

  #checkIo(): void {
    if (this.#isClosed || !this.#ports.io.isRunning) throw new UiError(NO_IO_THREAD);
  }

  /** Nothing waits for it. As a rule it is known before the lead-in is over. */
  #levelOf({ sha256, chart }: LoadedChart, { plain }: SongBanks): PlaySound['level'] {
    const { cabinet, decoders, database, speaker } = this.#ports;
    if (!cabinet.model().settings.levelsLoudness) return { gain: 1 };

    const level = { gain: USUAL_GAIN };
    gainOfChart(
      sha256,
      () => Promise.resolve({ bank: plain, cues: autoplayCues(chart) }),
      decoders,
      database.library,
    ).then(
      (gain) => {
        level.gain = gain;
        if (this.#running && this.#song?.level === level) speaker.setSongGain(gain);
      },
      (error: unknown) => log.warn('The loudness was not measured:', error),
    );
    return level;
  }

  async #read(request: PlayRequest, { signal, tell }: Job<'loadSong'>): Promise<SongInHand> {
    const ports = this.#ports;
    signal.throwIfAborted();
    this.putSongDown();
    const loader = new PlayLoader(++this.#loadCount, ports, tell);
    this.loader = loader;

    const read = ports.reader.until(signal);
    const found = await findSong(
      request,
      ports.cabinet.model(),
      ports.database,
      ports.songFolders,
      read,
    );
    signal.throwIfAborted();
    // A play does not wait for a library that is busy.
    const { sha256, md5 } = found.loaded;
    let tableLevel = '';
    ports.database.library.tableLevelsOf({ sha256, md5 }).then(
      (levels) => (tableLevel = levels[0] ?? ''),
      (error: unknown) => log.warn(error),
    );
    const { banks, warnings } = await loader.load(found.loaded, read, signal);
    if (warnings.length > 0 && request.kind !== 'demo') {
      log.warn(`${found.loaded.path}:\n${warnings.map(english).join('\n')}`);
      ports.cabinet.warn(firstAndRest(warnings, t`the log`));
    }
    const level = this.#levelOf(found.loaded, banks);
    const { coverUrl, bannerUrl } = loader;
    return { ...found, request, banks, level, warnings, coverUrl, bannerUrl, tableLevel };
  }

  async #conclude(
    { request, loaded, coverUrl, warnings }: SongInHand,
    { seats, stats, endedAtUs }: RunningPlay,
    { underruns, peakShare }: BufferUse,
  ): Promise<FinishedPlay> {
    const ports = this.#ports;
    const { game, settings } = ports.cabinet.model();
    const board = game?.board ?? null;
    const event = board === 'event' ? settings.eventName : null;
    const keeping = {
      records: ports.database.records,
      replayFolder: ports.replayFolder,
      board,
      upload: settings.serverUrl === null ? null : { event },
      isWatched: request.kind !== 'demo',
      warn: (text: string) => ports.cabinet.warn(text),
    };
    const scores = await Promise.all(seats.map((seat) => keepPlay(seat, keeping)));

    for (const { result, replayPath: replay } of scores) {
      const { noteCount: notes, exScore, maxCombo, hash } = result;
      const figures = { notes, exScore, maxCombo, ...stats, underruns, replay, hash };
      log.info(`Played ${loaded.path}`, JSON.stringify({ ...figures, peakShare }));
      this.lastReport = { ...figures, warnings };
    }

    return { info: loaded.chart.info, coverUrl, path: loaded.path, scores, endedAtUs };
  }
}

/** The cabinet gives up on work that has no news. One long file, or a slow rival, is no reason to. */
function showingLife<Result>(work: Promise<Result>, tellIfAlive: () => unknown): Promise<Result> {
  const timer = setInterval(tellIfAlive, SIGN_OF_LIFE_MS);
  return work.finally(() => clearInterval(timer));
}
