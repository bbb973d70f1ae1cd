import { LIT_BUTTONS } from '../input/cabinet-input.ts';

export const SPOTLIGHTS = [
  'left.blue',
  'left.green',
  'left.yellow',
  'left.red',
  'right.blue',
  'right.green',
  'right.yellow',
  'right.red',
] as const;

export const LAMPS = [...LIT_BUTTONS, ...SPOTLIGHTS, 'neon'] as const;
export type Lamp = (typeof LAMPS)[number];

/** All that the cabinet shows besides its screen. */
export interface Lights {
  /** From 0 to 1. A lamp that is left out is off. */
  readonly levels: Readonly<Partial<Record<Lamp, number>>>;
  readonly ticker: string;
}

export interface LightOverrides {
  readonly levels: Lights['levels'];
  readonly ticker: string | null;
}

export const DARKNESS: Lights = { levels: {}, ticker: '' };

export const CHANNELS = ['red', 'green', 'blue'] as const;
export type Colour = Readonly<Record<(typeof CHANNELS)[number], number>>;

const WHITE: Colour = { red: 1, green: 1, blue: 1 };
const BLUE: Colour = { red: 0, green: 0.25, blue: 1 };

const COLOURS: Readonly<Record<string, Colour>> = {
  key2: BLUE,
  key4: BLUE,
  key6: BLUE,
  blue: BLUE,
  green: { red: 0, green: 1, blue: 0 },
  yellow: { red: 1, green: 0.75, blue: 0 },
  red: { red: 1, green: 0, blue: 0 },
  neon: { red: 1, green: 0, blue: 0.75 },
};

/** What an RGB lamp shows when it stands for this one. */
export function colourOf(lamp: Lamp): Colour {
  return COLOURS[lamp.slice(lamp.indexOf('.') + 1)] ?? WHITE;
}
