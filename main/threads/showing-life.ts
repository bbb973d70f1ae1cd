const SIGN_OF_LIFE_MS = 1000;

/** The cabinet gives up on work that has no news. One long file, or a slow rival, is no reason to. */
export function showingLife<Result>(
  work: Promise<Result>,
  tellIfAlive: () => unknown,
): Promise<Result> {
  const timer = setInterval(tellIfAlive, SIGN_OF_LIFE_MS);
  return work.finally(() => clearInterval(timer));
}
