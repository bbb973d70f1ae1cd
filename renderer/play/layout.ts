import {
  laneAt,
  MODES,
  SCRATCH_COLUMN,
  type Lane,
  type Side,
} from '../../app/rules/chart/lanes.ts';
import type { PlayOrder } from '../../app/rules/play/play-order.ts';
import type { Box } from '../gpu/picture-quad.ts';

/** Lanes run from the top of the stage down to here. LIFT draws a judge line higher up. */
export const JUDGE_Y = 520;

const LANE_WIDTHS = { scratch: 64, white: 38, black: 30 } as const;
export type LaneKind = keyof typeof LANE_WIDTHS;

const LANE_GAP = 2;
const FIELD_WIDTH = 320;
const DOUBLE_GAP = 28;

export interface LaneBox {
  readonly lane: Lane;
  readonly kind: LaneKind;
  readonly x: number;
  readonly width: number;
  /** Five-key charts leave two lanes shuttered. */
  readonly isUsed: boolean;
}

export interface Field {
  readonly side: Side;
  readonly x: number;
  readonly width: number;
  readonly lanes: readonly LaneBox[];
}

export interface Layout {
  readonly fields: readonly Field[];
  /** From the first field's left edge to the last one's right. */
  readonly span: { readonly x: number; readonly width: number };
  readonly title: Box;
  readonly bga: Box;
  readonly tempo: Box;
  readonly scores: Box;
  /** Null where there is no room. The loading screen shows the controls too. */
  readonly help: Box | null;
}

type Rectangle = readonly [x: number, y: number, width: number, height: number];

interface Arrangement extends Record<'title' | 'bga' | 'tempo' | 'scores', Rectangle> {
  readonly fieldX: number;
  readonly help?: Rectangle;
}

type Style = 'single' | 'double' | 'versus';

/** A player on the right gets the mirror image, so what two players share is in the middle. */
const WIDE: Readonly<Record<Style, Arrangement>> = {
  single: {
    fieldX: 48,
    title: [416, 16, 512, 64],
    bga: [416, 92, 512, 512],
    tempo: [416, 624, 512, 76],
    scores: [964, 92, 276, 512],
    help: [964, 634, 276, 66],
  },
  double: {
    fieldX: 306,
    title: [20, 16, 256, 64],
    bga: [20, 92, 256, 256],
    tempo: [20, 368, 256, 76],
    scores: [1004, 92, 256, 512],
    help: [1004, 634, 256, 66],
  },
  versus: {
    fieldX: 16,
    title: [352, 16, 576, 64],
    bga: [528, 92, 224, 224],
    tempo: [352, 624, 576, 76],
    scores: [352, 92, 164, 512],
  },
};

const NARROW: Readonly<Record<Style, Arrangement>> = {
  single: {
    fieldX: 28,
    title: [376, 16, 560, 64],
    bga: [376, 92, 344, 344],
    tempo: [376, 456, 344, 76],
    scores: [740, 92, 200, 512],
    help: [376, 556, 344, 66],
  },
  double: {
    fieldX: 20,
    title: [712, 4, 232, 64],
    bga: [752, 72, 152, 152],
    tempo: [712, 232, 232, 76],
    scores: [712, 316, 232, 392],
  },
  versus: {
    fieldX: 6,
    title: [338, 4, 284, 64],
    bga: [404, 72, 152, 152],
    tempo: [338, 232, 284, 76],
    scores: [338, 316, 138, 392],
  },
};

export function layoutOf(stageWidth: number, { chart, setup, controls }: PlayOrder): Layout {
  const { sides, keysPerSide } = MODES[chart.info.mode];
  const style = sides === 2 ? 'double' : controls === null ? 'single' : 'versus';
  const arrangement = (stageWidth > 960 ? WIDE : NARROW)[style];
  const isMirrored = sides === 1 && setup.options.side === 'right';

  const place = ([x, y, width, height]: Rectangle): Box => ({
    x: isMirrored ? stageWidth - x - width : x,
    y,
    width,
    height,
  });
  const span = place([arrangement.fieldX, 0, sides * FIELD_WIDTH + (sides - 1) * DOUBLE_GAP, 0]);

  const fields = [fieldAt(span.x, 0, isMirrored, keysPerSide)];
  if (sides === 2) fields.push(fieldAt(span.x + FIELD_WIDTH + DOUBLE_GAP, 1, true, keysPerSide));

  const { title, bga, tempo, scores, help } = arrangement;
  return {
    fields,
    span,
    title: place(title),
    bga: place(bga),
    tempo: place(tempo),
    scores: place(scores),
    help: help ? place(help) : null,
  };
}

/** A single's field on its own, from x = 0. */
export function singleFieldOf({ chart, setup }: Pick<PlayOrder, 'chart' | 'setup'>): Field {
  return fieldAt(0, 0, setup.options.side === 'right', MODES[chart.info.mode].keysPerSide);
}

function fieldAt(fieldX: number, side: Side, isScratchRight: boolean, keyCount: number): Field {
  const keys = [0, 1, 2, 3, 4, 5, 6];
  const columns = isScratchRight ? [...keys, SCRATCH_COLUMN] : [SCRATCH_COLUMN, ...keys];

  let nextX = fieldX;
  const lanes = columns.map((column): LaneBox => {
    const keyKind = column % 2 === 0 ? 'white' : 'black';
    const kind = column === SCRATCH_COLUMN ? 'scratch' : keyKind;
    const [x, width] = [nextX, LANE_WIDTHS[kind]];
    nextX += width + LANE_GAP;
    return {
      lane: laneAt(side, column),
      kind,
      x,
      width,
      isUsed: kind === 'scratch' || column < keyCount,
    };
  });
  return { side, x: fieldX, width: FIELD_WIDTH, lanes };
}
