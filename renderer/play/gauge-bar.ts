import { eraLabel, GAUGE_LABELS } from '../../app/cabinet/labels.ts';
import { FULL_GAUGE, PERCENT } from '../../app/play/rules/play-rules.ts';
import { RULE_SETS } from '../../app/play/rules/resolve-rules.ts';
import type { Painter } from '../gpu/painter.ts';
import { GAUGE_COLOURS, PALETTE, WHITE } from '../palette.ts';
import type { Moment } from './moment.ts';

const SEGMENTS = 50;
const SEGMENT_GAP = 2;
const LABEL_Y = 620;
const BAR_Y = 642;
const BAR_HEIGHT = 28;
const FOOT_Y = 684;

export function drawGauge(painter: Painter, { layout, engine, pulse }: Moment): void {
  const { x, width } = layout.span;
  const { level, rules } = engine.gauge;
  const pitch = Math.floor((width + SEGMENT_GAP) / SEGMENTS);
  const left = x + (width + SEGMENT_GAP - pitch * SEGMENTS) / 2;
  // Rounded down, so that a lit clear segment always means a clear; but never empty while alive.
  const litCount = Math.max(Math.sign(level), Math.floor((level / FULL_GAUGE) * SEGMENTS));

  for (let segment = 1; segment <= SEGMENTS; segment++) {
    const clears = rules.clearAt > 0 && (segment / SEGMENTS) * FULL_GAUGE >= rules.clearAt;
    const colour = clears ? PALETTE.magenta : GAUGE_COLOURS[rules.kind];
    const segmentX = left + (segment - 1) * pitch;
    painter.rect(
      segmentX,
      BAR_Y,
      pitch - SEGMENT_GAP,
      BAR_HEIGHT,
      colour,
      segment <= litCount ? 1 : 0.16,
    );
    if (segment === litCount)
      painter.rect(segmentX, BAR_Y, pitch - SEGMENT_GAP, BAR_HEIGHT, WHITE, pulse);
  }

  const { label, value } = painter.fonts;
  const right = left + pitch * SEGMENTS - SEGMENT_GAP;
  painter.text(label, `${GAUGE_LABELS[rules.kind]} GAUGE`, left, LABEL_Y, PALETTE.dim);
  painter.text(value, `${Math.floor(level / PERCENT)}%`, right, LABEL_Y - 7, PALETTE.text, 'right');
}

/** The line under the gauge: the speed, and how this play is judged. */
export function drawOptions(painter: Painter, { layout, order, greenNumber }: Moment): void {
  const { x, width } = layout.span;
  const { rules, timing } = order.setup;
  const { label } = painter.fonts;
  const era = eraLabel(timing.kind === 'era' ? timing.version : 'modern');

  painter.text(label, `GREEN ${greenNumber}`, x + 10, FOOT_Y, PALETTE.green);
  const judging = `${RULE_SETS[rules.name].label} / ${era}`.toUpperCase();
  painter.text(label, judging, x + width - 10, FOOT_Y, PALETTE.dim, 'right');
}
