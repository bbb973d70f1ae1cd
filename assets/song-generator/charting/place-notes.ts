import type { Lane } from '../../../app/rules/chart/lanes.ts';
import type { Cue } from '../audio/keysounds.ts';
import { secondsAt } from '../score/arrangement.ts';
import { parseLine, TICKS_PER_BAR, TICKS_PER_BEAT } from '../score/notation.ts';
import type { Assignment, ChartPlan } from './chart-plan.ts';
import { finger, shapesOf, type Step } from './fingering.ts';
import { fits, type Limits, type Press } from './playability.ts';

/** A cue that the player plays. */
export interface PlacedNote extends Press {
  readonly cue: Cue;
  /** Null unless it is a long note. */
  readonly endTick: number | null;
}

/** Cues of one part that start together, from low to high. */
type Chord = readonly Cue[];

/** Each phrase is fingered by itself, so one that returns gets the same pattern. */
const PHRASE_TICKS = 2 * TICKS_PER_BAR;
/** A long note ends an eighth early, to free the finger for the next note. */
const RELEASE_TICKS = TICKS_PER_BEAT / 2;

export function placeNotes(cues: readonly Cue[], plan: ChartPlan, limits: Limits): PlacedNote[] {
  const placed: PlacedNote[] = [];

  for (const [section, assignments] of Object.entries(plan.sections)) {
    for (const assignment of assignments) {
      const taken = new Set(placed.map((note) => note.cue));
      const free = cues.filter((cue) => cue.passage.name === section && !taken.has(cue));
      const chords = selectChords(free, assignment);
      if (chords.length === 0) throw new Error(`No "${assignment.part}" to play in "${section}".`);

      const scale = [...new Set(chords.map(pitchOf))].sort((a, b) => a - b);
      const phrases = runsOf(chords, ([cue]) => Math.floor(cue!.writtenTick / PHRASE_TICKS));
      for (const phrase of phrases) {
        placed.push(...placePhrase(phrase, { assignment, scale, placed, limits }));
      }
    }
  }
  return placed;
}

function selectChords(cues: readonly Cue[], { part, on, voices = 1 }: Assignment): Chord[] {
  let selected = cues.filter((cue) => cue.part === part);

  if (on !== undefined && selected[0] !== undefined) {
    const hits = new Set(parseLine(on, selected[0].passage.bars).map((hit) => hit.tick));
    selected = selected.filter((cue) => hits.has(cue.writtenTick));
  }
  return runsOf(selected, (cue) => cue.tick).map((chord) => chord.slice(-voices));
}

interface Setting {
  readonly assignment: Assignment;
  /** The pitches that the assignment plays in this section, from low to high. */
  readonly scale: readonly number[];
  readonly placed: readonly PlacedNote[];
  readonly limits: Limits;
}

function placePhrase(phrase: readonly Chord[], setting: Setting): PlacedNote[] {
  const { assignment, scale, placed, limits } = setting;
  const { lanes, holdBeats = Infinity } = assignment;
  const notesOf = (chord: Chord, shape: readonly Lane[]): PlacedNote[] =>
    shape.map((lane, voice) => ({ ...timingOf(chord[voice]!, holdBeats), lane }));

  const steps = phrase.map((chord): Step => {
    const height = scale.length > 1 ? scale.indexOf(pitchOf(chord)) / (scale.length - 1) : 0.5;
    return {
      ...timingOf(chord[0]!, holdBeats),
      pitch: pitchOf(chord),
      idealLane: lanes[0]! + height * (lanes.at(-1)! - lanes[0]!),
      shapes: shapesOf(lanes, chord.length).filter((shape) =>
        fits(notesOf(chord, shape), placed, limits),
      ),
    };
  });

  const shapes = finger(steps, limits.repeatSeconds);
  return phrase.flatMap((chord, index) => notesOf(chord, shapes[index]!));
}

function timingOf(cue: Cue, holdBeats: number): Omit<PlacedNote, 'lane'> {
  const isLong = cue.lengthTicks >= holdBeats * TICKS_PER_BEAT;
  const endTick = isLong ? cue.tick + cue.lengthTicks - RELEASE_TICKS : null;
  const endSeconds = secondsAt(cue.passage, endTick ?? cue.tick);
  return { cue, endTick, startSeconds: cue.startSeconds, endSeconds };
}

/** The top note; all drums count as one pitch. */
function pitchOf(chord: Chord): number {
  return chord.at(-1)?.pitches.at(-1) ?? 0;
}

/** Splits a list wherever the key changes. */
function runsOf<Item>(items: readonly Item[], keyOf: (item: Item) => number): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run !== undefined && keyOf(run[0]!) === keyOf(item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}
