import type { Painter } from '../gpu/painter.ts';
import { PALETTE, WHITE } from '../theme/palette.ts';
import { JUDGE_Y, type Field, type LaneBox } from './layout.ts';
import type { Moment } from './moment.ts';

export const LANE_COLOURS = {
  white: PALETTE.text,
  black: PALETTE.blue,
  scratch: PALETTE.red,
} as const;

const LANE_FLOORS = { white: 0x0c0f1a, black: 0x020308, scratch: 0x020308 } as const;
const KEY_COLOURS = { white: 0x66739e, black: 0x2c3a6e } as const;
const LIT_KEY_COLOURS = { white: WHITE, black: PALETTE.cyan } as const;

const RAIL_WIDTH = 3;
const DECK_HEIGHT = 84;
const BEAM_HEIGHT = 180;
const BEAM_FADE_US = 110_000;
const PULSE_HEIGHT = 20;

/** The empty field and its dark keys. */
export function drawFieldBackdrop(painter: Painter, field: Field): void {
  const [left, width] = [field.x - RAIL_WIDTH, field.width + 2 * RAIL_WIDTH];
  painter.rect(left, 0, width, JUDGE_Y, PALETTE.line);
  painter.rect(left, JUDGE_Y, width, DECK_HEIGHT, PALETTE.panel);
  painter.outline({ x: left, y: JUDGE_Y, width, height: DECK_HEIGHT }, 1, PALETTE.line);

  for (const x of [left, field.x + field.width])
    painter.beam(x, 0, RAIL_WIDTH, JUDGE_Y, PALETTE.cyan, 0.9);
  painter.rect(field.x, 0, field.width, JUDGE_Y, PALETTE.night, 0.45);

  for (const lane of field.lanes) {
    painter.rect(
      lane.x,
      0,
      lane.width,
      JUDGE_Y,
      lane.isUsed ? LANE_FLOORS[lane.kind] : PALETTE.panel,
    );
    if (lane.kind !== 'scratch')
      drawKey(painter, lane, KEY_COLOURS[lane.kind], lane.isUsed ? 1 : 0.25);
  }
  painter.beam(field.x, JUDGE_Y - 90, field.width, 90, PALETTE.blue, 0.13);
  painter.rect(field.x, JUDGE_Y - 4, field.width, 4, PALETTE.red);
}

/** What the controls and the beat light up, under the notes. */
export function drawLights(
  painter: Painter,
  field: Field,
  { feedback, pulse, lanes: { judgeY } }: Moment,
): void {
  painter.beam(
    field.x,
    judgeY - 4 - PULSE_HEIGHT,
    field.width,
    PULSE_HEIGHT,
    PALETTE.blue,
    0.4 * pulse,
  );

  for (const lane of field.lanes) {
    const state = feedback.lanes[lane.lane];
    if (!state) continue;
    const light = Math.max(0, 1 - feedback.progress(state.downAtUs, BEAM_FADE_US));
    const centreX = lane.x + lane.width / 2;

    if (lane.kind === 'scratch') {
      const centreY = JUDGE_Y + DECK_HEIGHT / 2;
      painter.turned(painter.art.platter, centreX, centreY, state.platterRadians);
      if (light > 0) painter.glow(painter.art.ring, centreX, centreY, 72, 72, PALETTE.red, light);
    } else if (light > 0) {
      drawKey(painter, lane, LIT_KEY_COLOURS[lane.kind], light);
    }

    if (light === 0 || !lane.isUsed) continue;
    const width = lane.width * (0.3 + 0.7 * light);
    painter.beam(
      centreX - width / 2,
      judgeY - BEAM_HEIGHT,
      width,
      BEAM_HEIGHT,
      LANE_COLOURS[lane.kind],
      0.5 * light,
    );
  }
}

/** SUDDEN+, HIDDEN+ and LIFT, over the notes. */
export function drawCovers(painter: Painter, { x, width }: Field, { lanes }: Moment): void {
  const { topY, hiddenY, judgeY } = lanes;
  if (topY > 0) {
    const white = String(Math.round((1000 * topY) / JUDGE_Y));
    painter.rect(x, 0, width, topY, PALETTE.panel);
    painter.rect(x, topY - 3, width, 3, PALETTE.cyan);
    painter.text(painter.fonts.label, white, x + width / 2, topY - 24, PALETTE.text, 'centre');
  }
  if (hiddenY === JUDGE_Y) return;

  painter.rect(x, hiddenY, width, JUDGE_Y - hiddenY, PALETTE.panel);
  if (hiddenY < judgeY) painter.rect(x, hiddenY, width, 3, PALETTE.cyan);
  painter.rect(x, judgeY - 4, width, 4, PALETTE.red);
}

function drawKey(painter: Painter, lane: LaneBox, colour: number, alpha: number): void {
  const { key } = painter.art;
  const x = lane.x + (lane.width - key.width) / 2;
  const y = JUDGE_Y + (lane.kind === 'white' ? 41 : 8);
  painter.sprite(key, x, y, key.width, key.height, colour, alpha);
}
