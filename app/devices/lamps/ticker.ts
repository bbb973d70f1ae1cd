export const TICKER_LENGTH = 9;

export const TICKER_STEP_US = 300_000;
const GAP = '   ';
const MOST_CHARACTERS = 100;

/** The nine-character display, part way through its text. */
export interface Ticker {
  readonly text: string;
  readonly sinceUs: number;
  readonly shown: string;
}

export const BLANK_TICKER: Ticker = { text: '', sinceUs: 0, shown: ''.padEnd(TICKER_LENGTH) };

/** What sixteen segments can show of a text: capitals, digits and a few signs. It may be nothing. */
export function tickerText(text: string): string {
  const plain = text
    .slice(0, MOST_CHARACTERS)
    .normalize('NFKD')
    .replace(/\p{Mark}/gu, '')
    .toUpperCase()
    .replace(/[^A-Z\d!'()*+\-./=?]+/g, ' ');
  return /[A-Z\d]/.test(plain) ? plain.trim() : '';
}

/** A title may be in a script that segments cannot show. */
export function titleOnTicker({ title }: { title: string }): string {
  return tickerText(title) || 'NOW PLAYING';
}

/** A new text starts from its beginning. While nothing moves, the ticker keeps its identity. */
export function advanceTicker(ticker: Ticker, text: string, nowUs: number): Ticker {
  const sinceUs = text === ticker.text ? ticker.sinceUs : nowUs;
  const shown = windowOn(text, Math.floor((nowUs - sinceUs) / TICKER_STEP_US));
  return text === ticker.text && shown === ticker.shown ? ticker : { text, sinceUs, shown };
}

function windowOn(text: string, step: number): string {
  if (text.length <= TICKER_LENGTH) {
    return text.padStart((TICKER_LENGTH + text.length) / 2).padEnd(TICKER_LENGTH);
  }
  const loop = text + GAP;
  const start = step % loop.length;
  return (loop + loop).slice(start, start + TICKER_LENGTH);
}

/** The byte for one character of a board's ticker, whose font has its full stop at `m`. */
export function tickerByte(ticker: string, index: number): number {
  const character = ticker[index] ?? ' ';
  return (character === '.' ? 'm' : character).charCodeAt(0);
}
