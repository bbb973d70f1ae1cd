export interface Rounds {
  /** Untimed, so that the compiler has optimised the work. */
  readonly warmUp: number;
  readonly timed: number;
}

/** The median time of each piece of work. They take turns, so a slow spell falls on all alike. */
export async function timeInTurnsMs(
  works: readonly (() => unknown)[],
  { warmUp, timed }: Rounds,
): Promise<number[]> {
  const timesMs = works.map((): number[] => []);

  for (let round = 0; round < warmUp + timed; round++) {
    for (const [index, work] of works.entries()) {
      const startMs = performance.now();
      await work();
      if (round >= warmUp) timesMs[index].push(performance.now() - startMs);
    }
  }
  return timesMs.map((times) => times.sort((a, b) => a - b)[times.length >>> 1]);
}
