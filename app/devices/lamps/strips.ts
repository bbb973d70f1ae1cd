// What a strip of LEDs shows.
import { clamp } from '../../clamp.ts';
import { wrapIndex } from '../../cycle.ts';
import type { Side } from '../../rules/chart/lanes.ts';
import type { InputValue } from '../../rules/play/input-log.ts';
import type { Grade } from '../../rules/rule-sets/grade.ts';
import { keyInputs, turntableInput, type CabinetInput } from '../input/cabinet-input.ts';

export const STRIP_ROLES = ['beat', 'gauge', 'judgement', 'p1-keys', 'p2-keys'] as const;
export type StripRole = (typeof STRIP_ROLES)[number];

/** How the first player's song is going. */
export interface PlayMoment {
  readonly beat: number;
  /** Both from 0 to 1. A gauge that is only survived has no clear zone. */
  readonly gauge: number;
  readonly clearFrom: number;
  readonly judgement: { readonly grade: Grade; readonly atUs: number } | null;
}

export interface StripMoment {
  readonly nowUs: number;
  /** Without those that a PIN hides. */
  readonly inputs: Readonly<Partial<Record<CabinetInput, InputValue>>>;
  readonly play: PlayMoment | null;
}

const [RED, GREEN, BLUE, WHITE, CYAN, YELLOW, VIOLET] = [
  0xff0000, 0x00ff00, 0x0040ff, 0xffffff, 0x00ffff, 0xffc000, 0xc000ff,
];
const BEAT_COLOURS = [BLUE, GREEN, YELLOW, RED];
const GRADE_COLOURS: Readonly<Record<Grade, number>> = {
  pgreat: CYAN,
  great: YELLOW,
  good: GREEN,
  bad: VIOLET,
  poor: RED,
  emptyPoor: RED,
};
const JUDGEMENT_FADE_US = 400_000;
/** So that a strip at rest is seen to be working. */
const RESTING_LEVEL = 0.08;

/** RGB and a level, for a place from 0 to 1 along the strip. */
type Painter = (place: number) => readonly [colour: number, level: number];

function keysPainter(side: Side, { inputs }: StripMoment): Painter {
  const keys = keyInputs(side).map((input, at) => [input, at % 2 === 0 ? WHITE : BLUE] as const);
  const turntable = [turntableInput(side), RED] as const;
  const lanes = side === 0 ? [turntable, ...keys] : [...keys, turntable];
  return (place) => {
    const [input, colour] = lanes[Math.floor(place * lanes.length)] ?? turntable;
    return [colour, inputs[input] ? 1 : RESTING_LEVEL];
  };
}

function painterOf(role: StripRole, moment: StripMoment): Painter {
  const { nowUs, play } = moment;
  if (role === 'p1-keys' || role === 'p2-keys')
    return keysPainter(role === 'p1-keys' ? 0 : 1, moment);
  if (!play) return () => [BLUE, RESTING_LEVEL];

  const { beat, gauge, clearFrom, judgement } = play;
  switch (role) {
    case 'beat': {
      const count = Math.floor(beat);
      return () => [
        BEAT_COLOURS[wrapIndex(count, 0, BEAT_COLOURS.length)] ?? BLUE,
        1 - (beat - count),
      ];
    }
    case 'gauge':
      return (place) => [place < clearFrom ? CYAN : RED, Number(place < gauge)];
    case 'judgement':
      return () =>
        judgement
          ? [
              GRADE_COLOURS[judgement.grade],
              clamp(1 - (nowUs - judgement.atUs) / JUDGEMENT_FADE_US, 0, 1),
            ]
          : [0, 0];
  }
}

function paint(ledCount: number, isReversed: boolean, painter: Painter): Uint8Array {
  const pixels = new Uint8Array(3 * ledCount);
  for (let led = 0; led < ledCount; led++) {
    const [colour, level] = painter(((isReversed ? ledCount - 1 - led : led) + 0.5) / ledCount);
    for (let channel = 0; channel < 3; channel++)
      pixels[3 * led + channel] = Math.round(((colour >> (16 - 8 * channel)) & 255) * level);
  }
  return pixels;
}

interface StripShape {
  readonly ledCount: number;
  readonly role: StripRole;
  readonly isReversed: boolean;
}

/** Red, green and blue for each LED. */
export function stripPixels(
  { ledCount, role, isReversed }: StripShape,
  moment: StripMoment,
): Uint8Array {
  return paint(ledCount, isReversed, painterOf(role, moment));
}

/** Thirds of red, green and blue, which show its direction, length and order of colours. */
export function testPixels({ ledCount, isReversed }: StripShape): Uint8Array {
  return paint(ledCount, isReversed, (place) => [0xff0000 >> (8 * Math.floor(3 * place)), 0.5]);
}
