import { t } from '../../../ui-text.ts';
import { CHART_LIMITS, enforceLimit } from '../../chart/limits.ts';
import { idAt } from './ids.ts';

/** `#NAME value` */
export interface HeaderSentence {
  readonly kind: 'header';
  readonly line: number;
  /** In upper case. */
  readonly name: string;
  /** The name as written: under `#BASE 62`, `#WAVaa` is not `#WAVAA`. */
  readonly spelling: string;
  readonly value: string;
}

/** `#00211:0102`: measure 2, channel 11. */
export interface ChannelSentence {
  readonly kind: 'channel';
  readonly line: number;
  readonly measure: number;
  /** Read in base 36. */
  readonly channel: number;
  readonly data: string;
}

export type Sentence = HeaderSentence | ChannelSentence;

const COMMANDS = t`commands`;

const HASH = 0x23;
const FULL_WIDTH_HASH = 0xff03;
const ZERO = 0x30;
const COLON = 0x3a;
const FULL_WIDTH_COLON = 0xff1a;
const SPACE = 0x20;
const NO_BREAK_SPACE = 0xa0;
const FULL_WIDTH_SPACE = 0x3000;
const BYTE_ORDER_MARK = 0xfeff;

const CHANNEL_OFFSET = '#002'.length;
const COLON_OFFSET = '#00211'.length;

/** Splits a file into its commands. Every other line is a comment. */
export function scanSentences(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  let nextLf = -1;
  let nextCr = -1;

  for (let start = 0, line = 1; start < text.length; line++) {
    if (nextLf < start) nextLf = indexOrEnd(text, '\n', start);
    if (nextCr < start) nextCr = indexOrEnd(text, '\r', start);
    const end = Math.min(nextLf, nextCr);

    const sentence = scanLine(text, start, end, line);
    if (sentence !== null) {
      sentences.push(sentence);
      enforceLimit(sentences.length, CHART_LIMITS.commands, COMMANDS);
    }

    start = (nextLf === nextCr + 1 ? nextLf : end) + 1;
  }
  return sentences;
}

function scanLine(text: string, from: number, to: number, line: number): Sentence | null {
  const start = skipBlanks(text, from, to);
  if (start === to || !isHash(text.charCodeAt(start))) return null;

  let end = to;
  while (isBlank(text.charCodeAt(end - 1))) end--;

  return scanChannel(text, start, end, line) ?? scanHeader(text, start, end, line);
}

function scanChannel(text: string, start: number, end: number, line: number): Sentence | null {
  const colon = start + COLON_OFFSET;
  if (colon >= end || !isSeparator(text.charCodeAt(colon))) return null;

  let measure = 0;
  for (let index = start + 1; index < start + CHANNEL_OFFSET; index++) {
    const digit = text.charCodeAt(index) - ZERO;
    if (digit < 0 || digit > 9) return null;
    measure = measure * 10 + digit;
  }

  const channel = idAt(text, start + CHANNEL_OFFSET, 36);
  if (channel < 0) return null;

  const dataStart = skipBlanks(text, colon, end);
  const hasColon = dataStart < end && isSeparator(text.charCodeAt(dataStart));
  const data = text.slice(skipBlanks(text, dataStart + Number(hasColon), end), end);
  return { kind: 'channel', line, measure, channel, data };
}

function scanHeader(text: string, start: number, end: number, line: number): Sentence | null {
  let nameEnd = start + 1;
  while (nameEnd < end && !isBlank(text.charCodeAt(nameEnd))) nameEnd++;

  const spelling = text.slice(start + 1, nameEnd);
  if (spelling === '' || isHash(spelling.charCodeAt(0))) return null;

  const name = spelling.toUpperCase();
  const valueStart = skipBlanks(text, nameEnd, end);

  // `#EXT` hides a channel line from players that would choke on it.
  const hidden = name === 'EXT' ? scanChannel(text, valueStart, end, line) : null;
  const value = text.slice(valueStart, Math.min(end, valueStart + CHART_LIMITS.textCharacters));
  return hidden ?? { kind: 'header', line, name, spelling, value };
}

function indexOrEnd(text: string, character: string, from: number): number {
  const index = text.indexOf(character, from);
  return index < 0 ? text.length : index;
}

function skipBlanks(text: string, from: number, end: number): number {
  let index = from;
  while (index < end && isBlank(text.charCodeAt(index))) index++;
  return index;
}

function isHash(code: number): boolean {
  return code === HASH || code === FULL_WIDTH_HASH;
}

function isSeparator(code: number): boolean {
  return code === COLON || code === FULL_WIDTH_COLON || isBlank(code);
}

/** Control codes count, which takes care of tabs and the DOS end-of-file mark. */
function isBlank(code: number): boolean {
  return (
    code <= SPACE ||
    code === FULL_WIDTH_SPACE ||
    code === NO_BREAK_SPACE ||
    code === BYTE_ORDER_MARK
  );
}
