import { isAbsolute, relative, sep } from 'node:path';

/** It goes by the names alone, so give it real paths wherever there may be links. */
export function isWithinFolder(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}
