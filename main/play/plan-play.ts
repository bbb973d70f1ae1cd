// From a request to the orders that the IO thread and the renderer play by.
import { randomInt } from 'node:crypto';
import { UiError } from '../../app/errors.ts';
import { entrantsOf, type Entrant } from '../../app/model/entrants.ts';
import type { Model } from '../../app/model/model.ts';
import { nameOf } from '../../app/model/players/player.ts';
import { setUpPlay } from '../../app/model/set-up-play.ts';
import type { Settings } from '../../app/model/settings/settings.ts';
import { skinChoiceOf } from '../../app/model/skins.ts';
import type { PlayRequest } from '../../app/model/song-play.ts';
import type { Chart, SoundId } from '../../app/rules/chart/chart.ts';
import { endOfNoteUs, judgedNoteCount } from '../../app/rules/chart/long-note.ts';
import { autoplayInput } from '../../app/rules/play/autoplay.ts';
import type { Best } from '../../app/rules/play/best.ts';
import { chartAsPlayed } from '../../app/rules/play/chart-as-played.ts';
import { timeAtRateUs } from '../../app/rules/play/chart-changes.ts';
import { paceOf } from '../../app/rules/play/pacemaker.ts';
import type { Offsets } from '../../app/rules/play/play-order.ts';
import type { PlaySetup } from '../../app/rules/play/play-setup.ts';
import { pressMarksOf } from '../../app/rules/play/press-marks.ts';
import type { Replay } from '../../app/rules/play/replay.ts';
import { LEAD_IN_US } from '../../app/rules/play/steering.ts';
import { chartFramesPerSecond } from '../../app/rules/timing/play-timing.ts';
import { emulatedHzOf } from '../../app/rules/timing/timing-choice.ts';
import type { LookOrder } from '../../app/skin/look-order.ts';
import { t } from '../../app/ui-text.ts';
import type { Seat } from '../../native-io/io/io-messages.ts';
import type { LoadedChart } from '../charts/load-chart.ts';
import type { Database } from '../database/database.ts';
import { soundDurationUs } from '../sound/load-sounds.ts';
import type { SongBanks } from '../sound/song-banks.ts';

const PAUSE_AFTER_SONG_US = 800_000;

/** A song that is ready to be played, as often as is wanted. */
export interface ReadySong {
  readonly request: PlayRequest;
  readonly loaded: LoadedChart;
  readonly replay: Replay | null;
  /** Null for a plan that is made before its sounds are loaded, and ends with its notes. */
  readonly banks: SongBanks | null;
  readonly coverUrl: string | null;
  readonly bannerUrl: string | null;
  readonly tableLevel: string;
}

export interface PlannedSeat extends Seat {
  readonly entrant: Entrant;
  readonly bestBefore: Best | null;
  readonly look: LookOrder;
}

export function planSeats(
  song: ReadySong,
  model: Model,
  records: Pick<Database['records'], 'bestOf' | 'eventBestOf'>,
): Promise<PlannedSeat[]> {
  const { request, loaded, replay } = song;
  const entrants = entrantsOf(model, request);
  // Two players with the same RANDOM option get the same pattern.
  const seed = seedOf(request) ?? randomInt(2 ** 31);
  const { sha256, md5 } = loaded;

  const plan = async (entrant: Entrant): Promise<PlannedSeat> => {
    const setup = replay?.setup ?? setUpPlay({ ...loaded, seed, request }, entrant, model);
    const kind = { rules: setup.rules.name, longNoteMode: setup.options.longNoteMode };
    // Records that cannot be read have their own warning, and play goes on.
    const bestOf = async (profileId: string | null): Promise<Best | null> =>
      profileId === null
        ? null
        : records.bestOf(profileId, { sha256, md5 }, kind).catch(() => null);

    const { pacemaker, rivalId } = entrant.options;
    const guestName = model.game?.board === 'event' && !entrant.profileId && entrant.name;
    const bestBefore = await (guestName
      ? records.eventBestOf(guestName, sha256, kind.rules).catch(() => null)
      : bestOf(entrant.profileId));
    const toBeat = pacemaker === 'rival' ? await bestOf(rivalId) : bestBefore;
    const look = lookFor(song, entrant, bestBefore, model);
    return { ...seatFor(song, setup, entrant, toBeat, model.settings), entrant, bestBefore, look };
  };
  return Promise.all((replay ? entrants.slice(0, 1) : entrants).map(plan));
}

