/** Control and direction codes, with which a title could rewrite the terminal. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** The escape is JSON's own, so a line of JSON keeps its value. */
export function print(stream: NodeJS.WriteStream, lines: readonly string[]): void {
  const escape = (code: string): string => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`;
  stream.write(lines.map((line) => `${line.replace(UNPRINTABLE, escape)}\n`).join(''));
}
