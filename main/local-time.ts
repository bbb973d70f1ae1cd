export function localIsoText(at: Date): string {
  return new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toISOString();
}

/** YYYY-MM-DD, in the machine's time zone. */
export function localDate(at: Date): string {
  return localIsoText(at).slice(0, 10);
}

/** YYYY-MM-DD-hhmmss, for the name of a file. */
export function localStamp(at: Date): string {
  return localIsoText(at).slice(0, 19).replace('T', '-').replaceAll(':', '');
}

/** YYYY-MM-DD hh:mm, which reads the same in every language. */
export function localMinute(timeMs: number): string {
  return localIsoText(new Date(timeMs)).slice(0, 16).replace('T', ' ');
}
