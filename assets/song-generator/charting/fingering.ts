import type { Lane } from '../../../app/rules/chart/lanes.ts';
import { gapSeconds } from './playability.ts';

/** Lanes pressed together, from left to right. The empty shape leaves a step to the background. */
export type Shape = readonly Lane[];

/** A note or chord that needs a shape. */
export interface Step {
  readonly startSeconds: number;
  readonly endSeconds: number;
  readonly pitch: number;
  /** Where the pitch lies among the lanes; it may fall between two. */
  readonly idealLane: number;
  /** The shapes that the rest of the chart leaves free. */
  readonly shapes: readonly Shape[];
}

const COSTS = {
  perLaneFromIdealSquared: 0.35,
  neighbouringKeysInChord: 2.5,
  perLaneOfChordSpan: 0.3,
  samePitchMoves: 2,
  jack: 6,
  newPitchStays: 6,
  againstTheMelody: 8,
  leftOut: 40,
};

/** A pitch that repeats faster than this is shared between two fingers. */
const TRILL_SECONDS = 0.23;

interface Path {
  readonly shapes: readonly Shape[];
  readonly cost: number;
}

/** Chooses the shapes that follow the melody best over a whole phrase (a Viterbi search). */
export function finger(steps: readonly Step[], repeatSeconds: number): readonly Shape[] {
  let paths: Path[] = [{ shapes: [], cost: 0 }];

  for (const step of steps) {
    const before = paths;
    paths = [...step.shapes, []].map((shape) =>
      cheapest(
        before.map((path) => ({
          shapes: [...path.shapes, shape],
          cost: repeatsTooSoon(steps, path, shape, repeatSeconds)
            ? Infinity
            : path.cost + shapeCost(step, shape) + moveCost(steps, path, shape),
        })),
      ),
    );
  }
  return cheapest(paths).shapes;
}

function cheapest(paths: readonly Path[]): Path {
  return paths.reduce((best, path) => (path.cost < best.cost ? path : best));
}

function repeatsTooSoon(
  steps: readonly Step[],
  { shapes }: Path,
  shape: Shape,
  repeatSeconds: number,
): boolean {
  const step = steps[shapes.length]!;
  return shapes.some(
    (earlier, index) =>
      gapSeconds(steps[index]!, step) < repeatSeconds &&
      earlier.some((lane) => shape.includes(lane)),
  );
}

function shapeCost(step: Step, shape: Shape): number {
  if (shape.length === 0) return COSTS.leftOut;

  const neighbours = shape.filter((lane) => shape.includes(lane + 1)).length;
  return (
    COSTS.perLaneFromIdealSquared * (centreOf(shape) - step.idealLane) ** 2 +
    COSTS.neighbouringKeysInChord * neighbours +
    COSTS.perLaneOfChordSpan * (shape.at(-1)! - shape[0]!)
  );
}

function moveCost(steps: readonly Step[], { shapes }: Path, shape: Shape): number {
  const last = shapes.findLastIndex((earlier) => earlier.length > 0);
  if (last < 0 || shape.length === 0) return 0;

  const [from, to] = [steps[last]!, steps[shapes.length]!];
  const melody = Math.sign(to.pitch - from.pitch);
  const hand = Math.sign(centreOf(shape) - centreOf(shapes[last]!));

  if (melody === 0 && gapSeconds(from, to) < TRILL_SECONDS) return hand === 0 ? COSTS.jack : 0;
  if (hand === melody) return 0;
  if (melody === 0) return COSTS.samePitchMoves;
  return hand === 0 ? COSTS.newPitchStays : COSTS.againstTheMelody;
}

function centreOf(shape: Shape): number {
  return shape.reduce((sum, lane) => sum + lane, 0) / shape.length;
}

/** Every way to choose `size` of the lanes. */
export function shapesOf(lanes: readonly Lane[], size: number): Shape[] {
  if (size === 0) return [[]];
  return lanes.flatMap((lane, index) =>
    shapesOf(lanes.slice(index + 1), size - 1).map((others) => [lane, ...others]),
  );
}
