/** The index `steps` further on in a list that has no ends. */
export function wrapIndex(index: number, steps: number, length: number): number {
  return length === 0 ? 0 : (((index + steps) % length) + length) % length;
}

/** The choice next to the current one. If that is not among them, the count starts at the first. */
export function cycle<T>(choices: readonly T[], current: T, steps = 1): T {
  const index = choices.indexOf(current);
  return choices[index < 0 ? 0 : wrapIndex(index, steps, choices.length)] as T;
}
