import type { FrameStats } from '../../app/cabinet/messages.ts';
import type { PlayRequest } from '../../app/cabinet/screens.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { firstAndRest, messageOf } from '../../app/errors.ts';
import type { LogUpdate } from '../../app/rules/play/play-order.ts';
import type { BufferUse } from '../../app/devices/sound/tuning.ts';
import type { Database } from '../database/database.ts';
import { log } from '../log.ts';
import type { LinkDesk } from '../network/link-desk.ts';
import type { LinkedPlay } from '../network/linked-play.ts';
import type { DecoderPool } from '../sound/decoder-pool.ts';
import type { Speaker } from '../sound/speaker.ts';
import { endsWithin } from '../supervision/ends-within.ts';
import { unlessAborted } from '../supervision/unless-aborted.ts';
import { findSong } from './find-song.ts';
import type { IoThread } from './io-thread.ts';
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
  readonly decoders: Pick<DecoderPool, 'isComputing'>;
  readonly database: Database;
  readonly link: Pick<LinkDesk, 'join'>;
  readonly songFolders: readonly string[];
  readonly replayFolder: string;
  state(): CabinetState;
}

type SongInHand = ReadySong & Pick<PlayReport, 'warnings'> & { readonly coverUrl: string | null };

interface RunningPlay {
  readonly seats: readonly PlayedSeat[];
  readonly linked: LinkedPlay | null;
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
  #abandoned = new AbortController();
  #song: SongInHand | null = null;
  #running: RunningPlay | null = null;
  #done: Promise<void> = Promise.resolve();

  constructor(ports: DirectorPorts) {
    this.#ports = ports;
  }

  /** The very request that was played last begins at once, since its song is still in hand. */
  start(request: PlayRequest): void {
    this.#abandoned = new AbortController();
    const { signal } = this.#abandoned;
    const linked = request.kind === 'link' ? this.#ports.link.join(request.song.seed) : null;

    this.#done = this.#done
      .then(() => this.#direct(request, linked, signal))
      .catch((error: unknown) => {
        linked?.end();
        if (signal.aborted) return;
        log.warn(error);
        this.#ports.dispatch({ kind: 'load-failed', message: messageOf(error) });
      });
  }

  abandon(): void {
    this.#abandoned.abort();
    if (!this.#running) return;
    this.#ports.speaker.stopSong(0);
    this.#ports.io.send({ kind: 'end-play', onlyIfDecided: false });
  }

  /** Gives the song's memory back, once no retry can follow. */
  putSongDown(): void {
    this.#song = null;
    this.loader = null;
  }

  /** Ends whatever is in hand, and waits until its result is on the disk. */
  async close(): Promise<void> {
    if (!this.#running) this.#abandoned.abort();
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

  async #direct(
    request: PlayRequest,
    linked: LinkedPlay | null,
    signal: AbortSignal,
  ): Promise<void> {
    const ports = this.#ports;
    const song =
      this.#song?.request === request
        ? this.#song
        : await this.#showingLife(unlessAborted(this.#load(request, signal), signal), () =>
            ports.decoders.isComputing(),
          );
    const planned = await planSeats(song, ports.state(), ports.database.records);
    signal.throwIfAborted();
    this.#song = song;

    const setup = planned[0]?.order.setup;
    const lateUs =
      linked && setup
        ? await this.#showingLife(linked.awaitStart(song.loaded.chart, setup, signal), () => true)
        : 0;

    const seats = planned.map((seat) => ({
      ...seat,
      entries: [],
      watermarkUs: seat.order.startUs,
    }));
    const play = this.#begin(song, seats, linked, Math.min(lateUs, MOST_LEAD_IN_LOST_US));
    const readBufferUse = ports.speaker.measureBufferUse();
    await play.ended.promise;
    const { isOfOneStream, ...use } = readBufferUse();
    if (isOfOneStream) ports.dispatch({ kind: 'buffer-used', use });

    this.#running = null;
    linked?.end();
    if (signal.aborted) return;
    ports.speaker.stopSong(FADE_OUT_MS);
    await this.#conclude(song, play, use, signal);
  }

  /** The cabinet gives up on a load that stands still. One long file, or a slow rival, is not that. */
  async #showingLife<Result>(work: Promise<Result>, isAlive: () => boolean): Promise<Result> {
    const timer = setInterval(() => {
      if (isAlive()) this.#ports.dispatch({ kind: 'loading', news: {} });
    }, SIGN_OF_LIFE_MS);
    return work.finally(() => clearInterval(timer));
  }

  async #load(request: PlayRequest, signal: AbortSignal): Promise<SongInHand> {
    const ports = this.#ports;
    signal.throwIfAborted();
    this.putSongDown();
    const loader = new PlayLoader(++this.#loadCount, ports);
    this.loader = loader;

    const found = await findSong(request, ports.state(), ports.database, ports.songFolders);
    signal.throwIfAborted();
    const { bank, warnings } = await loader.load(found.loaded, signal);
    if (warnings.length > 0 && request.kind !== 'demo') {
      log.warn(`${found.loaded.path}:\n${warnings.join('\n')}`);
      ports.dispatch({ kind: 'notice', text: firstAndRest(warnings, 'the log') });
    }
    return { ...found, request, bank, warnings, coverUrl: loader.coverUrl };
  }

  #begin(
    { bank }: ReadySong,
    seats: readonly PlayedSeat[],
    linked: LinkedPlay | null,
    lateUs: number,
  ): RunningPlay {
    const { io, speaker } = this.#ports;
    if (!io.isRunning) throw new Error('The IO thread is not running, so nothing can be played');

    // With auto-scratch a player's background holds the turntable's sounds too.
    const { chart, startUs } = seats
      .map(({ order }) => order)
      .reduce((a, b) => (b.chart.background.length > a.chart.background.length ? b : a));

    const stats = { frames: 0, droppedFrames: 0, maxDriftMs: 0 };
    const play: RunningPlay = {
      seats,
      linked,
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
    this.#ports.dispatch({ kind: 'play-started' });
    return play;
  }

  async #conclude(
    { request, loaded, coverUrl, warnings }: SongInHand,
    { seats, stats }: RunningPlay,
    { underruns, peakShare }: BufferUse,
    signal: AbortSignal,
  ): Promise<void> {
    const ports = this.#ports;
    const { game, settings } = ports.state();
    const board = game?.board ?? null;
    const event = board === 'event' ? settings.eventName : null;
    const keeping = {
      records: ports.database.records,
      replayFolder: ports.replayFolder,
      board,
      upload: settings.serverUrl === null ? null : { event },
      isWatched: request.kind !== 'demo',
      warn: (text: string) => ports.dispatch({ kind: 'notice', text }),
    };
    const kept = await Promise.all(seats.map((seat) => keepPlay(seat, keeping)));

    for (const { score, replay } of kept) {
      const { noteCount: notes, exScore, maxCombo, hash } = score.result;
      const figures = { notes, exScore, maxCombo, ...stats, underruns, replay, hash };
      log.info(`Played ${loaded.path}`, JSON.stringify({ ...figures, peakShare }));
      this.lastReport = { ...figures, warnings };
    }

    const play = { info: loaded.chart.info, coverUrl, scores: kept.map(({ score }) => score) };
    if (!signal.aborted) ports.dispatch({ kind: 'play-ended', play });
  }
}
