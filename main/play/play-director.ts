import type { FrameStats } from '../../app/cabinet/messages.ts';
import type { BufferUse } from '../../app/devices/sound/tuning.ts';
import { firstAndRest } from '../../app/errors.ts';
import type { FinishedPlay, PlayRequest, SongCard } from '../../app/model/song-play.ts';
import { withBufferUse } from '../../app/model/sound.ts';
import type { LogUpdate } from '../../app/rules/play/play-order.ts';
import type { Database } from '../database/database.ts';
import type { CabinetPort, Handlers, Job } from '../effects.ts';
import type { IoThread } from '../io/io-thread.ts';
import { log } from '../log.ts';
import type { LinkService } from '../network/link-service.ts';
import type { LinkedPlay } from '../network/linked-play.ts';
import type { SongReader } from '../songs/song-reader.ts';
import type { DecoderPool } from '../sound/decoder-pool.ts';
import type { Speaker } from '../sound/speaker.ts';
import { endsWithin } from '../threads/ends-within.ts';
import { unlessAborted } from '../threads/unless-aborted.ts';
import { findSong } from './find-song.ts';
import { keepPlay, type PlayedSeat } from './keep-play.ts';
import { planSeats, type ReadySong } from './plan-play.ts';
import { PlayLoader, type LoaderPorts } from './play-loader.ts';

export interface PlayReport extends FrameStats {
  readonly notes: number;
  readonly exScore: number;
  readonly maxCombo: number;
  readonly underruns: number;
  /** Null if it could not be written, or if the play was itself a replay. */
  readonly replay: string | null;
  readonly hash: string;
  readonly warnings: readonly string[];
}

export interface DirectorPorts extends LoaderPorts {
  readonly speaker: Speaker;
  readonly io: IoThread;
  readonly decoders: DecoderPool;
  readonly reader: SongReader;
  readonly database: Database;
  readonly link: Pick<LinkService, 'join'>;
  readonly songFolders: readonly string[];
  readonly replayFolder: string;
  readonly cabinet: CabinetPort;
}

type SongInHand = ReadySong & Pick<PlayReport, 'warnings'> & { readonly coverUrl: string | null };

interface PlannedPlay {
  readonly seats: readonly PlayedSeat[];
  readonly linked: LinkedPlay | null;
  readonly lateUs: number;
}

interface RunningPlay extends PlannedPlay {
  readonly ended: PromiseWithResolvers<void>;
  /** Null until the IO thread has taken the play up. */
  originUs: number | null;
  stats: FrameStats;
}

const FADE_OUT_MS = 400;
const SIGN_OF_LIFE_MS = 1000;
/** On the way out, an IO thread that hangs may cost the last moment of a play, but not the rest. */
const LAST_LOG_MS = 500;
/** A cabinet that is later still for a linked song keeps its lead-in, and runs behind the others. */
const MOST_LEAD_IN_LOST_US = 1_000_000;

