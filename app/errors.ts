/** The text to show a user for anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** One line for a list of problems. `place` says where the rest can be read, if anywhere. */
export function firstAndRest([first = '', ...others]: readonly string[], place?: string): string {
  if (others.length === 0) return first;
  return `${first} (and ${others.length} more${place ? ` in ${place}` : ''})`;
}
