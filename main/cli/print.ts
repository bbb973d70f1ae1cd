/** Control and direction codes, with which a title could rewrite the terminal. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** The escape is JSON's own, so a line of JSON keeps its value. */
export function printable(line: string): string {
  const escape = (code: string): string => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return line.replace(UNPRINTABLE, escape);
}

export function print(stream: NodeJS.WriteStream, lines: readonly string[]): void {
  stream.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

const CLEAR_LINE = '\r\x1b[K';

/** On a terminal each line replaces the last, and none wipes it. */
export function printProgress(line: string | undefined): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + printable(line ?? ''));
  else if (line !== undefined) print(process.stderr, [line]);
}
