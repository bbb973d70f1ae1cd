import type { Run } from '../parts.ts';

export type Figure = (run: Run) => number | undefined;

/** A row of the table. */
export interface Measure {
  readonly name: string;
  readonly of: Figure;
  /** How the runs make one figure, if not by their median. */
  readonly across?: 'sum' | 'first';
  readonly control?: { readonly name: string; readonly of: Figure };
  readonly target?: { readonly text: string; isMet(figure: number, controls: number[]): boolean };
}

export const NONE = { text: '0', isMet: (figure: number) => figure === 0 };

export function atMost(limit: number) {
  return { text: `<= ${limit}`, isMet: (figure: number) => figure <= limit };
}

export function under(limit: number) {
  return { text: `< ${limit}`, isMet: (figure: number) => figure < limit };
}

export function sum(values: readonly number[]) {
  return values.reduce((total, value) => total + value, 0);
}

/** One figure over another of the same run, which is shown beside it. */
export function ratio(of: Figure, name: string, over: Figure) {
  return { of: (run: Run) => (of(run) ?? NaN) / (over(run) ?? NaN), control: { name, of: over } };
}

/** Ours over beatoraja's, which it should not exceed. */
export function overBeatoraja(name: string, ours: Figure, peer: Figure): Measure {
  return { name: `${name}, over beatoraja`, ...ratio(ours, 'its', peer), target: atMost(1) };
}

export const AS_THE_BARE_SCENE = {
  control: { name: 'bare', of: ({ bare }: Run) => bare?.droppedPercent },
  target: {
    text: '<= worst bare + 0.5',
    isMet: (figure: number, controls: number[]) => figure <= Math.max(...controls) + 0.5,
  },
};
