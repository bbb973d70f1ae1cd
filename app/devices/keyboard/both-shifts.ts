import type { KeyChange } from './keyboard.ts';

const SHIFTS = ['ShiftLeft', 'ShiftRight'] as const;
export type Shift = (typeof SHIFTS)[number];

/** Asks the system, and not the window, whether the key is down. */
export type ShiftReader = (code: Shift) => boolean;

/**
 * Windows tells a window nothing of a Shift that comes up while the other is down. So from when
 * both are down until both are up, they are read from the system instead.
 */
export class BothShifts {
  readonly #isDown: ShiftReader;
  readonly #onChange: (change: KeyChange) => void;
  readonly #held = new Set<string>();
  #isPolling = false;

  constructor(isDown: ShiftReader, onChange: (change: KeyChange) => void) {
    this.#isDown = isDown;
    this.#onChange = onChange;
  }

  get isPolling(): boolean {
    return this.#isPolling;
  }

  /** Takes every key change from the window. */
  change(change: KeyChange): void {
    if (!SHIFTS.some((code) => code === change.code)) this.#onChange(change);
    else if (!this.#isPolling) this.#setShift(change);
  }

  tick(timeUs: number): void {
    if (!this.#isPolling) return;
    for (const code of SHIFTS) {
      const isDown = this.#isDown(code);
      if (isDown !== this.#held.has(code)) this.#setShift({ code, isDown, timeUs });
    }
  }

  /** The window has lost the keyboard. */
  forget(): void {
    this.#held.clear();
    this.#isPolling = false;
  }

  #setShift(change: KeyChange): void {
    if (change.isDown) this.#held.add(change.code);
    else this.#held.delete(change.code);

    if (this.#held.size !== 1) this.#isPolling = this.#held.size > 0;
    this.#onChange(change);
  }
}
