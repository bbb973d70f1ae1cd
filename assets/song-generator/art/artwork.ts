import { passagesOf, type Score } from '../score/arrangement.ts';
import { TICKS_PER_BAR, TICKS_PER_BEAT } from '../score/notation.ts';
import type { Canvas } from './canvas.ts';

export const STAGE_FILE = 'stage.png';
export const MISS_FILE = 'miss.png';

/** An animation that repeats in time with the music. */
export interface Loop {
  readonly name: string;
  readonly frames: number;
  readonly beats: number;
  /** `phase` runs from 0 up to 1 over the loop. */
  readonly draw: (canvas: Canvas, phase: number) => void;
}

/** What the two layers show. Whatever an overlay leaves black is transparent. */
export interface Shot {
  readonly base: Loop;
  readonly overlay: Loop;
}

export interface Artwork {
  /** By section. A shot lasts until the next section that has one. */
  readonly shots: { readonly leadIn: Shot } & Readonly<Record<string, Shot>>;
  readonly drawCover: (canvas: Canvas) => void;
}

export const NO_OVERLAY: Loop = { name: 'clear', frames: 1, beats: 4, draw: () => undefined };

export interface FrameCue {
  readonly tick: number;
  readonly layer: keyof Shot;
  readonly file: string;
}

export function frameFile(loop: Loop, frame: number): string {
  return `bga-${loop.name}-${frame}.png`;
}

/** Every change of picture in the song. */
export function storyboardOf({ shots }: Artwork, score: Score): FrameCue[] {
  let shot = shots.leadIn;

  return passagesOf(score).flatMap(({ name, startTick, bars }) => {
    shot = shots[name] ?? shot;

    return (['base', 'overlay'] as const).flatMap((layer) => {
      const loop = shot[layer];
      const frameTicks = (loop.beats * TICKS_PER_BEAT) / loop.frames;
      return Array.from({ length: (bars * TICKS_PER_BAR) / frameTicks }, (_, index) => ({
        tick: startTick + index * frameTicks,
        layer,
        file: frameFile(loop, index % loop.frames),
      }));
    });
  });
}
