/** Falls from 1 to 1/e in `timeConstant` seconds. */
export function decay(seconds: number, timeConstant: number): number {
  return Math.exp(-seconds / timeConstant);
}

/** Rises to 1, stays there until `hold` seconds, and is back at 0 after `release` more. */
export function gate(seconds: number, attack: number, hold: number, release: number): number {
  const rise = Math.min(1, seconds / attack);
  const fall = Math.min(1, Math.max(0, 1 - (seconds - hold) / release));
  return rise * fall * fall;
}

/** Moves between two frequencies in equal musical steps as `progress` goes from 0 to 1. */
export function sweep(progress: number, fromHz: number, toHz: number): number {
  return fromHz * (toHz / fromHz) ** progress;
}
