import type { Painter } from '../gpu/painter.ts';
import { PALETTE, WHITE } from '../palette.ts';
import { JUDGE_Y, LANE_GAP, type Field, type LaneBox } from './layout.ts';
import type { Moment } from './moment.ts';

export const LANE_COLOURS = {
  white: PALETTE.text,
  black: PALETTE.blue,
  scratch: PALETTE.red,
} as const;

const LANE_FLOORS = { white: 0x0c0f1a, black: 0x020308, scratch: 0x020308 } as const;
const KEY_COLOURS = { white: 0x59658c, black: 0x222c52 } as const;

const RAIL_WIDTH = 3;
const BEAM_HEIGHT = 300;
const BEAM_FADE_US = 130_000;
const DECK_HEIGHT = 84;

/** What lies under the notes: lanes, rails, and the beams of pressed keys. */
export function drawLanes(painter: Painter, field: Field, moment: Moment): void {
  for (const lane of field.lanes) {
    const { x, width, kind, isUsed } = lane;
    painter.rect(x, 0, width, JUDGE_Y, isUsed ? LANE_FLOORS[kind] : PALETTE.panel);
    if (x > field.x) painter.rect(x - LANE_GAP, 0, LANE_GAP, JUDGE_Y, PALETTE.line, 0.55);

    const light = isUsed ? lightOf(lane, moment) : 0;
    if (light === 0) continue;
    const beamWidth = width * (0.4 + 0.6 * light);
    const beamX = x + (width - beamWidth) / 2;
    painter.beam(
      beamX,
      JUDGE_Y - BEAM_HEIGHT,
      beamWidth,
      BEAM_HEIGHT,
      LANE_COLOURS[kind],
      0.45 * light,
    );
  }

  painter.beam(field.x, JUDGE_Y - 44, field.width, 44, PALETTE.blue, 0.1 + 0.28 * moment.pulse);
  for (const x of [field.x - RAIL_WIDTH, field.x + field.width]) {
    painter.rect(x, 0, RAIL_WIDTH, JUDGE_Y, PALETTE.line);
    painter.beam(x, 0, RAIL_WIDTH, JUDGE_Y, PALETTE.cyan, 0.55 + 0.45 * moment.pulse);
  }
  painter.rect(field.x, JUDGE_Y - 4, field.width, 4, PALETTE.red);
}

/** What lies over them: the keys and the turntable, which hide the notes that have gone past. */
export function drawDeck(painter: Painter, field: Field, moment: Moment): void {
  const [x, width] = [field.x - RAIL_WIDTH, field.width + 2 * RAIL_WIDTH];
  painter.rect(x, JUDGE_Y, width, DECK_HEIGHT, PALETTE.panel);
  painter.rect(x, JUDGE_Y, width, 2, PALETTE.line);

  for (const lane of field.lanes) {
    const light = lightOf(lane, moment);
    const centreX = lane.x + lane.width / 2;

    if (lane.kind === 'scratch') {
      const centreY = JUDGE_Y + DECK_HEIGHT / 2;
      const radians = moment.feedback.lanes[lane.lane]?.platterRadians ?? 0;
      painter.turned(painter.art.platter, centreX, centreY, radians);
      if (light > 0) painter.glow(painter.art.ring, centreX, centreY, 74, 74, PALETTE.red, light);
      continue;
    }

    const { key } = painter.art;
    const keyX = centreX - key.width / 2;
    const keyY = JUDGE_Y + (lane.kind === 'white' ? 41 : 8);
    painter.sprite(
      key,
      keyX,
      keyY,
      key.width,
      key.height,
      KEY_COLOURS[lane.kind],
      lane.isUsed ? 1 : 0.3,
    );
    if (light === 0) continue;
    painter.sprite(
      key,
      keyX,
      keyY,
      key.width,
      key.height,
      lane.kind === 'white' ? WHITE : PALETTE.cyan,
      light,
    );
    painter.glow(
      painter.art.glow,
      centreX,
      keyY + key.height / 2,
      76,
      76,
      PALETTE.cyan,
      0.5 * light,
    );
  }
}

/** 1 while the key is down, fading to 0 after. */
function lightOf({ lane }: LaneBox, { feedback }: Moment): number {
  return Math.max(
    0,
    1 - feedback.progress(feedback.lanes[lane]?.downAtUs ?? -Infinity, BEAM_FADE_US),
  );
}
