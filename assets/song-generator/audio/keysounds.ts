import type { Instrument } from '../instruments/instrument.ts';
import { arrange, type PlayedStroke, type Score } from '../score/arrangement.ts';
import type { Pitch } from '../score/pitch.ts';
import type { Effect } from '../synth/effects.ts';

/** How one part of a score sounds. */
export interface Player {
  readonly instrument: Instrument;
  /** The loudness of each of its sounds, relative to the other parts. */
  readonly levelDb: number;
  readonly effects?: readonly Effect[];
  /** The written length shapes the sound. Otherwise all lengths share one file. */
  readonly sustains?: boolean;
  /** A chord is one sound on one key. Otherwise each of its notes is. */
  readonly blockChords?: boolean;
}

export const HELD_CHORDS = { sustains: true, blockChords: true };

export type Band = Readonly<Record<string, Player>>;

/** One sound file, and one `#WAV` id. */
export interface Keysound {
  readonly file: string;
  readonly player: Player;
  readonly pitches: readonly Pitch[];
  /** 0 unless the player sustains. */
  readonly heldMs: number;
  readonly soft: boolean;
}

/** One start of one keysound: a note if a chart gives it to the player, or else background. */
export interface Cue extends PlayedStroke {
  readonly sound: Keysound;
}

/** The whole song as cues in order of time. Cues that sound alike share their `Keysound`. */
export function cuesOf(score: Score, band: Band): Cue[] {
  const sounds = new Map<string, Keysound>();

  return arrange(score).flatMap((stroke) => {
    const player = band[stroke.part];
    if (player === undefined) throw new Error(`Nobody in the band plays "${stroke.part}".`);

    const isSplit = stroke.pitches.length > 1 && !player.blockChords;
    const voices = isSplit ? stroke.pitches.map((pitch) => [pitch]) : [stroke.pitches];

    return voices.map((pitches) => {
      const described = describe({ ...stroke, pitches }, player);
      const sound = sounds.get(described.file) ?? described;
      sounds.set(sound.file, sound);
      return { ...stroke, pitches, sound };
    });
  });
}

function describe({ part, pitches, lengthSeconds, soft }: PlayedStroke, player: Player): Keysound {
  const heldMs = player.sustains ? Math.round(lengthSeconds * 1000) : 0;
  const traits = [...(heldMs > 0 ? [`${heldMs}ms`] : []), ...(soft ? ['soft'] : [])];
  const file = `${[part.toLowerCase(), ...pitches, ...traits].join('-')}.ogg`;
  return { file, player, pitches, heldMs, soft };
}

export function soundsOf(cues: readonly Cue[]): Keysound[] {
  return [...new Set(cues.map((cue) => cue.sound))];
}
