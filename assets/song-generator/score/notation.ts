import { parsePitch, type Pitch } from './pitch.ts';

/** Every bar is in 4/4. This is also the unit of a BMS stop. */
export const TICKS_PER_BAR = 192;
export const TICKS_PER_BEAT = TICKS_PER_BAR / 4;
export const TICKS_PER_SIXTEENTH = TICKS_PER_BAR / 16;

/** A drum hit, a note or a chord, as written. */
export interface Stroke {
  readonly tick: number;
  readonly lengthTicks: number;
  /** From low to high; empty for a drum. */
  readonly pitches: readonly Pitch[];
  readonly soft: boolean;
}

const REST = '.';
const TIE = '-';
const HIT = 'x';
const SOFT_HIT = 'o';
const DRUM_BAR = /^[xo.-]+$/;

/**
 * Reads a line of music, repeated to fill `barCount` bars. Bars are separated by `|` and divided
 * evenly among their steps. A step is a rest (`.`), a tie (`-`), a note (`f#4`), a chord
 * (`d4+f#4+a4`) or a drum hit (`x`, softly `o`). Drum bars need no spaces.
 */
export function parseLine(line: string, barCount: number): Stroke[] {
  const written = line.split('|').map(stepsOf);
  if (barCount % written.length !== 0) {
    throw new Error(`${written.length} bars do not fill ${barCount}: ${line}`);
  }

  const strokes: Stroke[] = [];
  for (let bar = 0; bar < barCount; bar++) {
    const steps = written[bar % written.length]!;
    const stepTicks = TICKS_PER_BAR / steps.length;

    steps.forEach((step, index) => {
      const tick = bar * TICKS_PER_BAR + index * stepTicks;
      if (step === TIE) strokes.push(tied(strokes.pop(), tick, stepTicks));
      else if (step !== REST) strokes.push(struck(step, tick, stepTicks));
    });
  }
  return strokes;
}

function stepsOf(bar: string): string[] {
  const text = bar.trim();
  const steps = text.split(DRUM_BAR.test(text) ? '' : /\s+/);
  if (TICKS_PER_BAR % steps.length !== 0) {
    throw new Error(`A bar cannot have ${steps.length} steps: ${text}`);
  }
  return steps;
}

function struck(step: string, tick: number, lengthTicks: number): Stroke {
  const isDrum = step === HIT || step === SOFT_HIT;
  const pitches = isDrum ? [] : step.split('+').map(parsePitch);
  return { tick, lengthTicks, pitches: pitches.sort((a, b) => a - b), soft: step === SOFT_HIT };
}

function tied(stroke: Stroke | undefined, tick: number, stepTicks: number): Stroke {
  if (stroke === undefined || stroke.tick + stroke.lengthTicks !== tick) {
    throw new Error(`The tie in bar ${Math.floor(tick / TICKS_PER_BAR) + 1} follows no note.`);
  }
  return { ...stroke, lengthTicks: stroke.lengthTicks + stepTicks };
}

/** Joins bars, or runs of bars, into one line. */
export function bars(...runs: string[]): string {
  return runs.join(' | ');
}

export function times(count: number, run: string): string {
  return bars(...Array<string>(count).fill(run));
}

export function rest(barCount: number): string {
  return times(barCount, REST);
}

/**
 * Plays a figure once over each chord. A voicing is note names separated by spaces; in the figure,
 * a digit picks one of them, counting from 1, and `*` strikes them all.
 */
export function over<Voicing extends string>(
  chords: readonly Readonly<Record<Voicing, string>>[],
  voicing: Voicing,
  figure: string,
): string {
  const runs = chords.map((chord) => {
    const names = chord[voicing].split(' ');
    return figure.replace(/[\d*]/g, (mark) =>
      mark === '*' ? names.join('+') : (names[Number(mark) - 1] ?? mark),
    );
  });
  return bars(...runs);
}