/** Takes a play from its request to the disk. It keeps the logs, so a renderer may come and go. */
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
  #running: RunningPlay | null = null;
  #done: Promise<unknown> = Promise.resolve();

  constructor(ports: DirectorPorts) {
    this.#ports = ports;
  }

  readonly effects: Handlers<'loadSong' | 'playSong' | 'endPlay'> = {
    loadSong: (request, job) => this.#load(request, job),
    playSong: (_, job) => {
      const playing = showingLife(this.#play(job.signal), () => this.#running && job.tell(null));
      this.#done = playing.catch(() => null);
      return playing;
    },
    endPlay: ({ onlyIfDecided }) => this.#ports.io.send({ kind: 'end-play', onlyIfDecided }),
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
    this.#ports.io.send({ kind: 'end-play', onlyIfDecided: false });
    if (!(await endsWithin(LAST_LOG_MS, this.#done))) this.onPlayEnded();
    await this.#done;
  }

  onLog(seatIndex: number, update: LogUpdate): void {
    const play = this.#running;
    const seat = play?.seats[seatIndex];
    if (!play || !seat) return;

    const isFirst = play.originUs === null;
    for (const entry of update.entries) seat.entries.push(entry);
    seat.watermarkUs = update.watermarkUs;
    play.originUs = update.originUs;
    play.linked?.onOwnLog(update);
    if (isFirst) this.#sendPlay();
    else this.#ports.sendToView({ kind: 'log', seat: seatIndex, update });
  }

  onFrameStats(stats: FrameStats): void {
    if (this.#running) this.#running.stats = stats;
  }

  onPlayEnded(): void {
    this.#running?.ended.resolve();
  }

  onViewReady(): void {
    if (this.loader?.images) this.#ports.sendToView(this.loader.images);
    this.#sendPlay();
  }

  #sendPlay(): void {
    const { seats = [], originUs = null } = this.#running ?? {};
    const [first, ...others] = seats.map(({ order }) => order);
    if (!first || originUs === null) return;

    this.#ports.sendToView({ kind: 'play', orders: [first, ...others] });
    seats.forEach(({ entries, watermarkUs }, seat) =>
      this.#ports.sendToView({ kind: 'log', seat, update: { entries, watermarkUs, originUs } }),
    );
    this.#running?.linked?.sendRivals();
  }

  async #load(request: PlayRequest, job: Job<'loadSong'>): Promise<SongCard> {
    const ports = this.#ports;
    const { signal, tell } = job;
    const linked = request.kind === 'link' ? ports.link.join(request.song.seed) : null;
    try {
      await this.#done;
      const song = await showingLife(unlessAborted(this.#read(request, job), signal), () =>
        Promise.any([ports.reader.awaitSignOfLife(), ports.decoders.awaitSignOfLife()]).then(
          () => tell({}),
          () => null,
        ),
      );
      const seats = await this.#planSeats(song, signal);

      const setup = seats[0]?.order.setup;
      const lateUs =
        linked && setup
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

  async #planSeats(song: SongInHand, signal: AbortSignal): Promise<PlayedSeat[]> {
    const seats = await planSeats(song, this.#ports.cabinet.model(), this.#ports.database.records);
    signal.throwIfAborted();
    return seats.map((seat) => ({ ...seat, entries: [], watermarkUs: seat.order.startUs }));
  }

  async #play(signal: AbortSignal): Promise<FinishedPlay> {
    const { speaker, io, cabinet } = this.#ports;
    const song = this.#song;
    if (!song) throw new Error('No song is loaded');
    const planned = this.#planned ?? {
      seats: await this.#planSeats(song, signal),
      linked: null,
      lateUs: 0,
    };

    const play = this.#begin(song, planned);
    signal.addEventListener('abort', () => {
      if (this.#running !== play) return;
      speaker.stopSong(0);
      io.send({ kind: 'end-play', onlyIfDecided: false });
    });
    const readBufferUse = speaker.measureBufferUse();
    await play.ended.promise;
    const { isOfOneStream, ...use } = readBufferUse();
    if (isOfOneStream) cabinet.change((model) => withBufferUse(model, use));

    this.#running = null;
    play.linked?.end();
    signal.throwIfAborted();
    speaker.stopSong(FADE_OUT_MS);
    return this.#conclude(song, play, use);
  }

  #checkIo(): void {
    if (this.#isClosed || !this.#ports.io.isRunning)
      throw new Error('The IO thread is not running, so nothing can be played');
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
    const { bank, warnings } = await loader.load(found.loaded, read, signal);
    if (warnings.length > 0 && request.kind !== 'demo') {
      log.warn(`${found.loaded.path}:\n${warnings.join('\n')}`);
      ports.cabinet.warn(firstAndRest(warnings, 'the log'));
    }
    return { ...found, request, bank, warnings, coverUrl: loader.coverUrl };
  }

  #begin({ bank }: ReadySong, planned: PlannedPlay): RunningPlay {
    const { io, speaker } = this.#ports;
    const { seats, lateUs } = planned;
    this.#checkIo();
    this.#planned = null;

    // With auto-scratch a player's background holds the turntable's sounds too.
    const { chart, startUs } = seats
      .map(({ order }) => order)
      .reduce((a, b) => (b.chart.background.length > a.chart.background.length ? b : a));

    const stats = { frames: 0, droppedFrames: 0, maxDriftMs: 0 };
    const play: RunningPlay = {
      ...planned,
      ended: Promise.withResolvers(),
      originUs: null,
      stats,
    };
    this.#running = play;
    const shared = speaker.startSong({
      bank,
      background: chart.background,
      leadInUs: -startUs - lateUs,
    });
    io.send({
      kind: 'start-play',
      seats: seats.map(({ order, script }) => ({ order, script })),
      ...shared,
    });
    return play;
  }

  async #conclude(
    { request, loaded, coverUrl, warnings }: SongInHand,
    { seats, stats }: RunningPlay,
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
    const kept = await Promise.all(seats.map((seat) => keepPlay(seat, keeping)));

    for (const { score, replay } of kept) {
      const { noteCount: notes, exScore, maxCombo, hash } = score.result;
      const figures = { notes, exScore, maxCombo, ...stats, underruns, replay, hash };
      log.info(`Played ${loaded.path}`, JSON.stringify({ ...figures, peakShare }));
      this.lastReport = { ...figures, warnings };
    }

    return { info: loaded.chart.info, coverUrl, scores: kept.map(({ score }) => score) };
  }
}

/** The cabinet gives up on work that has no news. One long file, or a slow rival, is no reason to. */
function showingLife<Result>(work: Promise<Result>, tellIfAlive: () => unknown): Promise<Result> {
  const timer = setInterval(tellIfAlive, SIGN_OF_LIFE_MS);
  return work.finally(() => clearInterval(timer));
}
