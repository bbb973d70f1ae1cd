import { english, t, type UiText } from '../../ui-text.ts';
import type { ChartInfo, GaugeTotal, JudgeRank } from '../chart/chart.ts';
import { MODES } from '../chart/lanes.ts';
import { songTitleOf } from '../chart/song-title.ts';
import type { Arrangement } from '../play/arrangement.ts';
import type { ClearLamp } from '../play/best.ts';
import type { PlayOptions } from '../play/play-setup.ts';
import type { Grade } from '../rule-sets/grade.ts';
import type { GaugeRules, GaugeShift } from '../rule-sets/play-rules.ts';
import { rankNumber } from '../rule-sets/rule-set.ts';
import { RESOLUTIONS, type Resolution } from '../timing/eras.ts';
import type { TimingSettings } from '../timing/timing-choice.ts';

export type Fact = readonly [label: UiText, value: UiText];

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
  hazard: 'HAZARD',
  course: 'COURSE',
  class: 'CLASS',
  'ex-class': 'EX CLASS',
  'ex-hard-class': 'EX-HARD CLASS',
};

export const GAUGE_SHIFT_LABELS: Readonly<Record<GaugeShift, UiText>> = {
  off: t`Off`,
  continue: t`Play on`,
  'to-normal': t`Hard to normal`,
  'best-clear': t`Best clear`,
  down: t`Shift down`,
};

export function arrangementLabel(arrangement: Arrangement): string {
  return arrangement === 'by-hand' ? 'BY HAND' : arrangement.toUpperCase();
}

const RANK_LABELS = ['VERY HARD', 'HARD', 'NORMAL', 'EASY', 'VERY EASY'];

export function rankLabel(rank: JudgeRank): string {
  if ('percent' in rank && rankNumber(rank) === undefined) return `${Math.round(rank.percent)}%`;
  return RANK_LABELS[rankNumber(rank) ?? -1] ?? 'NORMAL';
}

export function totalLabel(total: GaugeTotal): string {
  if (total.kind === 'default' || total.value <= 0) return '-';
  return `${Math.round(total.value)}${total.kind === 'percent' ? '%' : ''}`;
}

/** Rounded down, so that it never claims a level that was missed. */
export function scoreRateLabel(exScore: number, noteCount: number): string {
  return `${(Math.floor((exScore * 5000) / Math.max(1, noteCount)) / 100).toFixed(2)}%`;
}

type ShownOptions = Pick<
  PlayOptions,
  | 'gaugeShift'
  | 'flip'
  | 'autoScratch'
  | 'ratePercent'
  | 'longNoteMode'
  | 'windowPercent'
  | 'isConstantSpeed'
  | 'removesLongNotes'
  | 'removesMines'
>;

/** A word for each of these options that is on. */
export function optionLabelsOf(options: ShownOptions): string[] {
  return [
    options.flip && 'FLIP',
    options.gaugeShift !== 'off' && english(GAUGE_SHIFT_LABELS[options.gaugeShift]).toUpperCase(),
    options.ratePercent !== 100 && `RATE ${options.ratePercent}%`,
    options.longNoteMode !== 'ln' && options.longNoteMode.toUpperCase(),
    options.autoScratch && 'AUTO-SCRATCH',
    options.isConstantSpeed && 'CONSTANT',
    options.removesLongNotes && 'NO LONG NOTES',
    options.removesMines && 'NO MINES',
    options.windowPercent > 100 && `JUDGE ${options.windowPercent}%`,
  ].filter((label) => label !== false);
}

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

export const OUTPUT_TYPE_LABELS = { auto: t`Auto`, 's-video': 'S-Video', vga: 'VGA' } as const;

const DIFFICULTY_LABELS = ['CHART', 'BEGINNER', 'NORMAL', 'HYPER', 'ANOTHER', 'INSANE'];

/** What a title's last ending calls each difficulty, hardest first: `[SP Hyper]`, `(7KEYS ANOTHER)`, `[SPA]`. */
const DIFFICULTY_WORDS: readonly [difficulty: number, words: RegExp][] = [
  [5, /insane|leggendaria|black ?another|発狂|\b[sd]p[il]\b/],
  [4, /another|\b[sd]pa\b/],
  [3, /hyper|\b[sd]ph\b/],
  [2, /normal|\b[sd]pn\b/],
  [1, /beginner|\b[sd]pb\b/],
];

/** Where the chart gives none, it is what its subtitle or the end of its title names. */
export function difficultyOf({ difficulty, title, subtitles }: ChartInfo): number {
  if (difficulty !== 0) return difficulty;
  const endings = [title.slice(songTitleOf({ title }).length), ...subtitles];
  const text = endings.join(' ').normalize('NFKC').toLowerCase();
  return DIFFICULTY_WORDS.find(([, words]) => words.test(text))?.[0] ?? 0;
}

export function difficultyLabel(info: ChartInfo): string {
  return DIFFICULTY_LABELS[difficultyOf(info)] ?? 'CHART';
}

/** Tells one chart from every other in a list: `Raster Chase [HYPER 7]`. */
export function chartLabel(info: ChartInfo): string {
  const words = [MODES[info.mode].sides === 2 && 'DOUBLE', difficultyLabel(info), info.level];
  return `${songTitleOf(info)} [${words.filter(Boolean).join(' ')}]`;
}

export function modeLabel(info: Pick<ChartInfo, 'mode'>): string {
  const { sides, keysPerSide } = MODES[info.mode];
  return `${sides * keysPerSide} KEYS`;
}

export function eraLabel(era: TimingSettings['era']): UiText {
  return era === 'modern' ? t`Modern` : t`Version ${era}`;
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

export function onOff(isOn: boolean): UiText {
  return isOn ? t`On` : t`Off`;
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
