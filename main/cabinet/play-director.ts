import type { FrameStats } from '../../app/cabinet/messages.ts';
import type { CabinetState, PlayRequest } from '../../app/cabinet/state.ts';
import { firstAndCount, messageOf } from '../../app/errors.ts';
import type { LogEntry } from '../../app/play/input-log.ts';
import type { LogUpdate, PlayOrder } from '../../app/play/play-order.ts';
import { simulate } from '../../app/play/result.ts';
import { log } from '../log.ts';
import type { Speaker } from '../sound/speaker.ts';
import { writeReplay } from '../storage/replay-file.ts';
import type { IoThread } from './io-thread.ts';
import { orderFor, planPlay } from './plan-play.ts';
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
  readonly songFolders: readonly string[];
  readonly replayFolder: string;
  state(): CabinetState;
}

interface RunningPlay {
  readonly order: PlayOrder;
  readonly entries: LogEntry[];
  readonly ended: PromiseWithResolvers<void>;
  latest: LogUpdate | null;
  stats: FrameStats;
}

const FADE_OUT_MS = 400;

/** Takes a play from its request to its replay. It keeps the log, so a renderer may come and go. */
export class PlayDirector {
  lastReport: PlayReport | null = null;
  /** The loader of the play in hand. */
  loader: PlayLoader | null = null;

  readonly #ports: DirectorPorts;
  #playCount = 0;
  #loading = new AbortController();
  #running: RunningPlay | null = null;
  #done: Promise<void> = Promise.resolve();

  constructor(ports: DirectorPorts) {
    this.#ports = ports;
  }

  start(request: PlayRequest): void {
    this.#loading = new AbortController();
    const { signal } = this.#loading;

    this.#done = this.#direct(request, signal).catch((error: unknown) => {
      if (signal.aborted) return;
      log.warn(error);
      this.#ports.dispatch({ kind: 'load-failed', message: messageOf(error) });
    });
  }

  cancelLoad(): void {
    this.#loading.abort();
    this.loader = null;
  }

  /** Ends whatever is in hand, and waits until its replay is on the disk. */
  async close(): Promise<void> {
    this.#loading.abort();
    this.#ports.io.send({ kind: 'end-play', onlyIfDecided: false });
    await this.#done;
  }

  onLog(update: LogUpdate): void {
    const play = this.#running;
    if (!play) return;

    const isFirst = play.latest === null;
    for (const entry of update.entries) play.entries.push(entry);
    play.latest = update;
    this.#ports.sendToView(
      isFirst ? { kind: 'play', order: play.order, update } : { kind: 'log', update },
    );
  }

  onFrameStats(stats: FrameStats): void {
    if (this.#running) this.#running.stats = stats;
  }

  onPlayEnded(): void {
    this.#running?.ended.resolve();
  }

  onViewReady(): void {
    const play = this.#running;
    if (this.loader?.images) this.#ports.sendToView(this.loader.images);
    if (!play?.latest) return;
    const update = { ...play.latest, entries: play.entries };
    this.#ports.sendToView({ kind: 'play', order: play.order, update });
  }

  async #direct(request: PlayRequest, signal: AbortSignal): Promise<void> {
    const { speaker } = this.#ports;
    const loader = new PlayLoader(++this.#playCount, this.#ports);
    this.loader = loader;

    const { play, warnings } = await this.#begin(request, loader, signal);
    const underrunsBefore = speaker.health().underruns;
    await play.ended.promise;
    const underruns = speaker.health().underruns - underrunsBefore;

    this.#running = null;
    this.loader = null;
    speaker.stopSong(FADE_OUT_MS);
    await this.#conclude(play, loader.coverUrl, { underruns, warnings });
  }

  async #begin(
    request: PlayRequest,
    loader: PlayLoader,
    signal: AbortSignal,
  ): Promise<{ play: RunningPlay; warnings: string[] }> {
    const ports = this.#ports;
    const plan = await planPlay(request, ports.state(), ports.songFolders);
    const { bank, warnings } = await loader.load(plan.loaded, signal);
    if (!ports.io.isRunning)
      throw new Error('The IO thread is not running, so nothing can be played');
    this.#warn(plan.loaded.path, warnings);

    const order = orderFor(plan, bank, ports.state().settings);
    const play: RunningPlay = {
      order,
      entries: [],
      ended: Promise.withResolvers(),
      latest: null,
      stats: { frames: 0, droppedFrames: 0, maxDriftMs: 0 },
    };
    this.#running = play;

    const { leadInUs, chart } = order;
    const shared = ports.speaker.startSong({ bank, background: chart.background, leadInUs });
    ports.io.send({ kind: 'start-play', order, script: plan.script, ...shared });
    ports.dispatch({ kind: 'play-started' });
    return { play, warnings };
  }

  async #conclude(
    { order, entries, latest, stats }: RunningPlay,
    coverUrl: string | null,
    notes: Pick<PlayReport, 'underruns' | 'warnings'>,
  ): Promise<void> {
    const { chart, setup, isReplay } = order;
    const endUs = latest?.watermarkUs ?? -order.leadInUs;
    const result = simulate(chart, setup, entries, endUs);
    const { exScore, maxCombo, hash } = result;

    let replay: string | null = null;
    try {
      const file = { setup, log: entries, endUs, outcome: { exScore, hash } };
      if (!isReplay) replay = await writeReplay(this.#ports.replayFolder, file, new Date());
    } catch (error) {
      this.#ports.dispatch({
        kind: 'notice',
        text: `The replay was not saved: ${messageOf(error)}`,
      });
    }

    this.lastReport = {
      notes: result.noteCount,
      exScore,
      maxCombo,
      ...stats,
      ...notes,
      replay,
      hash,
    };
    log.info(
      `Played ${setup.chart.path}`,
      JSON.stringify({ ...this.lastReport, warnings: undefined }),
    );
    this.#ports.dispatch({
      kind: 'play-ended',
      play: { info: chart.info, coverUrl, setup, result, isReplay },
    });
  }

  #warn(path: string, warnings: readonly string[]): void {
    if (warnings.length === 0) return;
    log.warn(`${path}:\n${warnings.join('\n')}`);
    this.#ports.dispatch({ kind: 'notice', text: firstAndCount(warnings) });
  }
}
