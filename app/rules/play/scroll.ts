export const GREEN_NUMBER = { lowest: 100, usual: 330, highest: 1200, step: 10 } as const;

/** In hundredths. At 100 a measure fills the lane, and at 0 the green number sets the speed. */
export const HI_SPEED = { lowest: 0, highest: 1000, step: 25 } as const;

/** Covers are in white numbers, which are thousandths of the lane. */
export const SUDDEN = { lowest: 0, highest: 750, step: 10 } as const;
export const HIDDEN_OR_LIFT = { lowest: 0, highest: 500, step: 10 } as const;

/** However the covers are set, this much of the lane stays between SUDDEN+ and LIFT. */
const LEAST_OPEN_SHARE = 0.1;
/** The green number is the time for which a note is in view, in tenths of a 60 Hz frame. */
const GREEN_PER_MINUTE = 36_000;

export interface ScrollOptions {
  readonly greenNumber: number;
  readonly hiSpeed: number;
  readonly isFloating: boolean;
  readonly isSuddenOn: boolean;
  readonly sudden: number;
  readonly lift: number;
}

/** The share of the lane from the judge line up to SUDDEN+. */
export function openShareOf({ isSuddenOn, sudden, lift }: ScrollOptions): number {
  return Math.max(LEAST_OPEN_SHARE, 1 - ((isSuddenOn ? sudden : 0) + lift) / 1000);
}

/** What the green number really is at a tempo, with so much of the lane open. */
export function greenNumberOf(lanesPerBeat: number, bpm: number, openShare: number): number {
  return (openShare * GREEN_PER_MINUTE) / (lanesPerBeat * bpm);
}

/**
 * Turns a green number into a speed. Fixed hi-speed solves it once, for the main tempo and the
 * covers that the song began with. Floating solves it for the opening tempo, and again for the
 * tempo of the moment whenever a cover moves.
 */
export class HiSpeed {
  #options: ScrollOptions;
  #bpm: number;
  #openShare: number;

  constructor(options: ScrollOptions, tempo: { initialBpm: number; mainBpm: number }) {
    this.#options = options;
    this.#bpm = options.isFloating ? tempo.initialBpm : tempo.mainBpm;
    this.#openShare = openShareOf(options);
  }

  get lanesPerBeat(): number {
    if (this.#options.hiSpeed > 0) return this.#options.hiSpeed / 400;
    return (this.#openShare * GREEN_PER_MINUTE) / (this.#options.greenNumber * this.#bpm);
  }

  follow(options: ScrollOptions, bpm: number): void {
    const before = this.#options;
    const hasMoved = openShareOf(options) !== openShareOf(before) || !before.isFloating;
    this.#options = options;
    if (!options.isFloating || !hasMoved) return;
    this.#bpm = bpm;
    this.#openShare = openShareOf(options);
  }
}
