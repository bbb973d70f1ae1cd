export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(highest, Math.max(lowest, value));
}

export interface Range {
  readonly lowest: number;
  readonly highest: number;
  readonly step: number;
}

export function stepWithin(range: Range, value: number, steps: number): number {
  return clamp(value + steps * range.step, range.lowest, range.highest);
}
