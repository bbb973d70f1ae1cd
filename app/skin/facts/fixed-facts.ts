import type { Chart } from '../../rules/chart/chart.ts';
import { isScratch } from '../../rules/chart/lanes.ts';
import { judgedNoteCount } from '../../rules/chart/long-note.ts';
import { summarize } from '../../rules/chart/summary.ts';
import { difficultyOf } from '../../rules/labels/labels.ts';
import type { Best } from '../../rules/play/best.ts';
import { paceScoreAt } from '../../rules/play/pacemaker.ts';
import type { PlayOrder } from '../../rules/play/play-order.ts';
import { totalOf } from '../../rules/rule-sets/beatoraja.ts';
import { RULE_SETS } from '../../rules/rule-sets/resolve-rules.ts';
import { rankNumber } from '../../rules/rule-sets/rule-set.ts';
import { t, type UiText } from '../../ui-text.ts';
import type { FixedFacts, PlayerFacts } from './facts.ts';

const USUAL_RANK = 2;
const END_SECONDS = 5;

const HELP = [t`SPEED`, t`START+KEY`, t`COVER`, t`START+SCRATCH`, t`QUIT`, t`HOLD START+EFFECT`];
const REPLAY_HELP = [
  t`PAUSE, SEEK`,
  t`KEY 1, SCRATCH`,
  t`SLOW, FAST`,
  t`KEYS 2, 6`,
  t`TAKE OVER`,
  'VEFX',
];

export function fixedFactsOf(
  order: PlayOrder,
  { best, ...player }: PlayerFacts,
  translate: (text: UiText) => string,
): FixedFacts {
  const { chart, setup, pace, isReplay } = order;
  const { rules, timing, options } = setup;
  const noteCount = judgedNoteCount(chart);
  const countOf = (isOfTurntable: boolean, isLong: boolean): number =>
    chart.notes.filter(
      ({ lane, tail }) => isScratch(lane) === isOfTurntable && (tail !== null) === isLong,
    ).length;
  const era = timing.kind === 'era' ? `V${timing.version}` : 'Modern';

  return {
    info: { ...chart.info, difficulty: difficultyOf(chart.info) },
    sha256: setup.chart.sha256,
    md5: setup.chart.md5,
    noteCount,
    noteKinds: [
      countOf(false, false),
      countOf(false, true),
      countOf(true, false),
      countOf(true, true),
    ],
    density: notesPerSecondOf(chart),
    lastNoteUs: summarize(chart).lastEndUs,
    endUs: order.songEndUs,
    rank: rankNumber(chart.rank) ?? USUAL_RANK,
    total: totalOf(chart.total, noteCount),
    hasStops: chart.motion.some(({ beatsPerUs }) => beatsPerUs === 0),
    hasRandom: chart.draws.length > 0,
    windows: rules.judge.key.press,
    options,
    keyOrders: chart.keyOrders,
    isReplay,
    // The notes are to be seen while it is held, and a replay begins again at every step.
    leadInFromUs: order.isHeld || isReplay ? null : order.startUs,
    seat: order.controls,
    player,
    best: best && withoutGhost(best),
    target: pace && { name: pace.label, exScore: paceScoreAt(pace, 1) },
    playLabel: playLabelOf(order),
    judgingLabel: `${RULE_SETS[rules.name].label} / ${era}`.toUpperCase(),
    help: (isReplay ? REPLAY_HELP : HELP).map((text) => translate(text)),
  };
}

function withoutGhost({ lamp, exScore, maxCombo, missCount, playCount }: Best): FixedFacts['best'] {
  return { lamp, exScore, maxCombo, missCount, playCount };
}

function playLabelOf({ setup: { options }, isReplay, speed }: PlayOrder): string {
  const player = isReplay
    ? 'REPLAY'
    : options.autoplay
      ? 'AUTOPLAY'
      : options.stretch && 'PRACTICE';
  const ratePercent = Math.round(options.ratePercent * speed);
  return [player, ratePercent !== 100 && `${ratePercent}%`].filter(Boolean).join(' ');
}

function notesPerSecondOf({ notes }: Chart): FixedFacts['density'] {
  const bySecond = Map.groupBy(notes, ({ timeUs }) => Math.floor(timeUs / 1e6));
  const counts = [...bySecond.values()].map(({ length }) => length);
  const meanOf = (some: readonly number[]): number =>
    some.reduce((sum, count) => sum + count, 0) / Math.max(1, some.length);
  return {
    peak: counts.reduce((most, count) => Math.max(most, count), 0),
    mean: meanOf(counts),
    end: meanOf(counts.slice(-END_SECONDS)),
  };
}
