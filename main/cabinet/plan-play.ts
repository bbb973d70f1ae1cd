import { randomInt } from 'node:crypto';
import type { CabinetState, PlayRequest } from '../../app/cabinet/state.ts';
import type { Chart } from '../../app/chart/chart.ts';
import { autoplayInput } from '../../app/play/autoplay.ts';
import { ENGINE_VERSION } from '../../app/play/engine.ts';
import { endOfNoteUs } from '../../app/play/long-note.ts';
import type { Offsets, PlayOrder } from '../../app/play/play-order.ts';
import type { PlaySetup } from '../../app/play/play-setup.ts';
import { resolveRules } from '../../app/play/rules/resolve-rules.ts';
import { seededRandom } from '../../app/random.ts';
import type { Settings } from '../../app/settings/settings.ts';
import { chartFramesPerSecond } from '../../app/timing/play-timing.ts';
import { emulatedHzOf, playTimingOf } from '../../app/timing/timing-choice.ts';
import type { StartPlay } from '../../native-io/io/io-messages.ts';
import { loadChart, type LoadedChart } from '../charts/load-chart.ts';
import { openReplay } from '../library/open-replay.ts';
import { soundDurationUs, type SoundBank } from '../sound/load-sounds.ts';

/** Time to settle the hands, and for the first notes to come down at the slowest speed. */
const LEAD_IN_US = 2_200_000;
const PAUSE_AFTER_SONG_US = 800_000;

/** A play whose chart has been read, and whose sounds have not. */
export interface PlayPlan {
  readonly loaded: LoadedChart;
  readonly setup: PlaySetup;
  readonly script: StartPlay['script'];
  readonly isReplay: boolean;
}

export async function planPlay(
  request: PlayRequest,
  { settings, reading }: CabinetState,
  songFolders: readonly string[],
): Promise<PlayPlan> {
  if (request.kind === 'replay') {
    const { replay, loaded } = await openReplay(request.path, songFolders);
    const script = { entries: replay.log, endUs: replay.endUs };
    return { loaded, setup: replay.setup, script, isReplay: true };
  }

  const seed = randomInt(2 ** 31);
  const random = seededRandom(seed);
  const loaded = await loadChart(request.path, (range) => 1 + Math.floor(random() * range));
  const { chart, sha256, md5, path } = loaded;
  const { autoplay } = request;
  const side = settings.side === 'auto' ? request.side : settings.side;
  const timing = playTimingOf(settings, reading);

  const setup: PlaySetup = {
    engineVersion: ENGINE_VERSION,
    chart: { sha256, md5, path, title: chart.info.title },
    seed,
    draws: [...chart.draws],
    rules: resolveRules(chart, settings.rules, settings.gauge, timing),
    timing,
    options: { side, autoplay, greenNumber: settings.greenNumber },
  };
  const script = autoplay ? { entries: autoplayInput(chart, timing), endUs: Infinity } : null;
  return { loaded, setup, script, isReplay: false };
}

export function orderFor(plan: PlayPlan, bank: SoundBank, settings: Settings): PlayOrder {
  const { loaded, setup, isReplay } = plan;
  const { timing } = setup;

  // A replay of an era is shown on the display that the era assumed, whatever this one does.
  const isEraReplay = isReplay && timing.kind === 'era';
  return {
    chart: loaded.chart,
    setup,
    isReplay,
    leadInUs: LEAD_IN_US,
    songEndUs: lastSoundEndUs(loaded.chart, bank) + PAUSE_AFTER_SONG_US,
    emulatedHz: isEraReplay ? chartFramesPerSecond(timing) : emulatedHzOf(settings),
    offsets: offsetsOf(settings),
  };
}

function offsetsOf({ audioOffsetMs, pictureOffsetMs, inputOffsetsMs }: Settings): Offsets {
  const toUs = (ms: number): number => Math.round(ms * 1000);
  const inputs = Object.entries(inputOffsetsMs).map(([id, ms]) => [id, toUs(ms)] as const);
  return {
    audioUs: toUs(audioOffsetMs),
    pictureUs: toUs(pictureOffsetMs),
    inputUsByDevice: Object.fromEntries(inputs),
  };
}

function lastSoundEndUs(chart: Chart, bank: SoundBank): number {
  let endUs = 0;
  for (const { timeUs, sound } of chart.background) {
    endUs = Math.max(endUs, timeUs + soundDurationUs(bank, sound));
  }
  for (const note of chart.notes) {
    const soundEndsUs = note.sounds.map((sound) => note.timeUs + soundDurationUs(bank, sound));
    endUs = Math.max(endUs, endOfNoteUs(note), ...soundEndsUs);
  }
  return endUs;
}
