// The one table from the ids of beatoraja's skins to the facts. Each kind has ids of its own.
import { clamp } from '../../clamp.ts';
import {
  columnOf,
  isScratch,
  LANE_COUNT,
  MODES,
  sideOf,
  SIDES,
  type Lane,
  type Side,
} from '../../rules/chart/lanes.ts';
import { LONG_NOTE_TYPES } from '../../rules/chart/long-note.ts';
import {
  difficultyLabel,
  GAUGE_LABELS,
  minutesLabel,
  signedLabel,
} from '../../rules/labels/labels.ts';
import { ARRANGEMENTS } from '../../rules/play/arrangement.ts';
import { CLEAR_LAMPS } from '../../rules/play/best.ts';
import { whyUnranked } from '../../rules/play/play-setup.ts';
import { djLevel } from '../../rules/play/score.ts';
import { greenNumberOf } from '../../rules/play/scroll.ts';
import { LEAD_IN_US } from '../../rules/play/steering.ts';
import { GRADES, type Grade } from '../../rules/rule-sets/grade.ts';
import { GAUGE_SHIFTS, type GaugeRules } from '../../rules/rule-sets/play-rules.ts';
import type { Figures, JudgementFacts, LaneFacts, Milestone } from '../facts/facts.ts';
import { idleLane } from '../facts/feedback.ts';
import { NO_OFFSET, type Offset } from './skin-settings.ts';

/** What a skin itself says that bears on its ids. */
export interface SkinTerms {
  /** From its READY to the song's start. */
  readonly playstartMs: number;
  readonly fadeoutMs: number;
  /** The worst grade that starts a bomb. 0 is PGREAT. */
  readonly worstBomb: number;
  /** Whether both sides of a double share it. */
  readonly hasOneJudgement: boolean;
  readonly laneHeight: number;
  /** As the player has set them. */
  readonly offsets: Readonly<Record<number, Offset>>;
}

/** A null timer is off, and a null number is not shown. */
export interface IdValues {
  timer: number | null;
  option: boolean;
  number: number | null;
  rate: number;
  float: number | null;
  text: string;
  index: number;
  offset: Offset;
}
export type IdKind = keyof IdValues;
export type Reader<Kind extends IdKind> = (facts: Figures, skin: SkinTerms) => IdValues[Kind];
type Readers<Kind extends IdKind> = Record<number, Reader<Kind>>;

/** Our loading screen has taken the place of a skin's opening, which is so long ago. */
export const LONG_AGO_US = 60_000_000;
/** Those from here on are ours, and docs/skins.md lists them. */
export const FIRST_OWN_ID = 20_000;
export const SCRIPTS_TIMERS = { first: 10_000, last: 19_999 };
export const OFFSETS = { lift: 3, hidden: 5, all: 10, notes: 30, judge: 32, judgeDetail: 33 };

const GAUGE_INDICES: Readonly<Record<GaugeRules['kind'], number>> = {
  ...{ 'assist-easy': 0, easy: 1, normal: 2, hard: 3, 'ex-hard': 4, hazard: 5 },
  ...{ course: 6, class: 6, 'ex-class': 7, 'ex-hard-class': 8 },
};
/** The places of our lamps among beatoraja's. */
const LAMP_INDICES = [0, 1, 3, 4, 5, 6, 7, 8];
const RANK_PERCENTS = [25, 50, 75, 100, 125];

/** The facts as a skin has them. */
export function factsFor<Facts extends Figures>(
  facts: Facts,
  { hasOneJudgement }: SkinTerms,
): Facts {
  const [left, right] = facts.judgements;
  const isRightLater = right && right.atUs >= (left?.atUs ?? -Infinity);
  return hasOneJudgement && isRightLater ? { ...facts, judgements: [right, null] } : facts;
}

/** Ids in a row, one for each item. */
function row<Item, Read>(
  firstId: number,
  items: readonly Item[],
  readerOf: (item: Item, index: number) => Read,
  step = 1,
): Record<number, Read> {
  return Object.fromEntries(items.map((item, at) => [firstId + step * at, readerOf(item, at)]));
}

function all<Read>(ids: readonly number[], reader: Read): Record<number, Read> {
  return Object.fromEntries(ids.map((id) => [id, reader]));
}

