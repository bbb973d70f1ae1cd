// JSON as people type it, before any parser has seen it.

/** A string ends with its line at the latest, so that one lost quote costs no more than that. */
const STRING = /"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"?/;
const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/;
/** Such as full-width and no-break spaces, and the byte order mark. */
const ODD_BLANKS = /[^\S \t\r\n]+/;
// eslint-disable-next-line no-control-regex -- That code is the mark itself.
const DOS_END_OF_FILE = /\x1a[^]*/;
const TRAILING_COMMA = /,(?=\s*[\]}])/;

/** Any more are left in, as errors, since each takes memory. */
const MOST_REMOVALS = 1_000_000;

/** Takes out what people add and JSON forbids. Every line keeps its number. */
export function toStrictJson(text: string): string {
  return blankOut(blankOut(text, COMMENT, ODD_BLANKS, DOS_END_OF_FILE), TRAILING_COMMA);
}

/** Counting marks refuses a flood of values before any of them takes up memory. */
export function hasMoreMarks(text: string, mark: RegExp, most: number): boolean {
  const marks = new RegExp(mark, 'g');
  let count = 0;
  while (count <= most && marks.test(text)) count++;
  return count > most;
}

/** Leaves strings as they are. */
function blankOut(text: string, ...patterns: RegExp[]): string {
  const tokens = new RegExp([STRING, ...patterns].map(({ source }) => source).join('|'), 'g');
  const pieces: string[] = [];
  let keptFrom = 0;

  for (const { 0: token, index } of text.matchAll(tokens)) {
    if (token.startsWith('"')) continue;
    pieces.push(`${text.slice(keptFrom, index)} ${token.replace(/[^\r\n]+/g, '')}`);
    keptFrom = index + token.length;
    if (pieces.length === MOST_REMOVALS) break;
  }
  return pieces.join('') + text.slice(keptFrom);
}
