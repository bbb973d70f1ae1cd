import { STAGE_HEIGHT } from '../gpu/materials.ts';
import { PALETTE } from '../palette.ts';
import type { Scene } from '../scene.ts';

const NOTES = 200;
const LANES = 8;
const NOTE = { width: 60, height: 12 };
const FIELD = { leftShare: 0.08, y: 210, height: STAGE_HEIGHT - 350 };
const FALL_US = 1_200_000;
/** Spreads any number of notes evenly, with no pattern to be seen. */
const GOLDEN_RATIO = 0.618034;

/** As many notes as a dense chart shows, for the buffer test to compete with. */
export const fallingNotes: Scene = {
  draw({ live: painter }, { shownUs }) {
    const { width, height } = NOTE;
    const left = painter.stageWidth * FIELD.leftShare;

    for (let note = 0; note < NOTES; note++) {
      const lane = note % LANES;
      const fall = (note * GOLDEN_RATIO + shownUs / FALL_US) % 1;
      const colour = lane === 0 ? PALETTE.red : lane % 2 === 0 ? PALETTE.blue : PALETTE.dim;
      const [x, y] = [left + lane * (width + 2), FIELD.y + fall * FIELD.height];
      painter.sprite(painter.art.note, x, y, width, height, colour);
    }
  },
};
