import { bms } from '../chart/chart.fixture.ts';
import type { Chart } from '../chart/chart.ts';
import { ENGINE_VERSION } from '../chart/engine-version.ts';
import { SCRATCH_COLUMN, type Mode } from '../chart/lanes.ts';
import type { GaugeKind, RuleSetName } from '../rule-sets/play-rules.ts';
import { resolveRules, type RuleTerms } from '../rule-sets/resolve-rules.ts';
import { MODERN_TIMING, type EraTiming, type PlayTiming } from '../timing/play-timing.ts';
import { Engine } from './engine.ts';
import type { LogEntry } from './input-log.ts';
import type { PlayEvent } from './play-event.ts';
import { LATER_DEFAULTS, type PlaySetup } from './play-setup.ts';

export interface Conditions {
  readonly rules?: RuleSetName;
  readonly gauge?: GaugeKind;
  readonly timing?: PlayTiming;
  readonly terms?: RuleTerms;
  /** Most inline charts use few lanes, and are still meant to have the rules of seven keys. */
  readonly mode?: Mode;
}

/** An inline chart in which a measure lasts one second, and sounds 01 to 03 are a, b and c. */
export function chartOf(source: string): Chart {
  return bms(`#BPM 240\n#WAV00 boom\n#WAV01 a\n#WAV02 b\n#WAV03 c\n${source}`);
}

export function eraAt(hz: number): EraTiming {
  return { kind: 'era', version: 27, frameUs: 1e6 / hz, conversion: 'milliseconds', correction: 1 };
}

export function setupOf(chart: Chart, conditions: Conditions = {}): PlaySetup {
  const {
    rules = 'iidx',
    gauge = 'normal',
    timing = MODERN_TIMING,
    terms,
    mode = 'beat-7k',
  } = conditions;
  return {
    engineVersion: ENGINE_VERSION,
    chart: { sha256: '', md5: '', path: '', title: chart.info.title },
    seed: 0,
    draws: [...chart.draws],
    rules: resolveRules({ ...chart, info: { ...chart.info, mode } }, rules, gauge, timing, terms),
    timing,
    options: {
      ...LATER_DEFAULTS,
      side: 'left',
      autoplay: false,
      greenNumber: 300,
      arrangements: ['off', 'off'],
      flip: false,
      autoScratch: false,
      stretch: null,
    },
  };
}

export function change(ms: number, value: LogEntry['value'], lane = 0): LogEntry[] {
  return [{ timeUs: Math.round(ms * 1000), lane, value }];
}

export function hold(fromMs: number, toMs: number, lane = 0): LogEntry[] {
  return [...change(fromMs, 1, lane), ...change(toMs, 0, lane)];
}

export function tap(ms: number, lane = 0): LogEntry[] {
  return hold(ms, ms + 1, lane);
}

export function spin(ms: number, direction: LogEntry['value']): LogEntry[] {
  return change(ms, direction, SCRATCH_COLUMN);
}

export function logOf(inputs: readonly LogEntry[][]): LogEntry[] {
  return inputs.flat().sort((a, b) => a.timeUs - b.timeUs);
}

/** Plays a chart to its end. */
export function play(source: string | Chart, inputs: LogEntry[][], conditions?: Conditions) {
  const chart = typeof source === 'string' ? chartOf(source) : source;
  const events: PlayEvent[] = [];
  const engine = new Engine(chart, setupOf(chart, conditions), (event) => events.push(event));
  engine.follow(logOf(inputs), Infinity);

  const filesOf = (kind: 'sound' | 'silence') =>
    events.flatMap((event) =>
      event.kind === kind ? event.sounds.map((id) => chart.sounds[id].file) : [],
    );
  const judgements = events.filter((event) => event.kind === 'judgement');
  return {
    engine,
    events,
    judgements,
    grades: judgements.map(({ grade }) => grade),
    mines: events.filter((event) => event.kind === 'mine'),
    sounds: filesOf('sound'),
    silenced: filesOf('silence'),
  };
}
