import { isSameText, t, type UiText } from '../../app/ui-text.ts';
import { storageProblem, type Write } from './messages.ts';

export const WRITE_DEADLINE_MS = 2000;

const LATENESS = storageProblem(t`the disk does not answer`);

/** The client's copy of what the thread has yet to save, and the one source of `storage` news. */
export class UnsavedWrites {
  readonly #onProblem: (problem: UiText | null) => void;
  readonly #writes = new Map<number, Write>();
  /** What ends the wait of each caller who is still waiting. */
  readonly #waits = new Map<number, () => void>();
  #lastLateNumber: number | null = null;
  #diskProblem: UiText | null = null;
  #toldProblem: UiText | null = null;

  constructor(onProblem: (problem: UiText | null) => void) {
    this.#onProblem = onProblem;
  }

  all(): Write[] {
    return [...this.#writes.values()];
  }

  /** Resolves once the write is saved, or once it has been told why it is not. */
  hold(write: Write): Promise<void> {
    this.#writes.set(write.number, write);

    return new Promise((resolve) => {
      const endWait = (): void => {
        clearTimeout(deadline);
        this.#waits.delete(write.number);
        resolve();
      };
      const deadline = setTimeout(() => {
        this.#lastLateNumber = write.number;
        endWait();
        this.#tellProblem();
      }, WRITE_DEADLINE_MS);
      this.#waits.set(write.number, endWait);
    });
  }

  onTried(lastNumber: number): void {
    for (const [number, endWait] of this.#waits) if (number <= lastNumber) endWait();
    if (lastNumber >= (this.#lastLateNumber ?? 0)) this.#lastLateNumber = null;
    this.#tellProblem();
  }

  onSaved(lastNumber: number): void {
    for (const number of this.#writes.keys()) if (number <= lastNumber) this.#writes.delete(number);
    this.onTried(lastNumber);
  }

  onDiskProblem(problem: UiText | null): void {
    this.#diskProblem = problem;
    this.#tellProblem();
  }

  #tellProblem(): void {
    const problem = this.#diskProblem ?? (this.#lastLateNumber === null ? null : LATENESS);
    if (isSameText(problem, this.#toldProblem)) return;

    this.#toldProblem = problem;
    this.#onProblem(problem);
  }
}
