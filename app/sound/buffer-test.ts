// What the buffer test tries, and what it makes of the outcomes.
import { BUFFER_SIZES, WASAPI, type OutputChoice, type OutputDevice } from './output.ts';

export const TRIAL_SECONDS = 4;

/** One stray underrun must not hide the sizes below it. */
const FAILURES_TO_GIVE_UP = 2;
/** A machine that needs more is not helped by a test. */
const LARGEST_FRAMES = 512;
const SIZES_DOWNWARD = BUFFER_SIZES.filter((frames) => frames <= LARGEST_FRAMES).toReversed();

export type Outcome =
  { readonly refusal: string } | { readonly underruns: number; readonly latencyUs: number };

export interface Trial {
  readonly choice: OutputChoice;
  readonly outcome: Outcome;
}

export interface BufferTest {
  /** For each output that has been begun, its trials from the largest size down. */
  readonly rounds: readonly (readonly Trial[])[];
  readonly trying: OutputChoice | null;
  readonly isDone: boolean;
}

export interface PickedOutput {
  readonly choice: OutputChoice;
  readonly latencyUs: number;
}

export const NEW_BUFFER_TEST: BufferTest = { rounds: [], trying: null, isDone: false };

/**
 * naudiodon, and then each host API that the direct driver reaches. Whatever the operator has
 * chosen of host API and device stays as it is.
 */
export function outputsToTry(
  chosen: OutputChoice,
  reachable: readonly OutputDevice[],
): OutputChoice[] {
  const isPinned = chosen.device !== null;
  const hostApis = reachable
    .filter(({ name }) => !isPinned || name === chosen.device)
    .map(({ hostApi }) => hostApi)
    .filter((hostApi) => hostApi === (chosen.hostApi ?? hostApi));

  const direct = [...new Set(hostApis)].flatMap((hostApi) =>
    (hostApi === WASAPI ? [false, true] : [false]).map((isExclusive) => ({
      ...chosen,
      driver: 'direct' as const,
      hostApi,
      isExclusive,
    })),
  );
  return [{ ...chosen, driver: 'naudiodon', isExclusive: false }, ...direct];
}

/** Null once the round is over. */
export function nextSize(round: readonly Trial[]): number | null {
  const latest = round.slice(-FAILURES_TO_GIVE_UP);
  if (latest.length === FAILURES_TO_GIVE_UP && !latest.some(isClean)) return null;
  return SIZES_DOWNWARD[round.length] ?? null;
}

/** The smallest size with no underrun, plus a margin of one size, which must be clean as well. */
export function pickOfRound(round: readonly Trial[]): PickedOutput | null {
  const isCleanAt = (index: number): boolean => round[index] !== undefined && isClean(round[index]);
  const trial = round.findLast((_, index) => isCleanAt(index) && isCleanAt(index + 1));
  return trial && 'latencyUs' in trial.outcome
    ? { choice: trial.choice, latencyUs: trial.outcome.latencyUs }
    : null;
}

/** The one that sounds soonest. */
export function pickOf({ rounds }: BufferTest): PickedOutput | null {
  const picks = rounds.flatMap((round) => pickOfRound(round) ?? []);
  return picks.toSorted((a, b) => a.latencyUs - b.latencyUs)[0] ?? null;
}

function isClean({ outcome }: Trial): boolean {
  return 'underruns' in outcome && outcome.underruns === 0;
}
