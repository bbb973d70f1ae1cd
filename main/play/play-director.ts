import type { FrameStats } from '../../app/cabinet/messages.ts';
import type { BufferUse } from '../../app/devices/sound/tuning.ts';
import { UiError } from '../../app/errors.ts';
import type { FinishedPlay, PlayRequest, SongCard } from '../../app/model/song-play.ts';
import { withBufferUse } from '../../app/model/sound.ts';
import type { LogUpdate } from '../../app/rules/play/play-order.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import type { Database } from '../database/database.ts';
import type { CabinetPort, Handlers, Job } from '../effects.ts';
import { log } from '../log.ts';
import type { LinkService } from '../network/link-service.ts';
import { endsWithin } from '../threads/ends-within.ts';
import { showingLife } from '../threads/showing-life.ts';
import { keepPlay } from './keep-play.ts';
import type { PlayPreparer, SongInHand } from './play-preparer.ts';
import { NO_IO_THREAD, RunningPlay, type PlannedPlay, type PlayPorts } from './running-play.ts';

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

export interface DirectorPorts extends PlayPorts {
  readonly preparer: PlayPreparer;
  readonly link: Pick<LinkService, 'join'>;
  readonly database: Database;
  readonly replayFolder: string;
  readonly cabinet: CabinetPort;
}

const FADE_OUT_MS = 400;
/** On the way out, an IO thread that hangs may cost the last moment of a play, but not the rest. */
const LAST_LOG_MS = 500;

/** Holds the song in hand, and takes each play of it from its start to the disk. */
export class PlayDirector {
  lastReport: PlayReport | null = null;

  readonly #ports: DirectorPorts;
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
    this.#ports.preparer.putSongDown();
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
    this.#running?.onViewRestarted();
  }

  async #load(request: PlayRequest, job: Job<'loadSong'>): Promise<SongCard> {
    const { preparer, link, speaker } = this.#ports;
    const linked = request.kind === 'link' ? link.join(request.song.seed) : null;
    try {
      await this.#done;
      job.signal.throwIfAborted();
      this.putSongDown();
      const { song, planned } = await preparer.prepare(request, linked, job);
      this.#checkIo();
      this.#song = song;
      this.#planned = planned;
      void song.level.measured.then(() => {
        if (this.#running && this.#song === song) speaker.setSongGain(song.level.gain);
      });
      return { info: song.loaded.chart.info, coverUrl: song.coverUrl };
    } catch (error) {
      linked?.end();
      throw error;
    }
  }

  async #play(request: PlayRequest, signal: AbortSignal): Promise<FinishedPlay> {
    const { speaker, cabinet, preparer } = this.#ports;
    if (!this.#song) throw new UiError(t`No song is loaded`);
    // A replay may be taken over as practice.
    const song = {
      ...this.#song,
      request,
      replay: request.kind === 'replay' ? this.#song.replay : null,
    };
    const planned = this.#planned ?? {
      seats: await preparer.planSeats(song, signal),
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
