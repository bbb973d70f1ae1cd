import { extname } from 'node:path';

/** Chromium reads these containers. Whether it has the codec inside shows only when it tries. */
export const PLAYABLE_EXTENSIONS = ['.mp4', '.webm', '.m4v', '.mkv', '.mov'];
export const FOREIGN_EXTENSIONS = ['.mpg', '.mpeg', '.m1v', '.m2v', '.wmv', '.avi', '.flv', '.ogv'];

export function mayBePlayable(name: string): boolean {
  return PLAYABLE_EXTENSIONS.includes(extname(name).toLowerCase());
}

export function isVideoName(name: string): boolean {
  return mayBePlayable(name) || FOREIGN_EXTENSIONS.includes(extname(name).toLowerCase());
}
