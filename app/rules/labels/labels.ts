import type { ChartInfo } from '../chart/chart.ts';
import { MODES } from '../chart/lanes.ts';
import { songTitleOf } from '../chart/song-title.ts';
import type { ClearLamp } from '../play/best.ts';
import type { Grade } from '../rule-sets/grade.ts';
import type { GaugeRules } from '../rule-sets/play-rules.ts';
import { RESOLUTIONS, type Resolution } from '../timing/eras.ts';
import type { TimingSettings } from '../timing/timing-choice.ts';

export type Fact = readonly [label: string, value: string];

export const GRADE_LABELS: Readonly<Record<Grade, string>> = {
  pgreat: 'PGREAT',
  great: 'GREAT',
  good: 'GOOD',
  bad: 'BAD',
  poor: 'POOR',
  emptyPoor: 'EMPTY POOR',
};

export const GAUGE_LABELS: Readonly<Record<GaugeRules['kind'], string>> = {
  'assist-easy': 'ASSIST EASY',
  easy: 'EASY',
  normal: 'NORMAL',
  hard: 'HARD',
  'ex-hard': 'EX-HARD',
  course: 'COURSE',
};

export const LAMP_LABELS: Readonly<Record<ClearLamp, string>> = {
  'no-play': 'NO PLAY',
  failed: 'FAILED',
  'assist-easy': 'ASSIST CLEAR',
  easy: 'EASY CLEAR',
  normal: 'CLEAR',
  hard: 'HARD CLEAR',
  'ex-hard': 'EX-HARD CLEAR',
  'full-combo': 'FULL COMBO',
};

export const OUTPUT_TYPE_LABELS = { auto: 'Auto', 's-video': 'S-Video', vga: 'VGA' } as const;

const DIFFICULTY_LABELS = ['CHART', 'BEGINNER', 'NORMAL', 'HYPER', 'ANOTHER', 'INSANE'];

export function difficultyLabel(info: ChartInfo): string {
  return DIFFICULTY_LABELS[info.difficulty] ?? 'CHART';
}

/** Tells one chart from every other in a list: `Raster Chase [HYPER 7]`. */
export function chartLabel(info: ChartInfo): string {
  const words = [MODES[info.mode].sides === 2 && 'DOUBLE', difficultyLabel(info), info.level];
  return `${songTitleOf(info)} [${words.filter(Boolean).join(' ')}]`;
}

export function modeLabel(info: ChartInfo): string {
  const { sides, keysPerSide } = MODES[info.mode];
  return `${sides * keysPerSide} KEYS`;
}

export function eraLabel(era: TimingSettings['era']): string {
  return era === 'modern' ? 'Modern' : `Version ${era}`;
}

export function resolutionLabel(resolution: Resolution): string {
  const { width, height } = RESOLUTIONS[resolution];
  return `${resolution === '240p' ? '' : `${resolution.toUpperCase()} `}${width}x${height}`;
}

export function hzLabel(hz: number): string {
  return `${hz.toFixed(3)} Hz`;
}

export function signedMsLabel(ms: number): string {
  const whole = Math.round(ms);
  return `${whole > 0 ? '+' : ''}${whole} ms`;
}

export function onOff(isOn: boolean): string {
  return isOn ? 'On' : 'Off';
}

export function signedLabel(count: number): string {
  return count < 0 ? String(count) : `+${count}`;
}

export function timeOfDayLabel(minuteOfDay: number): string {
  return [Math.floor(minuteOfDay / 60), minuteOfDay % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}

export function minutesLabel(timeUs: number): string {
  const seconds = Math.max(0, Math.floor(timeUs / 1e6));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
