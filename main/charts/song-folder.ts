import { readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { isWithinFolder } from '../storage/within-folder.ts';
import { FOREIGN_EXTENSIONS, PLAYABLE_EXTENSIONS } from './video-names.ts';
import { imageProblemOf } from './image-file.ts';

const SOUND_EXTENSIONS = ['.wav', '.ogg', '.flac', '.mp3'];
const IMAGE_EXTENSIONS = ['.png', '.bmp', '.jpg', '.jpeg', '.gif', '.webp'];

/** A leading slash of either kind, or a Windows drive. */
const ABSOLUTE = /^([/\\]|[a-z]:)/i;

/** The entries of one folder, grouped by their folded name. */
type Listing = Map<string, string[]>;

/**
 * Finds the files that a chart names. Charts are written on Windows and their sounds converted
 * afterwards, so a name matches whatever its letter case, slashes or extension.
 */
export class SongFolder {
  readonly #root: string;
  readonly #listings = new Map<string, Listing>();

  constructor(chartPath: string) {
    this.#root = realpathSync.native(path.dirname(chartPath));
  }

  /** The absolute path of a regular file inside the song folder, or null. */
  findSound(name: string): string | null {
    // Under any other ending, only the decoder can say whether it is a sound.
    return (
      this.#find(name, SOUND_EXTENSIONS) ?? this.#find(name, [path.extname(name).toLowerCase()])
    );
  }

  /** As `findSound`. A video is never returned, though a still image of the same name is. */
  findImage(name: string): string | null {
    return this.examineImage(name).path;
  }

  /** An image that is there, but past a limit or of no known format, has a problem and no path. */
  examineImage(name: string): { path: string | null; problem: string | null } {
    const file = this.#find(name, IMAGE_EXTENSIONS);
    const problem = file === null ? null : imageProblemOf(file);
    return { path: problem === null ? file : null, problem };
  }

  /** As `findSound`. Packs often add a copy in a newer format, which is preferred. */
  findVideo(name: string): string | null {
    return this.#find(name, PLAYABLE_EXTENSIONS) ?? this.#find(name, FOREIGN_EXTENSIONS);
  }

  #find(name: string, extensions: readonly string[]): string | null {
    if (ABSOLUTE.test(name)) return null;

    const folders = path.posix.normalize(name.replaceAll('\\', '/')).split('/');
    const fileName = folders.pop() ?? '';

    // Only listed names are followed, and no listing holds `..`.
    let folder: string | null = this.#root;
    for (const child of folders) {
      folder = this.#entry(folder, child, 'isDirectory');
      if (folder === null) return null;
    }

    for (const candidate of spellings(fileName, extensions)) {
      const file = this.#entry(folder, candidate, 'isFile');
      if (file !== null) return file;
    }
    return null;
  }

  #entry(folder: string, name: string, isWanted: 'isFile' | 'isDirectory'): string | null {
    const matches = this.#list(folder).get(fold(name)) ?? [];
    const exactFirst = matches.toSorted((a, b) => Number(b === name) - Number(a === name));

    for (const match of exactFirst) {
      try {
        const target = realpathSync.native(path.join(folder, match));
        if (isWithinFolder(this.#root, target) && statSync(target)[isWanted]()) return target;
      } catch {
        // A broken link is as good as missing.
      }
    }
    return null;
  }

  #list(folder: string): Listing {
    const listing = this.#listings.get(folder) ?? Map.groupBy(namesIn(folder), fold);
    this.#listings.set(folder, listing);
    return listing;
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

/** macOS stores names decomposed, and Windows ignores case. */
function fold(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

/** The name as written, then with other extensions. An unknown ending may be part of the stem. */
function spellings(fileName: string, extensions: readonly string[]): Set<string> {
  const { name: stem, ext } = path.posix.parse(fileName);
  const replaced = extensions.map((extension) => stem + extension);

  if (extensions.includes(ext.toLowerCase())) return new Set([fileName, ...replaced]);
  return new Set([...extensions.map((extension) => fileName + extension), ...replaced]);
}
