// A name in a chart is bytes in its author's code page. What is on the disk is whatever the program
// that unpacked the song made of those bytes.
import { isAscii } from 'node:buffer';
import iconv from 'iconv-lite';
import { bytesOfName, hasRawBytes } from '../storage/disk-names.ts';
import { encodingOf } from '../storage/text-file.ts';

/** `latin1` is for a name that `chartTextOf` has left as bytes. */
const AUTHORS_ENCODINGS = ['cp932', 'cp949', 'latin1', 'utf-8', 'gbk', 'big5'];
/** Then those of Windows, Info-ZIP and macOS in the West. `latin1` also matches a name that is still bytes. */
const UNPACKERS_ENCODINGS = [
  ...AUTHORS_ENCODINGS,
  'cp437',
  'cp850',
  'cp866',
  'cp1252',
  'macintosh',
];

/** Windows and the Unicode standard read these characters of Shift_JIS differently. */
const WINDOWS_FORMS = new Map(
  Object.entries({
    '〜': '～',
    '−': '－',
    '—': '―',
    '‖': '∥',
    '¥': '￥',
    '¢': '￠',
    '£': '￡',
    '¬': '￢',
    '‾': '￣',
  }),
);
const OTHER_FORM = new RegExp(`[${[...WINDOWS_FORMS.keys()].join('')}]`, 'g');

const NOT_ASCII = /\P{ASCII}/u;
const LINE_END = /\r\n|\r|\n/;
const NAMING = '#(WAV..|BMP..|STAGEFILE|BANNER|PREVIEW)[ \\t]';
const NAMING_LINE = new RegExp(`^\\s*${NAMING}`, 'i');
const FOREIGN_NAME = new RegExp(`${NAMING}[ -~]{0,300}[^\\0-\\x7f]`, 'i');

/** As `decodeText`, but a file name that would lose bytes by it keeps them, one to a character. */
export function chartTextOf(bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  const text = iconv.decode(bytes, encoding);
  if (/utf-16/i.test(encoding) || isAscii(bytes) || !FOREIGN_NAME.test(text)) return text;

  const rawLines = bytes.toString('latin1').split(LINE_END);
  const lines = text.split(LINE_END).map((line, index) => {
    const raw = rawLines[index] ?? '';
    return NOT_ASCII.test(line) &&
      NAMING_LINE.test(raw) &&
      iconv.encode(line, encoding).toString('latin1') !== raw
      ? raw
      : line;
  });
  return lines.join('\n');
}

/** The name as written, then each way in which it may have come out on the disk. */
export function* readingsOf(name: string): Generator<string> {
  yield name;
  if (!NOT_ASCII.test(name) && !name.includes('\\') && !name.includes('~')) return;

  const windowsName = withWindowsForms(name);
  const readings = new Set([
    name.replaceAll('¥', '\\'),
    name.replaceAll('\\', '¥'),
    name.replaceAll('~', '～'),
    windowsName.replaceAll('～', '~').replaceAll('－', '-'),
  ]);
  for (const written of AUTHORS_ENCODINGS) {
    const form = [name, windowsName].find(
      (each) => iconv.decode(iconv.encode(each, written), written) === each,
    );
    if (form === undefined) continue;
    for (const read of UNPACKERS_ENCODINGS)
      readings.add(iconv.decode(iconv.encode(form, written), read));
  }
  readings.delete(name);
  // Characters that stand for lost bytes would match one another.
  yield* [...readings].filter((reading) => !reading.includes('\ufffd'));
}

/** macOS stores names decomposed, and Windows ignores case. */
export function foldName(name: string): string {
  return withWindowsForms(asInChart(name).normalize('NFC')).toLowerCase();
}

/** A name that is still bytes has one to a character there. */
export function asInChart(name: string): string {
  return hasRawBytes(name) ? bytesOfName(name).toString('latin1') : name;
}

function withWindowsForms(text: string): string {
  return text.replaceAll(OTHER_FORM, (character) => WINDOWS_FORMS.get(character) ?? character);
}
