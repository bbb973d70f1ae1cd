import { GRADE_LABELS, signedLabel } from '../../app/rules/labels/labels.ts';
import { TIMED_GRADES } from '../../app/rules/rule-sets/grade.ts';
import { paceScoreAt } from '../../app/rules/play/pacemaker.ts';
import type { PlayOrder } from '../../app/rules/play/play-order.ts';
import { djLevel, type Score } from '../../app/rules/play/score.ts';
import type { Painter } from '../gpu/painter.ts';
import type { Box } from '../gpu/picture-quad.ts';
import { GRADE_COLOURS, PALETTE, SLIP_COLOURS } from '../theme/palette.ts';
import type { Layout } from './layout.ts';
import type { Moment } from './moment.ts';
import { drawFrame, insideOf } from './panels.ts';

/** From the top of the panel. */
const BAR_Y = 92;
const LEVEL_Y = 122;
const PACE_Y = 150;
const ROWS_Y = 176;

const ROOMY_WIDTH = 190;

/** A, AA and AAA, in ninths of the best score. */
const LEVEL_MARKS = [6, 7, 8];

const SHORT_GRADES = { pgreat: 'PG', great: 'GR', good: 'GD', bad: 'BD' } as const;

interface Row {
  readonly labels: readonly [long: string, short: string];
  readonly colour: number;
  countOf(score: Score): number;
}

const ROWS: readonly Row[] = [
  ...TIMED_GRADES.map((grade): Row => ({
    labels: [GRADE_LABELS[grade], SHORT_GRADES[grade]],
    colour: GRADE_COLOURS[grade],
    countOf: ({ counts }) => counts[grade],
  })),
  {
    labels: [GRADE_LABELS.poor, 'PR'],
    colour: GRADE_COLOURS.poor,
    countOf: ({ counts }) => counts.poor + counts.emptyPoor,
  },
  { labels: ['FAST', 'FAST'], colour: SLIP_COLOURS.fast, countOf: ({ slips }) => slips.fast },
  { labels: ['SLOW', 'SLOW'], colour: SLIP_COLOURS.slow, countOf: ({ slips }) => slips.slow },
  { labels: ['MAX COMBO', 'MAX'], colour: PALETTE.dim, countOf: ({ maxCombo }) => maxCombo },
];

function rowPitchOf(box: Box): number {
  return (box.height - ROWS_Y - 8) / ROWS.length;
}

export function drawScoreBackdrop(painter: Painter, { scores }: Layout, { pace }: PlayOrder): void {
  const { label } = painter.fonts;
  const [left, right] = insideOf(scores);
  const barY = scores.y + BAR_Y;
  const pitch = rowPitchOf(scores);
  const isRoomy = scores.width >= ROOMY_WIDTH;

  drawFrame(painter, scores, PALETTE.cyan);
  painter.text(label, 'EX SCORE', left, scores.y + 18, PALETTE.dim);
  painter.text(label, 'PACE', left, scores.y + LEVEL_Y, PALETTE.dim);
  if (pace) {
    painter.text(
      label,
      `${isRoomy ? 'VS ' : ''}${pace.label}`,
      left,
      scores.y + PACE_Y,
      PALETTE.dim,
    );
  }

  painter.rect(left, barY, right - left, 8, PALETTE.line);
  for (const ninths of LEVEL_MARKS) {
    painter.rect(left + ((right - left) * ninths) / 9, barY - 3, 2, 14, PALETTE.dim);
  }

  ROWS.forEach(({ labels: [long, short], colour }, index) => {
    const y = scores.y + ROWS_Y + index * pitch;
    painter.rect(left, y, right - left, 1, PALETTE.line, 0.7);
    painter.text(label, isRoomy ? long : short, left, y + pitch / 2 - 6, colour);
  });
}

export function drawScores(painter: Painter, { layout: { scores }, engine, order }: Moment): void {
  const { score, noteCount } = engine;
  const { value, headline } = painter.fonts;
  const [left, right] = insideOf(scores);
  const barY = scores.y + BAR_Y;
  const pitch = rowPitchOf(scores);
  const widthOf = (exScore: number): number => ((right - left) * exScore) / (2 * noteCount);

  painter.text(headline, String(score.exScore), right, scores.y + 38, PALETTE.text, 'right');
  painter.rect(left, barY, widthOf(score.exScore), 8, PALETTE.cyan);

  const level = score.judgedCount === 0 ? '-' : djLevel(score.exScore, score.judgedCount);
  painter.text(value, level, right, scores.y + LEVEL_Y - 5, PALETTE.amber, 'right');

  if (order.pace) {
    const target = paceScoreAt(order.pace, score.judgedCount / noteCount);
    const lead = score.exScore - target;
    const colour = lead < 0 ? PALETTE.red : PALETTE.green;
    painter.rect(left, barY + 10, widthOf(target), 4, PALETTE.magenta);
    painter.text(value, signedLabel(lead), right, scores.y + PACE_Y - 5, colour, 'right');
  }

  ROWS.forEach((row, index) => {
    const y = scores.y + ROWS_Y + (index + 0.5) * pitch - 10;
    painter.text(value, String(row.countOf(score)), right, y, PALETTE.text, 'right');
  });
}
