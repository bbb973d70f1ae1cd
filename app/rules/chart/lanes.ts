/** 0 to 6 are the first side's keys and 7 its turntable; 8 to 15 are the second side's. */
export type Lane = number;

export const KEYS_PER_SIDE = 7;
const LANES_PER_SIDE = 8;
export const LANE_COUNT = 16;
export const SCRATCH_COLUMN = 7;

export type Side = 0 | 1;
export const SIDES: readonly Side[] = [0, 1];

export const MODES = {
  'beat-5k': { sides: 1, keysPerSide: 5 },
  'beat-7k': { sides: 1, keysPerSide: 7 },
  'beat-10k': { sides: 2, keysPerSide: 5 },
  'beat-14k': { sides: 2, keysPerSide: 7 },
} as const;

export type Mode = keyof typeof MODES;

export function laneAt(side: Side, column: number): Lane {
  return side * LANES_PER_SIDE + column;
}

export function sideOf(lane: Lane): Side {
  return lane < LANES_PER_SIDE ? 0 : 1;
}

export function columnOf(lane: Lane): number {
  return lane % LANES_PER_SIDE;
}

export function isScratch(lane: Lane): boolean {
  return columnOf(lane) === SCRATCH_COLUMN;
}

export function hasLane(mode: Mode, lane: Lane): boolean {
  const { sides, keysPerSide } = MODES[mode];
  const isOnASide = lane >= 0 && lane < sides * LANES_PER_SIDE;
  return isOnASide && (isScratch(lane) || columnOf(lane) < keysPerSide);
}

/** The lanes that a mode has, from left to right with the turntables on the outside. */
export function lanesOf(mode: Mode): Lane[] {
  const { sides, keysPerSide } = MODES[mode];
  const keysOf = (side: Side): Lane[] =>
    Array.from({ length: keysPerSide }, (_, column) => laneAt(side, column));

  const left = [laneAt(0, SCRATCH_COLUMN), ...keysOf(0)];
  return sides === 1 ? left : [...left, ...keysOf(1), laneAt(1, SCRATCH_COLUMN)];
}

/** `1:1` to `2:7`, and `1:S` or `2:S` for a turntable. */
export function laneName(lane: Lane): string {
  return `${sideOf(lane) + 1}:${isScratch(lane) ? 'S' : columnOf(lane) + 1}`;
}
