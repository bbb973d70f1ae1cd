import { BEAT_US } from '../../app/screens/operator/sync/calibration.ts';
import { STAGE_HEIGHT } from '../gpu/materials.ts';
import type { Scene } from '../gpu/scene.ts';
import { tr } from '../language/translate.ts';
import { BLACK, PALETTE, WHITE } from '../theme/palette.ts';

const BAR_COLOURS = [
  0xffffff, 0xffff00, 0x00ffff, 0x00ff00, 0xff00ff, 0xff0000, 0x0000ff, 0x000000,
];
const RAMP_COLOURS = [0xff0000, 0x00ff00, 0x0000ff, 0xffffff];
const RAMP_STEPS = 16;

export const colourBars: Scene = {
  draw({ live: painter }) {
    const barWidth = painter.stageWidth / BAR_COLOURS.length;
    const stepWidth = painter.stageWidth / RAMP_STEPS;
    painter.rect(0, 0, painter.stageWidth, STAGE_HEIGHT, BLACK);
    BAR_COLOURS.forEach((colour, bar) => painter.rect(bar * barWidth, 0, barWidth, 396, colour));

    RAMP_COLOURS.forEach((colour, row) => {
      for (let step = 0; step < RAMP_STEPS; step++) {
        painter.rect(
          step * stepWidth,
          396 + row * 60,
          stepWidth,
          60,
          colour,
          step / (RAMP_STEPS - 1),
        );
      }
    });
  },
};

const GRID_PITCH = 40;
const CIRCLE_DOTS = 720;
const CIRCLE_RADIUS = 280;

export const grid: Scene = {
  draw({ live: painter }) {
    const width = painter.stageWidth;
    painter.rect(0, 0, width, STAGE_HEIGHT, BLACK);
    for (let x = GRID_PITCH; x < width; x += GRID_PITCH)
      painter.rect(x, 0, 1, STAGE_HEIGHT, WHITE, 0.7);
    for (let y = GRID_PITCH; y < STAGE_HEIGHT; y += GRID_PITCH)
      painter.rect(0, y, width, 1, WHITE, 0.7);

    for (let dot = 0; dot < CIRCLE_DOTS; dot++) {
      const radians = (2 * Math.PI * dot) / CIRCLE_DOTS;
      const x = width / 2 + CIRCLE_RADIUS * Math.cos(radians);
      painter.rect(
        x - 1,
        STAGE_HEIGHT / 2 + CIRCLE_RADIUS * Math.sin(radians) - 1,
        3,
        3,
        PALETTE.green,
      );
    }
    painter.outline({ x: 0, y: 0, width, height: STAGE_HEIGHT }, 3, 0xff0000);
  },
};

/** Red and cyan by turns blend to grey, so a dropped or repeated frame shows as a flash of colour. */
export function vSyncTest(): Scene {
  let isRed = false;
  return {
    draw({ live: painter }) {
      const x = painter.stageWidth / 2;
      isRed = !isRed;
      painter.text(painter.fonts.headline, 'VSYNC', x, 300, isRed ? 0xff0000 : 0x00ffff, 'centre');
      painter.text(
        painter.fonts.value,
        tr`Grey is good. Colour is a dropped or repeated frame.`,
        x,
        390,
        PALETTE.dim,
        'centre',
      );
    },
  };
}

const BLOCK_SIZE = 120;
const BLOCK_UNITS_PER_US = 200 / 1e6;

export const responseTest: Scene = {
  draw({ live: painter }, { shownUs }) {
    const x = ((shownUs * BLOCK_UNITS_PER_US) % (painter.stageWidth + BLOCK_SIZE)) - BLOCK_SIZE;
    const { solid } = painter.art;
    painter.rect(0, 160, painter.stageWidth, 200, BLACK);
    painter.rect(0, 360, painter.stageWidth, 200, WHITE);
    painter.sprite(solid, x, 200, BLOCK_SIZE, BLOCK_SIZE, WHITE);
    painter.sprite(solid, x, 400, BLOCK_SIZE, BLOCK_SIZE, BLACK);
  },
};

const LANE = { y: 190, width: 160, height: 310 };

/** A note reaches the line on every beat. */
export const pictureMetronome: Scene = {
  draw({ live: painter }, { shownUs }) {
    const x = (painter.stageWidth - LANE.width) / 2;
    const lineY = LANE.y + LANE.height;
    const progress = (shownUs % BEAT_US) / BEAT_US;

    painter.rect(x, LANE.y, LANE.width, LANE.height, BLACK);
    painter.outline({ ...LANE, x }, 1, PALETTE.line);
    painter.rect(x, lineY - 4, LANE.width, 4, PALETTE.red);
    painter.sprite(painter.art.solid, x, LANE.y + (LANE.height - 12) * progress, LANE.width, 12);
  },
};
