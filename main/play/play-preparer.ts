import { firstAndRest, textOf, UiError } from '../../app/errors.ts';
import { entrantsOf } from '../../app/model/entrants.ts';
import type { ChartEntry } from '../../app/model/library/song.ts';
import { skinChoiceOf } from '../../app/model/skins.ts';
import type { PlayRequest } from '../../app/model/song-play.ts';
import { autoplayCues } from '../../app/rules/play/chart-as-played.ts';
import { OWN_SKIN } from '../../app/skin/choice.ts';
import { withOwnLook } from '../../app/skin/look-order.ts';
import { english, t, type UiText } from '../../app/ui-text.ts';
import type { LoadedChart } from '../charts/load-chart.ts';
import type { Database } from '../database/database.ts';
import type { CabinetPort, Job } from '../effects.ts';
import { log } from '../log.ts';
import type { LinkedPlay } from '../network/linked-play.ts';
import type { SkinJobs } from '../skins/skin-jobs.ts';
import type { SongReader } from '../songs/song-reader.ts';
import type { DecoderPool } from '../sound/decoder-pool.ts';
import { gainOfChart, USUAL_GAIN } from '../sound/levelling.ts';
import type { SongBanks } from '../sound/song-banks.ts';
import { showingLife } from '../threads/showing-life.ts';
import { unlessAborted } from '../threads/unless-aborted.ts';
import { findSong, type FoundSong } from './find-song.ts';
import { planSeats, type ReadySong } from './plan-play.ts';
import { PlayLoader, type LoaderPorts } from './play-loader.ts';
import type { PlannedPlay } from './running-play.ts';

export interface PreparerPorts extends LoaderPorts {
  readonly decoders: DecoderPool;
  readonly reader: SongReader;
  readonly database: Database;
  readonly skinJobs: Pick<SkinJobs, 'ask'>;
  readonly songFolders: readonly string[];
  readonly cabinet: CabinetPort;
}

/** It changes once the song has been measured. */
interface Level {
  gain: number;
  readonly measured: Promise<unknown>;
}

export interface SongInHand extends ReadySong {
  readonly banks: SongBanks;
  readonly level: Level;
  readonly warnings: readonly UiText[];
}

/** A cabinet that is later still for a linked song keeps its lead-in, and runs behind the others. */
const MOST_LEAD_IN_LOST_US = 1_000_000;

/** Takes a request to a play that can start at once. */
export class PlayPreparer {
  /** The loader of the song in hand. */
  loader: PlayLoader | null = null;

  readonly #ports: PreparerPorts;
  #loadCount = 0;
  /** Which of our own look's layouts the wheel has had the renderer load. */
  readonly #layoutsAhead = new Set<string>();

  constructor(ports: PreparerPorts) {
    this.#ports = ports;
  }

  putSongDown(): void {
    this.loader = null;
  }

  onViewReady(): void {
    this.#layoutsAhead.clear();
    if (this.loader?.images) this.#ports.sendToView(this.loader.images);
  }