function between(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** The turntable has the first id and the keys those after it. The right side's are 10 on. */
function byLane<Value>(
  firstId: number,
  read: (lane: LaneFacts, skin: SkinTerms) => Value,
): Record<number, (facts: Figures, skin: SkinTerms) => Value> {
  const idOf = (lane: Lane): number =>
    firstId + 10 * sideOf(lane) + (isScratch(lane) ? 0 : columnOf(lane) + 1);
  return Object.fromEntries(
    between(0, LANE_COUNT - 1).map((lane) => [
      idOf(lane),
      ({ lanes }: Figures, skin: SkinTerms) => read(lanes[lane] ?? idleLane(), skin),
    ]),
  );
}

function reached(milestone: Milestone): Reader<'timer'> {
  return ({ reachedAtUs }) => reachedAtUs[milestone] ?? null;
}

function readyAtUs({ nowUs, chartUs, song }: Figures, { playstartMs }: SkinTerms): number {
  if (song.leadInFromUs === null) return nowUs - LONG_AGO_US / 2;
  const startUs = song.leadInFromUs + LEAD_IN_US;
  return nowUs - chartUs + Math.min(chartUs, song.leadInFromUs, startUs - 1000 * playstartMs);
}

/** The fade ends with the song, and never hides a note. */
function fadeAtUs({ nowUs, chartUs, song, reachedAtUs }: Figures, skin: SkinTerms): number | null {
  const fromUs = Math.max(song.lastNoteUs, song.endUs - 1000 * skin.fadeoutMs);
  return chartUs >= fromUs && reachedAtUs.decided ? nowUs - chartUs + fromUs : null;
}

const TIMERS: Readers<'timer'> = {
  1: () => 0,
  2: fadeAtUs,
  3: reached('stopped'),
  40: readyAtUs,
  41: ({ nowUs, chartUs }) => (chartUs >= 0 ? nowUs - chartUs : null),
  44: reached('fullGauge'),
  ...row(46, SIDES, (side) => (facts) => facts.judgements[side]?.atUs ?? null),
  ...row(446, SIDES, (side) => (facts) => facts.judgements[side]?.atUs ?? null),
  48: ({ lamp, reachedAtUs }) => (lamp === 'full-combo' ? (reachedAtUs.decided ?? null) : null),
  ...byLane(50, ({ gradedAtUs }, { worstBomb }) =>
    gradedAtUs.reduce(
      (latest, atUs, grade) => (grade <= worstBomb && (atUs ?? 0) > (latest ?? 0) ? atUs : latest),
      null,
    ),
  ),
  ...byLane(70, (lane) => lane.heldAtUs),
  ...byLane(100, (lane) => lane.pressedAtUs),
  ...byLane(120, (lane) => lane.releasedAtUs),
  140: ({ nowUs, beatsSinceBar }) => nowUs - beatsSinceBar * 1e6,
  143: ({ reachedAtUs }) => (reachedAtUs.stopped ? null : (reachedAtUs.decided ?? null)),
  ...byLane(250, ({ hell }) => (hell?.isHeld ? hell.sinceUs : null)),
  ...byLane(270, ({ hell }) => (hell && !hell.isHeld ? hell.sinceUs : null)),
  ...row(348, ['A', 'AA', 'AAA', 'best', 'target'] as const, reached),
  908: fadeAtUs,

  // A few measures cannot fill a gauge, so practice has no verdict.
  20_000: ({ song, reachedAtUs }) => (song.options.stretch ? null : (reachedAtUs.decided ?? null)),
  ...byLane(20_020, (lane) => lane.mineAtUs),
};

/** Shares of the best EX score. */
const scoreRate = ({ score, song }: Figures): number => score.exScore / (2 * song.noteCount);
const rateSoFar = ({ score }: Figures): number =>
  score.judgedCount === 0 ? 1 : score.exScore / (2 * score.judgedCount);
const bestRate = ({ song }: Figures): number => (song.best?.exScore ?? 0) / (2 * song.noteCount);
const targetRate = ({ song }: Figures): number =>
  (song.target?.exScore ?? 0) / (2 * song.noteCount);
const leadOverTarget = ({ score }: Figures): number => score.exScore - score.targetSoFar;

/** AAA to F, by the ninths that each takes. */
const LEVEL_NINTHS = [8, 7, 6, 5, 4, 3, 2, 0];

function levelOptions(firstId: number, rateOf: (facts: Figures) => number): Readers<'option'> {
  return row(firstId, LEVEL_NINTHS, (least, at) => (facts) => {
    const ninths = 9 * rateOf(facts);
    return ninths >= least && ninths < (LEVEL_NINTHS[at - 1] ?? Infinity);
  });
}

/** One id for when it does not hold, and the next for when it does. */
function noAndYes(firstId: number, holds: (facts: Figures) => boolean): Readers<'option'> {
  return { [firstId]: (facts) => !holds(facts), [firstId + 1]: holds };
}

function latestIs(side: Side, test: (latest: JudgementFacts) => boolean): Reader<'option'> {
  return ({ judgements }) => {
    const latest = judgements[side];
    return latest ? test(latest) : false;
  };
}

const isPerfect = ({ grade }: JudgementFacts): boolean => grade === 'pgreat';
const isEarly = (latest: JudgementFacts): boolean => !isPerfect(latest) && latest.offsetUs < 0;
const isLate = (latest: JudgementFacts): boolean => !isPerfect(latest) && latest.offsetUs > 0;

const OPTIONS: Readers<'option'> = {
  // These are for the song list and the result, other key modes, or a ranking on the internet.
  ...all(
    [
      ...[1, 2, 3, 5, 21, 22, 23, 51, 62, 80, 90, 91, 164, 175, 195, 361, 624, 625, 1030, 1031],
      ...[1080, 1160, 1161, 1362, 1363, 1128, 1129, 1130, 1131, 1330, 1331, 1332, 1335, 1336],
      ...between(100, 105),
      ...between(118, 131),
      ...between(196, 198),
      ...between(300, 307),
      ...between(330, 336),
      ...between(352, 354),
      ...between(601, 608),
      ...between(1002, 1017),
      ...between(1100, 1104),
      ...between(1196, 1208),
    ],
    () => false,
  ),
  ...all([50, 81, 174, 194], () => true),

  ...noAndYes(32, ({ song }) => song.options.autoplay),
  ...noAndYes(40, ({ showsBga }) => showsBga),
  ...noAndYes(42, ({ gauge }) => GAUGE_INDICES[gauge.kind] >= GAUGE_INDICES.hard),
  1046: ({ gauge }) => [0, 1, 4, 5, 7, 8].includes(GAUGE_INDICES[gauge.kind]),
  ...noAndYes(60, ({ song }) => whyUnranked(song.options) === null),
  82: ({ song }) => !song.isReplay,
  84: ({ song }) => song.isReplay,
  ...row(150, between(0, 5), (level) => (facts) => facts.song.info.difficulty === level),
  ...row(
    160,
    ['beat-7k', 'beat-5k', 'beat-14k', 'beat-10k'],
    (mode) => (facts) => facts.song.info.mode === mode,
  ),
  ...noAndYes(170, ({ around }) => around.hasBga),
  ...noAndYes(172, ({ song }) => Boolean(song.noteKinds[1]) || Boolean(song.noteKinds[3])),
  ...noAndYes(176, ({ song }) => song.info.minBpm < song.info.maxBpm),
  1177: ({ song }) => song.hasStops,
  ...noAndYes(178, ({ song }) => song.hasRandom),
  ...row(180, between(0, 4), (rank) => (facts) => facts.song.rank === rank),
  ...noAndYes(190, ({ around }) => around.hasCover),
  ...noAndYes(192, ({ around }) => around.hasBanner),
  ...levelOptions(200, rateSoFar),
  ...levelOptions(320, bestRate),
  ...levelOptions(340, rateSoFar),
  ...row(220, LEVEL_NINTHS, (least) => (facts) => 9 * scoreRate(facts) >= least),
  ...row(230, between(0, 10), (tens) => (facts) => Math.floor(facts.gauge.percent / 10) === tens),
  1240: ({ gauge }) => gauge.percent > 0 && gauge.percent >= gauge.clearPercent,
  ...row(241, SIDES, (side) => latestIs(side, isPerfect), 20),
  ...row(1242, SIDES, (side) => latestIs(side, isEarly), 20),
  ...row(1243, SIDES, (side) => latestIs(side, isLate), 20),
  ...row(2241, GRADES, (grade) => (facts) => facts.score.counts[grade] > 0),
  270: ({ around }) => around.holdsStart,
  271: ({ scroll }) => scroll.cover > 0,
  272: ({ scroll }) => scroll.lift > 0,
  273: ({ scroll }) => scroll.hidden > 0,
  ...row(280, between(1, 4), (wanted) => ({ song }) => {
    const { stage, stageCount } = song.player.course ?? {};
    return stage === wanted && stage !== stageCount;
  }),
  289: ({ song: { player } }) => player.course?.stage === (player.course?.stageCount ?? 0),
  290: ({ song }) => song.player.course !== null,
  400: ({ song }) => song.options.isConstantSpeed,
  1008: ({ song }) => song.player.tableLevel !== '',

  20_000: ({ song }) => song.options.side === 'right',
  20_001: ({ song }) => song.seat !== null,
  20_002: ({ song }) => song.seat === 1,
  20_003: ({ around }) => around.isWide,
  20_004: ({ song }) => song.target !== null,
  20_005: (facts) => leadOverTarget(facts) < 0,
  20_006: ({ lamp }) => lamp === 'failed',
  20_007: ({ lamp }) => lamp === 'full-combo',
  ...row(20_010, GRADES, (wanted) => latestIs(0, ({ grade }) => grade === wanted)),
  ...row(20_020, GRADES, (wanted) => latestIs(1, ({ grade }) => grade === wanted)),
};

/** The whole part has one id, and its first two decimals another. */
function withDecimals(
  wholeId: number,
  decimalsId: number,
  read: (facts: Figures) => number,
): Readers<'number'> {
  return {
    [wholeId]: (facts) => Math.trunc(read(facts)),
    [decimalsId]: (facts) => Math.trunc(100 * read(facts) + 1e-6) % 100,
  };
}

function minutesAndSeconds(firstId: number, readUs: (facts: Figures) => number): Readers<'number'> {
  return {
    [firstId]: (facts) => Math.floor(Math.max(0, readUs(facts)) / 60e6),
    [firstId + 1]: (facts) => Math.floor(Math.max(0, readUs(facts)) / 1e6) % 60,
  };
}

/** At 1, a measure spans the lane above the lift. */
const hiSpeed = ({ scroll }: Figures): number => (4 * scroll.lanesPerBeat) / (1 - scroll.lift);
const timeLeftUs = ({ song, chartUs }: Figures): number => song.endUs - Math.max(0, chartUs);

function green({ scroll }: Figures, bpm: number, cover = scroll.cover): number {
  return Math.min(9999, greenNumberOf(scroll.lanesPerBeat, bpm, 1 - scroll.lift - cover));
}

/** The time for which a note is in view, in ms, and the same as a green number. */
function timesInView(firstId: number, greenOf: (facts: Figures) => number): Readers<'number'> {
  return {
    [firstId]: (facts) => Math.round(greenOf(facts) / 0.6),
    [firstId + 1]: (facts) => Math.round(greenOf(facts)),
  };
}

function timesAtTempo(firstId: number, bpmOf: (facts: Figures) => number): Readers<'number'> {
  return {
    ...timesInView(firstId, (facts) => green(facts, bpmOf(facts), facts.scroll.coverSetting)),
    ...timesInView(firstId + 2, (facts) => green(facts, bpmOf(facts), 0)),
  };
}

function points({ score: { counts, maxCombo }, song }: Figures): number {
  const { pgreat, great, good } = counts;
  const sum =
    MODES[song.info.mode].keysPerSide === 5
      ? 100_000 * (pgreat + great) + 50_000 * good
      : 150_000 * pgreat + 100_000 * great + 20_000 * good + 50_000 * maxCombo;
  return Math.floor(sum / song.noteCount);
}

function sumOf(grades: readonly Grade[], countOf: (facts: Figures, grade: Grade) => number) {
  return (facts: Figures): number => grades.reduce((sum, each) => sum + countOf(facts, each), 0);
}

const count = ({ score }: Figures, grade: Grade): number => score.counts[grade];
const early = ({ score }: Figures, grade: Grade): number => score.earlyCounts[grade];
const late = (facts: Figures, grade: Grade): number => count(facts, grade) - early(facts, grade);
const NOTE_GRADES = GRADES.slice(0, -1);

/** Over the notes so far, as the score that the next level takes is. */
function lackingForNextLevel(facts: Figures): number {
  const ninths = Math.min(9, Math.floor(9 * scoreRate(facts)) + 1);
  return Math.ceil((ninths / 9 - scoreRate(facts)) * 2 * facts.score.judgedCount);
}

const NUMBERS: Readers<'number'> = {
  10: (facts) => Math.round(100 * hiSpeed(facts)),
  ...withDecimals(310, 311, hiSpeed),
  12: ({ judgeOffsetMs }) => judgeOffsetMs,
  14: ({ scroll }) => Math.round(1000 * scroll.coverSetting),
  314: ({ scroll }) => Math.round(1000 * scroll.lift),
  315: ({ scroll }) => Math.round(1000 * scroll.hidden),
  316: ({ scroll }) => Math.round(1000 * scroll.coverSetting),
  20: ({ around }) => around.framesPerSecond,
  ...row(21, between(0, 5), (part) => (facts) => facts.around.localTime[part] ?? 0),
  27: ({ around }) => Math.floor(around.uptimeUs / 3600e6),
  ...minutesAndSeconds(28, ({ around }) => around.uptimeUs % 3600e6),
  ...all([71, 101, 171], ({ score }: Figures) => score.exScore),
  72: ({ song }) => 2 * song.noteCount,
  ...all([74, 106], ({ song }: Figures) => song.noteCount),
  ...all([75, 105, 174], ({ score }: Figures) => score.maxCombo),
  77: ({ song }) => song.best?.playCount ?? 0,
  90: ({ song }) => Math.trunc(song.info.maxBpm),
  91: ({ song }) => Math.trunc(song.info.minBpm),
  92: ({ song }) => Math.trunc(song.info.mainBpm),
  160: ({ bpm }) => Math.min(9999, Math.round(bpm)),
  ...all([96, 45, 46, 47, 48, 49], ({ song }: Figures) => song.info.level),
  100: points,
  ...withDecimals(102, 103, (facts) => 100 * rateSoFar(facts)),
  ...withDecimals(115, 116, (facts) => 100 * scoreRate(facts)),
  ...withDecimals(155, 156, (facts) => 100 * scoreRate(facts)),
  ...withDecimals(183, 184, (facts) => 100 * bestRate(facts)),
  ...withDecimals(122, 123, (facts) => 100 * targetRate(facts)),
  ...withDecimals(135, 136, (facts) => 100 * targetRate(facts)),
  ...withDecimals(157, 158, (facts) => 100 * targetRate(facts)),
  107: ({ gauge }) => Math.floor(gauge.percent),
  407: ({ gauge }) => Math.floor(10 * gauge.percent) % 10,
  ...row(80, NOTE_GRADES, (grade) => (facts) => count(facts, grade)),
  ...row(
    85,
    NOTE_GRADES,
    (grade) => (facts) => Math.floor((100 * count(facts, grade)) / facts.song.noteCount),
  ),
  ...row(110, NOTE_GRADES, (grade) => (facts) => count(facts, grade)),
  ...row(410, NOTE_GRADES, (grade) => (facts) => early(facts, grade), 2),
  ...row(411, NOTE_GRADES, (grade) => (facts) => late(facts, grade), 2),
  ...row(420, [count, early, late], (countOf) => (facts) => countOf(facts, 'emptyPoor')),
  423: sumOf(GRADES.slice(1), early),
  424: sumOf(GRADES.slice(1), late),
  425: sumOf(['bad', 'poor'], count),
  426: sumOf(['poor', 'emptyPoor'], count),
  ...all([76, 177, 427], sumOf(['bad', 'poor', 'emptyPoor'], count)),
  ...all([121, 151, 271], ({ song }: Figures) => song.target?.exScore ?? 0),
  ...all([150, 170], ({ song }: Figures) => song.best?.exScore ?? 0),
  173: ({ song }) => song.best?.maxCombo ?? null,
  176: ({ song }) => song.best?.missCount ?? null,
  ...all([152, 172], ({ score }: Figures) => score.exScore - score.bestSoFar),
  ...all([108, 128, 153], leadOverTarget),
  154: lackingForNextLevel,
  ...minutesAndSeconds(161, ({ chartUs }) => chartUs),
  ...minutesAndSeconds(163, timeLeftUs),
  ...minutesAndSeconds(1163, ({ song }) => song.lastNoteUs),
  165: () => 100,
  ...timesInView(312, (facts) => green(facts, facts.bpm)),
  ...timesAtTempo(1312, ({ bpm }) => bpm),
  ...timesAtTempo(1316, ({ song }) => song.info.mainBpm),
  ...timesAtTempo(1320, ({ song }) => song.info.minBpm),
  ...timesAtTempo(1324, ({ song }) => song.info.maxBpm),
  ...row(350, between(0, 3), (kind) => (facts) => facts.song.noteKinds[kind] ?? 0),
  ...withDecimals(360, 361, ({ song }) => song.density.peak),
  ...withDecimals(362, 363, ({ song }) => song.density.end),
  ...withDecimals(364, 365, ({ song }) => song.density.mean),
  368: ({ song }) => Math.trunc(song.total),
  400: ({ song }) => RANK_PERCENTS[song.rank] ?? null,
  ...row(
    525,
    SIDES,
    (side) =>
      ({ judgements }) =>
        Math.trunc(-(judgements[side]?.offsetUs ?? 0) / 1000),
  ),

  ...row(20_000, SIDES, (side) => (facts) => facts.judgements[side]?.combo ?? 0),
  20_002: ({ score }) => score.slips.fast,
  20_003: ({ score }) => score.slips.slow,
  20_004: ({ scroll }) => Math.round(1000 * scroll.cover),
};

const RATES: Readers<'rate'> = {
  ...all([4, 5], ({ scroll }: Figures) => scroll.cover),
  ...all([6, 101], ({ chartUs, song }: Figures) => clamp(chartUs / song.endUs, 0, 1)),
  102: () => 1,
  110: scoreRate,
  111: rateSoFar,
  112: ({ score, song }) => score.bestSoFar / (2 * song.noteCount),
  113: bestRate,
  114: ({ score, song }) => score.targetSoFar / (2 * song.noteCount),
  115: targetRate,
};

const FLOATS: Readers<'float'> = {
  ...RATES,
  ...row(85, NOTE_GRADES, (grade) => (facts) => count(facts, grade) / facts.song.noteCount),
  ...all([122, 135, 157], targetRate),
  ...all([155, 1115], scoreRate),
  165: () => 1,
  183: bestRate,
  310: hiSpeed,
  360: ({ song }) => song.density.peak,
  362: ({ song }) => song.density.end,
  367: ({ song }) => song.density.mean,
  368: ({ song }) => song.total,
  1102: rateSoFar,
  1107: ({ gauge }) => gauge.percent,
};

const TEXTS: Readers<'text'> = {
  ...all([1, 3], ({ song }: Figures) => song.target?.name ?? ''),
  2: ({ song }) => song.player.name,
  10: ({ song }) => song.info.title,
  11: ({ song }) => song.info.subtitles.join(' '),
  12: ({ song }) => [song.info.title, ...song.info.subtitles].join(' '),
  13: ({ song }) => song.info.genre,
  14: ({ song }) => song.info.artist,
  15: ({ song }) => song.info.subartists.join(' '),
  16: ({ song }) => [song.info.artist, ...song.info.subartists].join(' '),
  ...all([1002, 1003], ({ song }: Figures) => song.player.tableLevel),
  1010: () => 'Vblank',
  1030: ({ song }) => song.md5,
  1031: ({ song }) => song.sha256,

  20_000: ({ song }) => `${difficultyLabel(song.info)} ${song.info.level || ''}`.trim(),
  20_001: ({ song }) => song.playLabel,
  20_002: ({ song }) => song.judgingLabel,
  20_003: ({ gauge }) => GAUGE_LABELS[gauge.kind],
  20_004: ({ score }) =>
    score.judgedCount === 0 ? '-' : djLevel(score.exScore, score.judgedCount),
  20_005: (facts) => signedLabel(leadOverTarget(facts)),
  20_006: (facts) => minutesLabel(timeLeftUs(facts)),
  20_007: ({ around }) => around.ticker,
  ...row(
    20_008,
    between(0, 5),
    (at): Reader<'text'> =>
      ({ song }) =>
        song.help[at] ?? '',
  ),
};

/** An order that was set by hand counts as RANDOM. */
function arrangementIndex(side: Side): Reader<'index'> {
  return ({ song }) => {
    const arrangement = song.options.arrangements[side];
    return ARRANGEMENTS.indexOf(arrangement === 'by-hand' ? 'random' : arrangement);
  };
}

function keyOrder(firstId: number, side: Side): Readers<'index'> {
  return row(
    firstId,
    between(0, 6),
    (key) =>
      ({ song }) =>
        Number(song.keyOrders[side]?.[key] ?? 0),
  );
}

function laneResult({ heldAtUs, latest }: LaneFacts): number {
  // A charge note is judged as it is taken, and a plain long note only at its end.
  if (heldAtUs !== null && heldAtUs > (latest?.atUs ?? 0)) return 8;
  if (!latest) return 0;
  return isPerfect(latest) ? 1 : 2 * GRADES.indexOf(latest.grade) + Number(latest.offsetUs >= 0);
}

const INDICES: Readers<'index'> = {
  40: ({ gauge }) => GAUGE_INDICES[gauge.kind],
  ...row(42, SIDES, arrangementIndex),
  54: ({ song }) => Number(song.options.flip),
  // The green number is for the main tempo.
  55: () => 3,
  72: ({ showsBga }) => (showsBga ? 0 : 2),
  78: ({ song }) => GAUGE_SHIFTS.indexOf(song.options.gaugeShift),
  301: ({ song }) => Number(song.options.windowPercent > 100),
  ...all([302, 400], ({ song }: Figures) => Number(song.options.isConstantSpeed)),
  304: ({ song }) => Number(song.options.removesLongNotes),
  307: ({ song }) => Number(song.options.removesMines),
  308: ({ song }) => LONG_NOTE_TYPES.indexOf(song.options.longNoteMode),
  330: ({ scroll }) => Number(scroll.cover > 0),
  331: ({ scroll }) => Number(scroll.lift > 0),
  332: ({ scroll }) => Number(scroll.hidden > 0),
  371: ({ song }) => LAMP_INDICES[CLEAR_LAMPS.indexOf(song.best?.lamp ?? 'no-play')] ?? 0,
  ...keyOrder(450, 0),
  ...keyOrder(460, 1),
  ...byLane(500, laneResult),
};

const OFFSET_READERS: Readers<'offset'> = {
  ...row(
    6,
    between(6, 199),
    (id) =>
      (_, { offsets }) =>
        offsets[id] ?? NO_OFFSET,
  ),
  ...row(1, SIDES, (side) => (facts) => ({ ...NO_OFFSET, r: facts.turntableDegrees[side] ?? 0 })),
  3: ({ scroll }, { laneHeight }) => ({ ...NO_OFFSET, y: scroll.lift * laneHeight }),
  4: ({ scroll }, { laneHeight }) => ({ ...NO_OFFSET, y: -scroll.cover * laneHeight }),
  5: ({ scroll: { hidden } }, { laneHeight }) => ({
    ...NO_OFFSET,
    y: hidden * laneHeight,
    a: hidden > 0 ? 0 : -255,
  }),
};

export const IDS: { readonly [Kind in IdKind]: Partial<Readers<Kind>> } = {
  timer: TIMERS,
  option: OPTIONS,
  number: NUMBERS,
  rate: RATES,
  float: FLOATS,
  text: TEXTS,
  index: INDICES,
  offset: OFFSET_READERS,
};

/** What an id gives that is not in the table. */
export const BLANKS: Readonly<IdValues> = {
  ...{ timer: null, option: false, number: null, rate: 0, float: null },
  ...{ text: '', index: 0, offset: NO_OFFSET },
};

/** What beatoraja supplies during a play, and we do not. */
export const LACKING_IDS: Readonly<Partial<Record<IdKind, readonly number[]>>> = {
  timer: [141, 247, 448, ...between(900, 909)],
  number: [
    ...[17, 18, 19, 57, 58, 59, 78, 79, 175, 178, 333, 370, 371],
    ...between(30, 37),
    ...between(179, 182),
    ...between(200, 249),
    ...between(280, 289),
    ...between(372, 399),
  ],
  rate: [17, 18, 19],
  float: [17, 18, 19, 372, 374, 376, ...between(203, 229), ...between(285, 289)],
  text: [1000, 1001, 1020, 1021, ...between(150, 159)],
  index: [61, 62, 63, 75, 89, 90, 303, 305, 306, ...between(340, 343), ...between(350, 353), 370],
};
