/** The text to show a user for anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** One line for a list of problems that is in the log in full. */
export function firstAndCount([first = '', ...others]: readonly string[]): string {
  return others.length === 0 ? first : `${first} (and ${others.length} more in the log)`;
}

/** One line for a list of problems whose rest is nowhere to be read. */
export function firstAndRest([first = '', ...others]: readonly string[]): string {
  return others.length === 0 ? first : `${first} (and ${others.length} more)`;
}
