import type { InputValue } from '../../rules/play/input-log.ts';

/** Merges controls that stand for the same thing: the latest one that is still held wins. */
export class HeldInputs<Target> {
  readonly #bySource = new Map<Target, Map<string, InputValue>>();

  /** Returns the target's new value, or undefined if this changed nothing. */
  set(target: Target, source: string, value: InputValue): InputValue | undefined {
    const before = this.valueOf(target);
    const sources = this.#bySource.get(target) ?? new Map<string, InputValue>();
    this.#bySource.set(target, sources);

    sources.delete(source);
    if (value !== 0) sources.set(source, value);

    const after = this.valueOf(target);
    return after === before ? undefined : after;
  }

  valueOf(target: Target): InputValue {
    let latest: InputValue = 0;
    for (const value of this.#bySource.get(target)?.values() ?? []) latest = value;
    return latest;
  }

  held(): Set<Target> {
    return new Set([...this.#bySource.keys()].filter((target) => this.valueOf(target) !== 0));
  }
}
