import {
  parseLine,
  type Stroke,
  TICKS_PER_BAR,
  TICKS_PER_BEAT,
  TICKS_PER_SIXTEENTH,
} from './notation.ts';

export interface Score {
  readonly bpm: number;
  /** How late every second sixteenth falls; 4 makes triplets. */
  readonly swingTicks: number;
  /** In playing order. */
  readonly sections: Readonly<Record<string, Section>>;
}

export interface Section {
  readonly bars: number;
  /** A new tempo, from here on. */
  readonly bpm?: number;
  /** Time stands still for this long once the first beat has sounded. */
  readonly stopBeats?: number;
  /** A line of notation for each part that plays. */
  readonly lines: Readonly<Record<string, string>>;
}

/** A section at its place in the song. */
export interface Passage extends Required<Section> {
  readonly name: string;
  readonly startTick: number;
  readonly startSeconds: number;
}

/** A stroke at its place in the song, with swing applied. */
export interface PlayedStroke extends Stroke {
  readonly part: string;
  readonly passage: Passage;
  /** Where it is written: from the start of its section, before swing. */
  readonly writtenTick: number;
  readonly startSeconds: number;
  readonly lengthSeconds: number;
}

/** Gives the first notes time to scroll in. */
const LEAD_IN = { bars: 1, lines: {} };

export function passagesOf(score: Score): Passage[] {
  const passages: Passage[] = [];
  let { bpm } = score;
  let startTick = 0;
  let startSeconds = 0;

  for (const [name, section] of Object.entries<Section>({ leadIn: LEAD_IN, ...score.sections })) {
    bpm = section.bpm ?? bpm;
    const passage = { stopBeats: 0, ...section, name, bpm, startTick, startSeconds };
    passages.push(passage);

    startTick += section.bars * TICKS_PER_BAR;
    startSeconds = secondsAt(passage, startTick);
  }
  return passages;
}

export function secondsAt(passage: Passage, tick: number): number {
  const beats = (tick - passage.startTick) / TICKS_PER_BEAT;
  const stoppedBeats = beats > 0 ? passage.stopBeats : 0;
  return passage.startSeconds + ((beats + stoppedBeats) * 60) / passage.bpm;
}

/** Every stroke of the song, in order of time. */
export function arrange(score: Score): PlayedStroke[] {
  const strokes = passagesOf(score).flatMap((passage) =>
    Object.entries(passage.lines).flatMap(([part, line]) =>
      parseLine(line, passage.bars).map((stroke) => ({
        ...stroke,
        ...placed(stroke, passage, score.swingTicks),
        part,
      })),
    ),
  );
  return strokes.sort((a, b) => a.tick - b.tick);
}

function placed(
  stroke: Stroke,
  passage: Passage,
  swingTicks: number,
): Omit<PlayedStroke, keyof Stroke | 'part'> & Pick<Stroke, 'tick'> {
  const isOffSixteenth = stroke.tick % (2 * TICKS_PER_SIXTEENTH) === TICKS_PER_SIXTEENTH;
  const tick = passage.startTick + stroke.tick + (isOffSixteenth ? swingTicks : 0);

  return {
    passage,
    tick,
    writtenTick: stroke.tick,
    startSeconds: secondsAt(passage, tick),
    lengthSeconds: ((stroke.lengthTicks / TICKS_PER_BEAT) * 60) / passage.bpm,
  };
}
