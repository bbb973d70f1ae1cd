// A folder's key is its path with a separator at the end, so that it is a prefix of all within it.
import { join, sep } from 'node:path';

/** From one key up to, but not including, another, in SQLite's order. */
export type KeyRange = readonly [from: string, to: string];

const AFTER_SEPARATOR = String.fromCharCode(sep.charCodeAt(0) + 1);
const AFTER_EVERY_KEY = '\u{10ffff}';

export function folderKey(path: string): string {
  return join(path, sep);
}

export function treeRange(path: string): KeyRange {
  const key = folderKey(path);
  return [key, key.slice(0, -1) + AFTER_SEPARATOR];
}

/** The keys that are in none of these trees. */
export function rangesOutside(paths: readonly string[]): KeyRange[] {
  const gaps: KeyRange[] = [];
  let covered = '';
  for (const [from, to] of paths.map(treeRange).sort(([a], [b]) => compareKeys(a, b))) {
    if (compareKeys(from, covered) < 0) continue;
    gaps.push([covered, from]);
    covered = to;
  }
  return [...gaps, [covered, AFTER_EVERY_KEY]];
}

/** Gives a function from a folder's key to the innermost of these trees that holds it. */
export function treeFinder(paths: readonly string[]): (key: string) => string | undefined {
  const trees = paths
    .map((path) => ({ path, prefix: folderKey(path) }))
    .sort((a, b) => b.prefix.length - a.prefix.length);
  return (key) => trees.find(({ prefix }) => key.startsWith(prefix))?.path;
}

/** SQLite compares UTF-8, which orders some characters otherwise than JavaScript's UTF-16. */
function compareKeys(a: string, b: string): number {
  return Buffer.compare(Buffer.from(a), Buffer.from(b));
}
