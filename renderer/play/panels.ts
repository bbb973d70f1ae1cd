import { GRADE_LABELS, minutesLabel, signedMsLabel } from '../../app/cabinet/labels.ts';
import { bpmAt } from '../../app/chart/motion.ts';
import { clamp } from '../../app/clamp.ts';
import { TIMED_GRADES } from '../../app/play/grade.ts';
import { djLevel } from '../../app/play/score.ts';
import type { Painter } from '../gpu/painter.ts';
import type { Box } from '../gpu/picture-quad.ts';
import { GRADE_COLOURS, PALETTE, SLIP_COLOURS } from '../palette.ts';
import type { Moment } from './moment.ts';

const PADDING = 16;
const HEADER_HEIGHT = 150;
const ROW_COUNT = 8;

/** In ninths of the best score. */
const LEVEL_MARKS = [6, 7, 8];

function drawFrame(painter: Painter, box: Box, accent: number): void {
  painter.outline(box, 1, PALETTE.line);
  painter.rect(box.x, box.y, 48, 3, accent);
}

export function drawScores(painter: Painter, { layout, engine }: Moment): void {
  const box = layout.scores;
  const { score, noteCount } = engine;
  const { label, value, headline } = painter.fonts;
  const [left, right] = [box.x + PADDING, box.x + box.width - PADDING];
  drawFrame(painter, box, PALETTE.cyan);

  painter.text(label, 'EX SCORE', left, box.y + 18, PALETTE.dim);
  painter.text(headline, String(score.exScore), right, box.y + 38, PALETTE.text, 'right');

  const barY = box.y + 94;
  const barWidth = right - left;
  painter.rect(left, barY, barWidth, 8, PALETTE.line);
  painter.rect(left, barY, (barWidth * score.exScore) / (2 * noteCount), 8, PALETTE.cyan);
  for (const ninths of LEVEL_MARKS)
    painter.rect(left + (barWidth * ninths) / 9, barY - 3, 2, 14, PALETTE.dim);

  const pace = score.judgedCount === 0 ? '-' : djLevel(score.exScore, score.judgedCount);
  painter.text(label, 'PACE', left, barY + 26, PALETTE.dim);
  painter.text(value, pace, right, barY + 21, PALETTE.amber, 'right');

  const pitch = (box.height - HEADER_HEIGHT - 8) / ROW_COUNT;
  let y = box.y + HEADER_HEIGHT;
  const row = (name: string, count: number, colour: number): void => {
    painter.rect(left, y, barWidth, 1, PALETTE.line, 0.6);
    painter.text(label, name, left, y + pitch / 2 - 6, colour);
    painter.text(value, String(count), right, y + pitch / 2 - 10, PALETTE.text, 'right');
    y += pitch;
  };

  for (const grade of TIMED_GRADES)
    row(GRADE_LABELS[grade], score.counts[grade], GRADE_COLOURS[grade]);
  row(GRADE_LABELS.poor, score.counts.poor + score.counts.emptyPoor, GRADE_COLOURS.poor);
  row('FAST', score.slips.fast, SLIP_COLOURS.fast);
  row('SLOW', score.slips.slow, SLIP_COLOURS.slow);
  row('MAX COMBO', score.maxCombo, PALETTE.dim);
}

/** Tempo, time left and, if it is wanted, the drift. */
export function drawTempo(
  painter: Painter,
  { layout, order, chartUs }: Moment,
  driftMs: number | null,
): void {
  const box = layout.tempo;
  const { label, value } = painter.fonts;
  const [left, right] = [box.x + PADDING, box.x + box.width - PADDING];
  const [labelY, valueY] = [box.y + 14, box.y + 34];
  drawFrame(painter, box, PALETTE.magenta);

  painter.text(label, 'BPM', left, labelY, PALETTE.dim);
  const bpm = Math.min(9999, Math.round(bpmAt(order.chart, chartUs)));
  painter.text(value, String(bpm), left, valueY, PALETTE.text);

  painter.text(label, 'TIME', right, labelY, PALETTE.dim, 'right');
  painter.text(
    value,
    minutesLabel(order.songEndUs - Math.max(0, chartUs)),
    right,
    valueY,
    PALETTE.text,
    'right',
  );

  if (driftMs !== null) {
    const centre = box.x + box.width / 2;
    painter.text(label, 'DRIFT', centre, labelY, PALETTE.dim, 'centre');
    painter.text(value, signedMsLabel(driftMs), centre, valueY, PALETTE.amber, 'centre');
  }

  const played = clamp(chartUs / order.songEndUs, 0, 1);
  painter.rect(box.x, box.y + box.height - 4, box.width, 4, PALETTE.line);
  painter.rect(box.x, box.y + box.height - 4, box.width * played, 4, PALETTE.magenta);
}

/** Who is playing, and which buttons do what where there is room under the scores. */
export function drawHelp(painter: Painter, { layout, order }: Moment): void {
  const { label, value } = painter.fonts;
  const { x, y, width, height } = layout.scores;

  const player = order.isReplay ? 'REPLAY' : order.setup.options.autoplay && 'AUTOPLAY';
  if (player)
    painter.text(
      value,
      player,
      layout.span.x + layout.span.width / 2,
      40,
      PALETTE.amber,
      'centre',
      0.8,
    );

  const top = y + height + 28;
  if (top > 660) return;
  painter.text(label, 'START+KEY', x, top, PALETTE.dim);
  painter.text(label, 'SPEED', x + width, top, PALETTE.text, 'right');
  painter.text(label, 'START+EFFECT', x, top + 22, PALETTE.dim);
  painter.text(label, 'QUIT', x + width, top + 22, PALETTE.text, 'right');
  painter.text(label, '(HOLD) OR ESC', x, top + 44, PALETTE.dim);
}
