import { statSync } from 'node:fs';
import path from 'node:path';
import type { UiText } from '../../app/ui-text.ts';
import { namesOrNoneIn, onDisk, realPathOf } from '../storage/disk-names.ts';
import { isWithinFolder } from '../storage/within-folder.ts';
import { asInChart, foldName, readingsOf } from './file-names.ts';
import { imageProblemOf } from './image-file.ts';
import { FOREIGN_EXTENSIONS, PLAYABLE_EXTENSIONS } from './video-names.ts';

const SOUND_EXTENSIONS = ['.wav', '.ogg', '.flac', '.mp3', '.opus'];
const IMAGE_EXTENSIONS = ['.png', '.bmp', '.jpg', '.jpeg', '.gif', '.webp', '.tga'];

/** A leading slash, a Windows share or a drive. One leading backslash means the chart's folder. */
const ABSOLUTE = /^(\/|\\[/\\]|[a-z]:)/i;

/** In Shift_JIS and Big5 a backslash's byte also ends many characters, and Linux keeps any in a name. */
const SEPARATORS = [/[/\\]/, /\/|(?<!\P{ASCII})\\/u, /\//];

export function isSoundName(name: string): boolean {
  return SOUND_EXTENSIONS.includes(path.extname(name).toLowerCase());
}

export function isMediaName(name: string): boolean {
  const kinds = [SOUND_EXTENSIONS, IMAGE_EXTENSIONS, PLAYABLE_EXTENSIONS, FOREIGN_EXTENSIONS];
  return kinds.flat().includes(path.extname(name).toLowerCase());
}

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
    this.#root = realPathOf(path.dirname(chartPath));
  }

  /** The absolute path of a regular file, or null. It lies no higher than the folder above the chart. */
  findSound(name: string): string | null {
    // Under any other ending, only the decoder can say whether it is a sound.
    return (
      this.#find(name, SOUND_EXTENSIONS) ?? this.#find(name, [path.extname(name).toLowerCase()])
    );
  }

  /** Packs that came before `#PREVIEW` just put the file beside the charts. */
  findPreview(named: string | null): string | null {
    const beside = [...this.#list(this.#root).values()]
      .flat()
      .filter((name) => /^preview/i.test(name));
    for (const name of [...(named ? [named] : []), ...beside]) {
      const isSound = name === named || SOUND_EXTENSIONS.includes(path.extname(name).toLowerCase());
      if (isSound && this.findSound(name)) return name;
    }
    return null;
  }

  /** As `findSound`. A video is never returned, though a still image of the same name is. */
  findImage(name: string): string | null {
    return this.examineImage(name).path;
  }

  /** An image that is there, but past a limit or of no known format, has a problem and no path. */
  examineImage(name: string): { path: string | null; problem: UiText | null } {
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

    for (const reading of readingsOf(name)) {
      for (const separator of reading.includes('\\') ? SEPARATORS : SEPARATORS.slice(0, 1)) {
        const file = this.#follow(reading.split(separator), extensions);
        if (file !== null) return file;
      }
    }
    return null;
  }

  #follow(steps: readonly string[], extensions: readonly string[]): string | null {
    const folders = path.posix.join('.', ...steps).split('/');
    const fileName = folders.pop() ?? '';
    // That is how a chart that was added later reaches its song's sounds.
    const goesUp = folders[0] === '..';
    const top = goesUp ? path.dirname(this.#root) : this.#root;

    // Only listed names are followed, and no listing holds `..`.
    let folder: string | null = top;
    for (const child of folders.slice(Number(goesUp))) {
      folder = this.#entry(top, folder, child, 'isDirectory');
      if (folder === null) return null;
    }

    for (const candidate of spellings(fileName, extensions)) {
      const file = this.#entry(top, folder, candidate, 'isFile');
      if (file !== null) return file;
    }
    return null;
  }

  #entry(
    top: string,
    folder: string,
    name: string,
    isWanted: 'isFile' | 'isDirectory',
  ): string | null {
    const matches = this.#list(folder).get(foldName(name)) ?? [];
    // Folded as Latin-1, unlike characters of Shift_JIS come out alike. Endings differ in case most often.
    const likeness = (match: string): number =>
      Number(asInChart(match) === name) + Number(stemOf(asInChart(match)) === stemOf(name));
    const exactFirst = matches.toSorted((a, b) => likeness(b) - likeness(a));

    for (const match of exactFirst) {
      try {
        const target = realPathOf(path.join(folder, match));
        if (isWithinFolder(top, target) && statSync(onDisk(target))[isWanted]()) return target;
      } catch {
        // A broken link is as good as missing.
      }
    }
    return null;
  }

  #list(folder: string): Listing {
    const listing =
      this.#listings.get(folder) ?? Map.groupBy(namesOrNoneIn(folder).sort(), foldName);
    this.#listings.set(folder, listing);
    return listing;
  }
}

function stemOf(name: string): string {
  return name.replace(/\.[^.]*$/, '');
}

/** The name as written, then with other extensions. An unknown ending may be part of the stem. */
function spellings(fileName: string, extensions: readonly string[]): Set<string> {
  const ext = /\.[^.]*$/.exec(fileName)?.[0] ?? '';
  const stem = fileName.slice(0, fileName.length - ext.length);
  const replaced = extensions.map((extension) => stem + extension);

  if (extensions.includes(ext.toLowerCase())) return new Set([fileName, ...replaced]);
  return new Set([...extensions.map((extension) => fileName + extension), ...replaced]);
}
