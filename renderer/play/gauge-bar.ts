import { eraLabel, GAUGE_LABELS } from '../../app/rules/labels/labels.ts';
import type { PlayOrder } from '../../app/rules/play/play-order.ts';
import { FULL_GAUGE, PERCENT, type GaugeRules } from '../../app/rules/rule-sets/play-rules.ts';
import { RULE_SETS } from '../../app/rules/rule-sets/resolve-rules.ts';
import type { Painter } from '../gpu/painter.ts';
import { BLACK, GAUGE_COLOURS, PALETTE, WHITE } from '../theme/palette.ts';
import type { Layout } from './layout.ts';
import type { Moment } from './moment.ts';

const SEGMENTS = 50;
const SEGMENT_GAP = 2;
const LABEL_Y = 618;
const BAR_Y = 640;
const BAR_HEIGHT = 28;
const FOOT_Y = 681;
/** The room that `100%` takes. */
const LEVEL_WIDTH = 74;

/** Segments keep a whole width, so the bar is a little narrower than the field. */
function barOf({ span }: Layout): { left: number; right: number; pitch: number } {
  const pitch = Math.floor((span.width + SEGMENT_GAP) / SEGMENTS);
  const width = pitch * SEGMENTS - SEGMENT_GAP;
  const left = span.x + (span.width - width) / 2;
  return { left, right: left + width, pitch };
}

function drawSegments(
  painter: Painter,
  layout: Layout,
  rules: GaugeRules,
  count: number,
  alpha: number,
): void {
  const { left, pitch } = barOf(layout);
  for (let segment = 1; segment <= count; segment++) {
    const clears = rules.clearAt > 0 && (segment / SEGMENTS) * FULL_GAUGE >= rules.clearAt;
    const colour = clears ? PALETTE.magenta : GAUGE_COLOURS[rules.kind];
    painter.rect(
      left + (segment - 1) * pitch,
      BAR_Y,
      pitch - SEGMENT_GAP,
      BAR_HEIGHT,
      colour,
      alpha,
    );
  }
}

/** The empty gauge, and how this play is judged. */
export function drawGaugeBackdrop(
  painter: Painter,
  layout: Layout,
  { setup, isReplay, speed }: PlayOrder,
): void {
  const { rules, timing, options } = setup;
  const { label } = painter.fonts;
  const { left, right } = barOf(layout);

  painter.rect(left - 4, BAR_Y - 4, right - left + 8, BAR_HEIGHT + 8, BLACK);
  drawSegments(painter, layout, rules.gauge, SEGMENTS, 0.18);

  const player = isReplay
    ? 'REPLAY'
    : options.autoplay
      ? 'AUTOPLAY'
      : options.stretch && 'PRACTICE';
  const ratePercent = Math.round(options.ratePercent * speed);
  const words = [player, ratePercent !== 100 && `${ratePercent}%`].filter(Boolean).join(' ');
  painter.text(label, words, right - LEVEL_WIDTH, LABEL_Y, PALETTE.amber, 'right');

  const era = eraLabel(timing.kind === 'era' ? timing.version : 'modern').replace('Version ', 'V');
  const judging = `${RULE_SETS[rules.name].label} / ${era}`.toUpperCase();
  painter.text(label, judging, right, FOOT_Y, PALETTE.dim, 'right');
}

export function drawGauge(painter: Painter, { layout, engine, pulse, lanes }: Moment): void {
  const { level, rules } = engine.gauge;
  const { left, right, pitch } = barOf(layout);
  // Rounded down, so that a lit clear segment always means a clear; but never empty while alive.
  const litCount = Math.max(Math.sign(level), Math.floor((level / FULL_GAUGE) * SEGMENTS));

  painter.text(painter.fonts.label, GAUGE_LABELS[rules.kind], left, LABEL_Y, PALETTE.dim);
  drawSegments(painter, layout, rules, litCount, 1);
  if (litCount > 0)
    painter.rect(
      left + (litCount - 1) * pitch,
      BAR_Y,
      pitch - SEGMENT_GAP,
      BAR_HEIGHT,
      WHITE,
      pulse,
    );

  painter.text(
    painter.fonts.value,
    `${Math.floor(level / PERCENT)}%`,
    right,
    LABEL_Y - 7,
    PALETTE.text,
    'right',
  );
  painter.text(painter.fonts.label, `GREEN ${lanes.greenNumber}`, left, FOOT_Y, PALETTE.green);
}
