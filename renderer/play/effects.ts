import { columnOf } from '../../app/rules/chart/lanes.ts';
import { GRADE_LABELS } from '../../app/rules/labels/labels.ts';
import { slipOf } from '../../app/rules/play/score.ts';
import { keepsCombo } from '../../app/rules/rule-sets/grade.ts';
import type { Painter } from '../gpu/painter.ts';
import { BLACK, GRADE_COLOURS, PALETTE, SLIP_COLOURS, WHITE } from '../theme/palette.ts';
import { LANE_COLOURS } from './field.ts';
import type { Field } from './layout.ts';
import type { Moment } from './moment.ts';

const FLASH_US = 200_000;
const JUDGEMENT_US = 800_000;
const JUDGEMENT_HOP_US = 90_000;
/** Above the judge line. */
const JUDGEMENT_HEIGHT = 198;
const BANNER_Y = 200;
const BANNER_IN_US = 300_000;
const KEY_ORDER_HEIGHT = 90;
const KEY_ORDER_GONE_US = 600_000;
const READY_US = 1_500_000;

export function drawFlashes(
  painter: Painter,
  field: Field,
  { feedback, engine, pulse, lanes }: Moment,
): void {
  const { glow, ring, star } = painter.art;
  const y = lanes.judgeY - 4;

  for (const { lane, x: left, width } of field.lanes) {
    const x = left + width / 2;
    if (engine.judges[lane]?.isHolding) {
      painter.glow(glow, x, y, 72, 72, PALETTE.cyan, 0.6 + 0.3 * pulse);
      painter.glow(star, x, y, 60 + 24 * pulse, 60 + 24 * pulse, WHITE, 0.8);
    }

    const state = feedback.lanes[lane];
    const progress = feedback.progress(state?.flashAtUs ?? -Infinity, FLASH_US);
    if (!state || progress >= 1) continue;

    const colour = state.flash === 'mine' ? PALETTE.red : GRADE_COLOURS[state.flash];
    const light = 1 - progress;
    const ringSize = 36 + 52 * Math.sqrt(progress);
    painter.glow(glow, x, y, 68, 68, colour, light);
    painter.glow(ring, x, y, ringSize, ringSize, colour, light);
    painter.glow(star, x, y, 96 * light, 96 * light, WHITE, 0.8 * light);
  }
}

export function drawJudgement(painter: Painter, field: Field, { feedback, lanes }: Moment): void {
  const latest = feedback.judgements[field.side];
  if (!latest || feedback.progress(latest.atUs, JUDGEMENT_US) >= 1) return;

  const { judgement, combo, atUs } = latest;
  const { headline, slip: slipFont } = painter.fonts;
  const x = field.x + field.width / 2;
  const y =
    lanes.judgeY -
    JUDGEMENT_HEIGHT -
    8 * Math.max(0, 1 - feedback.progress(atUs, JUDGEMENT_HOP_US));

  const label = GRADE_LABELS[judgement.grade === 'emptyPoor' ? 'poor' : judgement.grade];
  painter.text(headline, label, x, y, GRADE_COLOURS[judgement.grade], 'centre');
  if (keepsCombo(judgement.grade))
    painter.text(headline, String(combo), x, y + 48, WHITE, 'centre');

  const slip = slipOf(judgement);
  if (slip) painter.text(slipFont, slip.toUpperCase(), x, y - 28, SLIP_COLOURS[slip], 'centre');
}

/** Until the first note, each lane shows which of the chart's keys it plays. */
export function drawKeyOrder(
  painter: Painter,
  field: Field,
  { order: { chart }, chartUs, lanes }: Moment,
): void {
  const keyOrder = chart.keyOrders[field.side];
  if (!keyOrder || chartUs > (chart.notes[0]?.timeUs ?? 0) - KEY_ORDER_GONE_US) return;

  for (const { lane, x, width } of field.lanes) {
    const key = keyOrder.charAt(columnOf(lane));
    if (key === '') continue;
    const y = lanes.judgeY - KEY_ORDER_HEIGHT;
    painter.rect(x, y - 8, width, 36, LANE_COLOURS[Number(key) % 2 === 1 ? 'white' : 'black']);
    painter.text(painter.fonts.value, key, x + width / 2, y, PALETTE.night, 'centre');
  }
}

/** The words across the field before the first note and after the last. */
export function drawBanner(painter: Painter, moment: Moment): void {
  const { order, layout, engine, feedback, chartUs } = moment;
  const { x, width } = layout.span;
  const say = (text: string, colour: number, alpha: number): void => {
    painter.rect(x, BANNER_Y - 14, width, 72, BLACK, 0.75 * alpha);
    painter.rect(x, BANNER_Y - 14, width, 2, colour, alpha);
    painter.rect(x, BANNER_Y + 56, width, 2, colour, alpha);
    painter.text(painter.fonts.headline, text, x + width / 2, BANNER_Y, colour, 'centre', alpha);
  };

  const readyLeftUs = order.startUs + READY_US - chartUs;
  // The notes are to be seen while it is held, and a replay begins again at every step.
  if (readyLeftUs > 0 && !order.isHeld && !order.isReplay)
    say('READY', PALETTE.text, Math.min(1, readyLeftUs / BANNER_IN_US));
  // A few measures cannot fill a gauge, so practice has no verdict.
  if (!engine.isDecided || order.setup.options.stretch) return;

  const alpha = Math.min(1, feedback.progress(feedback.decidedAtUs, BANNER_IN_US));
  if (engine.lamp === 'full-combo') say('FULL COMBO', PALETTE.cyan, alpha);
  else if (engine.lamp === 'failed') say('FAILED', PALETTE.red, alpha);
  else say('CLEAR', PALETTE.green, alpha);
}
