// On Linux a name is any bytes, such as Shift_JIS straight out of a zip. Where one is not UTF-8,
// our paths hold each of its high bytes as a private character, which passes through SQLite and JSON.
import { isUtf8 } from 'node:buffer';
import { readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';

/** The same characters that 7-Zip uses. */
const ESCAPE_BASE = 0xef00;
const ESCAPED = /([\uef80-\uefff])/;
const UNREADABLE = '\ufffd';

export function nameOfBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return String.fromCharCode(
    ...Array.from(bytes, (byte) => (byte < 0x80 ? byte : ESCAPE_BASE + byte)),
  );
}

export function bytesOfName(name: string): Buffer {
  const parts = name.split(ESCAPED);
  return Buffer.concat(
    parts.map((part, index) =>
      index % 2 ? Buffer.of(part.charCodeAt(0) - ESCAPE_BASE) : Buffer.from(part),
    ),
  );
}

/** Such as a bin, and the `._` twins that macOS leaves. `.59` and `...and then` are songs. */
export function isHiddenName(name: string): boolean {
  return /^\.[_a-z]|^\$RECYCLE\.BIN$/i.test(name);
}

export function hasRawBytes(name: string): boolean {
  return ESCAPED.test(name);
}

/** What to give to `node:fs` for a path that may lie among songs. */
export function onDisk(path: string): string | Buffer {
  return hasRawBytes(path) ? bytesOfName(path) : path;
}

export function realPathOf(path: string): string {
  const bytes = realpathSync.native(onDisk(path), 'latin1');
  return bytes
    .split(sep)
    .map((name) => nameOfBytes(Buffer.from(name, 'latin1')))
    .join(sep);
}

export function namesIn(folder: string): string[] {
  return readdirSync(onDisk(folder), 'buffer').map(nameOfBytes);
}

/** None for a folder that cannot be read. */
export function namesOrNoneIn(folder: string): string[] {
  try {
    return namesIn(folder);
  } catch {
    return [];
  }
}

/** A command line and a dropped file lose such bytes, so the name is looked for in its folder. */
export function pathAsGiven(given: string): string {
  if (!given.includes(UNREADABLE)) return given;
  const [folder, name] = [pathAsGiven(dirname(given)), basename(given)];
  try {
    const [only, other] = namesIn(folder).filter((each) => bytesOfName(each).toString() === name);
    return join(folder, only && !other ? only : name);
  } catch {
    return given;
  }
}