function lookFor(song: ReadySong, entrant: Entrant, best: Best | null, model: Model): LookOrder {
  const { loaded, request, coverUrl, bannerUrl, tableLevel } = song;
  const run = model.game?.course;
  const course = run
    ? { stage: run.stages.length + 1, stageCount: run.course.stages.length }
    : null;
  return {
    choice: skinChoiceOf(model, entrant, loaded.chart.info.mode, request),
    player: { name: nameOf(entrant), best, tableLevel, course },
    options: entrant.options,
    coverUrl,
    bannerUrl,
  };
}

function seedOf(request: PlayRequest): number | undefined {
  if (request.kind === 'link') return request.song.seed;
  return request.kind === 'chart' ? request.seed : undefined;
}

function seatFor(
  { loaded, replay, banks }: ReadySong,
  setup: PlaySetup,
  entrant: Entrant,
  best: Best | null,
  settings: Settings,
): Seat {
  const chart = chartAsPlayed(loaded.chart, setup);
  const { timing } = setup;
  const { autoplay, stretch, ratePercent } = setup.options;
  const atRateUs = (timeUs: number): number => timeAtRateUs(timeUs, ratePercent);
  if (chart.notes.length === 0) throw new UiError(t`With these options there is no note to play.`);

  const autoScript = autoplay ? { entries: autoplayInput(chart, timing), endUs: Infinity } : null;
  const script = replay ? { entries: replay.log, endUs: replay.endUs } : autoScript;
  // A replay of an era is shown on the display that the era assumed, whatever this one does.
  const isEraReplay = replay !== null && timing.kind === 'era';
  const endUs = stretch?.toUs
    ? atRateUs(stretch.toUs)
    : lastSoundEndUs(chart, (sound) => (banks ? atRateUs(soundDurationUs(banks.plain, sound)) : 0));

  const order = {
    chart,
    setup,
    isReplay: replay !== null,
    controls: entrant.sharesCabinet && !replay ? entrant.side : null,
    pace: stretch || autoplay ? null : paceOf(entrant.options, best, judgedNoteCount(chart)),
    startUs: atRateUs(stretch?.fromUs ?? 0) - LEAD_IN_US,
    isHeld: false,
    speed: 1,
    marks: replay ? pressMarksOf(chart, replay) : [],
    comboBefore: entrant.course?.combo ?? 0,
    songEndUs: endUs + PAUSE_AFTER_SONG_US,
    emulatedHz: isEraReplay ? chartFramesPerSecond(timing) : emulatedHzOf(settings),
    offsets: offsetsOf(settings, entrant.options.judgeOffsetMs),
  };
  return { order, script };
}

function offsetsOf(settings: Settings, judgeOffsetMs: number): Offsets {
  const { audioOffsetMs, pictureOffsetMs, inputOffsetsMs } = settings;
  const toUs = (ms: number): number => Math.round(ms * 1000);
  const inputs = Object.entries(inputOffsetsMs).map(([id, ms]) => [id, toUs(ms)] as const);
  return {
    audioUs: toUs(audioOffsetMs),
    pictureUs: toUs(pictureOffsetMs),
    judgeUs: toUs(judgeOffsetMs),
    inputUsByDevice: Object.fromEntries(inputs),
  };
}

function lastSoundEndUs(chart: Chart, durationOfUs: (sound: SoundId) => number): number {
  let endUs = 0;
  for (const { timeUs, sound } of chart.background) {
    endUs = Math.max(endUs, timeUs + durationOfUs(sound));
  }
  for (const note of chart.notes) {
    const soundEndsUs = note.sounds.map((sound) => note.timeUs + durationOfUs(sound));
    endUs = Math.max(endUs, endOfNoteUs(note), ...soundEndsUs);
  }
  return endUs;
}
