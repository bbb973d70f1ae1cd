/** A MIDI note number: 60 is middle C. */
export type Pitch = number;

const SCALE = 'c.d.ef.g.a.b';
const ACCIDENTALS: Readonly<Record<string, number>> = { '#': 1, b: -1 };
const CONCERT_A = { pitch: 69, hz: 440 };

/** Reads a name such as `c4`, `f#5` or `bb3`. */
export function parsePitch(name: string): Pitch {
  const [, letter, accidental = '', octave] = /^([a-g])([#b])?(\d)$/.exec(name) ?? [];
  if (letter === undefined) throw new Error(`"${name}" is not a note name.`);

  return (Number(octave) + 1) * 12 + SCALE.indexOf(letter) + (ACCIDENTALS[accidental] ?? 0);
}

export function frequencyOf(pitch: Pitch): number {
  return CONCERT_A.hz * 2 ** ((pitch - CONCERT_A.pitch) / 12);
}
