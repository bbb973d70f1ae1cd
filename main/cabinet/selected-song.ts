import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CabinetEvent } from '../../app/cabinet/events.ts';
import { holdsSong } from '../../app/cabinet/screens.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { summarize } from '../../app/rules/chart/summary.ts';
import type { ChartEntry } from '../../app/model/library/song.ts';
import { playersOf } from '../../app/model/seating.ts';
import { selectedChart, selectedRow } from '../../app/select/wheel-state.ts';
import { loadChart, type LoadedChart } from '../charts/load-chart.ts';
import { SongFolder } from '../charts/song-folder.ts';
import type { Database } from '../database/database.ts';
import { log } from '../log.ts';
import { loadAhead } from '../sound/load-ahead.ts';
import { playPreview, type PreviewPorts } from '../sound/preview.ts';

/** Longer than a key's repeat, so that nothing is read while the wheel spins. */
const REST_MS = 130;
const REST_BEFORE_SOUND_MS = 500;
const PAST_PLAYS = 12;

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export interface SelectedSongPorts extends PreviewPorts {
  readonly records: Pick<Database['records'], 'pastPlays'>;
  readonly replayFolder: string;
  sharePicture(path: string): string;
  dispatch(event: CabinetEvent): void;
}

/** Work that goes on for as long as one thing is in view. */
class LatestTask {
  #subject: string | undefined;
  #stopped = new AbortController();

  follow(subject: string | undefined, work: (signal: AbortSignal) => Promise<unknown>): void {
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.#stopped.abort();
    if (subject === undefined) return;

    this.#stopped = new AbortController();
    const { signal } = this.#stopped;
    // Whatever is wrong with the song is said on screen if it is played.
    work(signal).catch((error: unknown) => signal.aborted || log.warn(error));
  }
}

/** Fetches the pictures, plays the preview and loads the sounds of the song that the wheel rests on. */
export class SelectedSong {
  readonly #ports: SelectedSongPorts;
  readonly #facts = new LatestTask();
  readonly #sound = new LatestTask();
  readonly #ahead = new LatestTask();
  /** The row whose sounds may be kept. */
  #rowId: string | undefined;
  #parsed: { readonly path: string; readonly loading: Promise<LoadedChart> } | null = null;

  constructor(ports: SelectedSongPorts) {
    this.#ports = ports;
  }

  follow(state: CabinetState): void {
    const entry = state.screen.name === 'select' ? selectedChart(state) : undefined;
    const rowId = entry && selectedRow(state)?.id;
    if (!holdsSong(state.screen)) this.#keepSoundsOf(rowId);
    if (!entry) return this.stop();
    const profileId = playersOf(state)[0]?.profileId ?? null;

    this.#facts.follow(`${profileId ?? ''} ${entry.path}`, (signal) =>
      this.#findFacts(entry, profileId, signal),
    );
    // The preview plays on from one of a song's charts to the next.
    this.#sound.follow(rowId, async (signal) => {
      await sleep(REST_BEFORE_SOUND_MS, null, { signal });
      await playPreview(entry, await this.#chartOf(entry), this.#ports, signal);
    });
    this.#ahead.follow(`${rowId} ${entry.path}`, (signal) => this.#loadAhead(entry, signal));
  }

  stop(): void {
    this.#parsed = null;
    for (const task of [this.#facts, this.#sound, this.#ahead]) {
      task.follow(undefined, () => Promise.resolve());
    }
  }

  #keepSoundsOf(rowId: string | undefined): void {
    if (rowId !== undefined && rowId === this.#rowId) return;
    this.#rowId = rowId;
    this.#parsed = null;
    this.#ports.keeper.release();
  }

  /** Every `#RANDOM` draws 1. A play reads the file again, and makes draws of its own. */
  #chartOf({ path }: ChartEntry): Promise<LoadedChart> {
    if (this.#parsed?.path !== path) this.#parsed = { path, loading: loadChart(path, () => 1) };
    return this.#parsed.loading;
  }

  async #loadAhead(entry: ChartEntry, signal: AbortSignal): Promise<void> {
    await sleep(REST_BEFORE_SOUND_MS, null, { signal });
    const [loaded, folder] = await Promise.all([this.#chartOf(entry), SongFolder.open(entry.path)]);
    signal.throwIfAborted();
    await loadAhead(this.#ports.keeper.soundsFor(loaded), loaded.chart.sounds, folder, signal);
  }

  async #findFacts(
    entry: ChartEntry,
    profileId: string | null,
    signal: AbortSignal,
  ): Promise<void> {
    const ports = this.#ports;
    const { path, sha256, info } = entry;
    await sleep(REST_MS, null, { signal });

    const folder = await SongFolder.open(path);
    signal.throwIfAborted();
    const urlOf = async (name: string | null): Promise<string | null> => {
      const found = name && (await folder.findImage(name));
      return found ? ports.sharePicture(found) : null;
    };
    const [coverUrl, bannerUrl, plays, { chart }] = await Promise.all([
      urlOf(info.stageFile),
      urlOf(info.bannerFile),
      profileId === null ? [] : ports.records.pastPlays(profileId, sha256, PAST_PLAYS),
      this.#chartOf(entry),
    ]);
    signal.throwIfAborted();

    const { lastNoteUs } = summarize(chart);
    const measureCount =
      chart.barLines.findLastIndex(({ timeUs }) => timeUs <= lastNoteUs) + 1 || 1;
    const pastPlays = plays.map((play) => ({
      ...play,
      when: WHEN.format(play.atMs),
      replay: play.replay && join(ports.replayFolder, play.replay),
    }));
    const spotlight = { path, coverUrl, bannerUrl, measureCount, pastPlays };
    ports.dispatch({ kind: 'spotlight', spotlight });
  }
}