  /** For the song that the wheel rests on. Our own look is slow only the first time in each layout. */
  async loadLookAhead({ path, info }: ChartEntry, signal: AbortSignal): Promise<void> {
    const request = { kind: 'chart', path, autoplay: false, side: 'left' } as const;
    const model = this.#ports.cabinet.model();
    const layout = JSON.stringify(
      entrantsOf(model, request).map((entrant) => [
        info.mode,
        entrant.playSide,
        skinChoiceOf(model, entrant, info.mode, request),
      ]),
    );
    if (this.#layoutsAhead.has(layout)) return;

    await this.#loadOwnLook(request, await this.#find(request, signal), signal);
    this.#layoutsAhead.add(layout);
  }

  async prepare(
    request: PlayRequest,
    linked: LinkedPlay | null,
    job: Job<'loadSong'>,
  ): Promise<{ song: SongInHand; planned: PlannedPlay }> {
    const { reader, decoders } = this.#ports;
    const { signal, tell } = job;
    const alive = <Result>(work: Promise<Result>): Promise<Result> =>
      showingLife(unlessAborted(work, signal), () =>
        Promise.any([reader.awaitSignOfLife(), decoders.awaitSignOfLife()]).then(
          () => tell({}),
          () => null,
        ),
      );
    const song = await alive(this.#read(request, job));
    const planned = await this.planSeats(song, signal);
    const { setup } = planned[0].order;
    const [seats] = await Promise.all([
      showingLife(this.#withSkinsLoaded(planned, signal), () => tell({})),
      alive(
        song.banks.at(
          { ...planned[0].entrant.options, ratePercent: setup.options.ratePercent },
          signal,
        ),
      ),
    ]);

    const lateUs = linked
      ? await showingLife(linked.awaitStart(song.loaded.chart, setup, signal), () => tell({}))
      : 0;
    return { song, planned: { seats, linked, lateUs: Math.min(lateUs, MOST_LEAD_IN_LOST_US) } };
  }

  async planSeats(song: ReadySong, signal: AbortSignal): Promise<PlannedPlay['seats']> {
    const [first, ...others] = await planSeats(
      song,
      this.#ports.cabinet.model(),
      this.#ports.database.records,
    );
    signal.throwIfAborted();
    if (!first) throw new UiError(t`Nobody is left to play`);
    return [first, ...others];
  }

  #find(request: PlayRequest, signal: AbortSignal): Promise<FoundSong> {
    const { cabinet, database, songFolders, reader } = this.#ports;
    return findSong(request, cabinet.model(), database, songFolders, reader.until(signal));
  }

  async #read(request: PlayRequest, { signal, tell }: Job<'loadSong'>): Promise<SongInHand> {
    const ports = this.#ports;
    const loader = new PlayLoader(++this.#loadCount, ports, tell);
    this.loader = loader;

    const found = await this.#find(request, signal);
    signal.throwIfAborted();
    // Whatever is wrong shows again once the play is planned in full.
    this.#loadOwnLook(request, found, signal).catch(() => null);
    // A play does not wait for a library that is busy.
    const { sha256, md5 } = found.loaded;
    let tableLevel = '';
    ports.database.library.tableLevelsOf({ sha256, md5 }).then(
      (levels) => (tableLevel = levels[0] ?? ''),
      (error: unknown) => log.warn(error),
    );
    const { banks, warnings } = await loader.load(found.loaded, ports.reader.until(signal), signal);
    if (warnings.length > 0 && request.kind !== 'demo') {
      log.warn(`${found.loaded.path}:\n${warnings.map(english).join('\n')}`);
      ports.cabinet.warn(firstAndRest(warnings, t`the log`));
    }
    const level = this.#levelOf(found.loaded, banks);
    const { coverUrl, bannerUrl } = loader;
    return { ...found, request, banks, level, warnings, coverUrl, bannerUrl, tableLevel };
  }

  /** It needs only the chart. Another's skin may read anything of the song as it loads, so that waits. */
  async #loadOwnLook(request: PlayRequest, found: FoundSong, signal: AbortSignal): Promise<void> {
    const unloaded = { banks: null, coverUrl: null, bannerUrl: null, tableLevel: '' };
    const seats = await this.planSeats({ ...found, ...unloaded, request }, signal);
    if (seats.every(({ look }) => look.choice.entry === OWN_SKIN))
      await this.#loadSkins(seats, signal);
  }

  #loadSkins(seats: PlannedPlay['seats'], signal: AbortSignal): Promise<unknown> {
    const shown = seats.map(({ order, look }) => ({ order, look }));
    return this.#ports.skinJobs.ask({ kind: 'prepare', seats: shown }, signal);
  }

  /** The renderer stands in for a skin that fails. This is for one that stops the renderer itself. */
  async #withSkinsLoaded(
    seats: PlannedPlay['seats'],
    signal: AbortSignal,
  ): Promise<PlannedPlay['seats']> {
    try {
      await this.#loadSkins(seats, signal);
      return seats;
    } catch (error) {
      signal.throwIfAborted();
      const [first, ...others] = seats;
      if (first.look.choice.entry !== OWN_SKIN)
        this.#ports.cabinet.warn(t`The skin has failed: ${textOf(error)}.`);
      return [{ ...first, look: withOwnLook(first.look) }, ...others];
    }
  }

  /** Nothing waits for it. As a rule it is known before the lead-in is over. */
  #levelOf({ sha256, chart }: LoadedChart, { plain }: SongBanks): Level {
    const { cabinet, decoders, database } = this.#ports;
    if (!cabinet.model().settings.levelsLoudness) return { gain: 1, measured: Promise.resolve() };

    const level: Level = {
      gain: USUAL_GAIN,
      measured: gainOfChart(
        sha256,
        () => Promise.resolve({ bank: plain, cues: autoplayCues(chart) }),
        decoders,
        database.library,
      ).then(
        (gain) => (level.gain = gain),
        (error: unknown) => log.warn('The loudness was not measured:', error),
      ),
    };
    return level;
  }
}
