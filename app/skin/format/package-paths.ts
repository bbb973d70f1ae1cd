import type { Random } from '../../random.ts';

export interface SkinPackage {
  readonly name: string;
  /** With forward slashes, from the package's folder. */
  readonly files: readonly string[];
}

/** Skins are written on Windows, where case does not count, and some are zipped on a Mac. */
function fold(path: string): string {
  return path.normalize('NFC').toLowerCase();
}

/**
 * A package as its skin sees it: at `skin/NAME/`, where beatoraja keeps it, with nothing else
 * around. No path leads to a file that its list does not have.
 */
export class PackagePaths {
  /** The entry file, and its folder. */
  readonly entry: string;
  readonly folder: string;

  readonly #fileByPath = new Map<string, string>();
  readonly #namesByFolder = new Map<string, Set<string>>();

  constructor({ name, files }: SkinPackage, entryFile: string) {
    const root = `skin/${name}`;
    this.entry = `${root}/${entryFile}`;
    this.folder = this.entry.slice(0, this.entry.lastIndexOf('/'));

    for (const file of files) {
      this.#fileByPath.set(fold(`${root}/${file}`), file);
      let folder = fold(root);
      for (const step of file.split('/')) {
        this.#namesByFolder.set(folder, (this.#namesByFolder.get(folder) ?? new Set()).add(step));
        folder += `/${fold(step)}`;
      }
    }
  }

  /** The package's file at a path from beatoraja's folder. */
  find(path: string): string | null {
    return this.#fileByPath.get(keyOf(path)) ?? null;
  }

  /** A script's path is from beatoraja's folder if it leads to a skin, and else from the entry's. */
  fromScript(path: string): string {
    return keyOf(path).startsWith('skin/') ? path : `${this.folder}/${path}`;
  }

  namesIn(folder: string): string[] {
    const names = [...(this.#namesByFolder.get(keyOf(folder)) ?? [])];
    return names.sort((a, b) => (fold(a) < fold(b) ? -1 : 1));
  }

  /** The files and folders that a pattern from the entry's folder, such as `notes/*.png`, stands for. */
  choicesOf(pattern: string): string[] {
    const star = pattern.lastIndexOf('*');
    const ending = fold(
      pattern
        .slice(star + 1)
        .replace(/\|.*\|/, '')
        .replace(/[/\\].*/, ''),
    );
    const folder = pattern.slice(0, star).replace(/[^/\\]*$/, '');
    const names = star < 0 ? [] : this.namesIn(`${this.folder}/${folder}`);
    return names.filter((name) => fold(name).endsWith(ending) && !name.startsWith('.'));
  }

  /**
   * From a path as a skin writes it to one from beatoraja's folder. A wildcard takes the name that
   * was chosen for its pattern, or else any.
   */
  resolve(path: string, chosen: ReadonlyMap<string, string>, random: Random): string {
    const star = path.lastIndexOf('*');
    if (star < 0) return `${this.folder}/${path}`;

    const folder = `${this.folder}/${path.slice(0, star).replace(/[^/\\]*$/, '')}`;
    // The longest pattern wins, since `a/*` is the start of `a/*|2|`.
    const [pattern, name] =
      [...chosen].sort(([a], [b]) => b.length - a.length).find(([each]) => path.startsWith(each)) ??
      [];
    if (pattern !== undefined) return `${folder}${name ?? ''}${path.slice(pattern.length)}`;

    const choices = this.choicesOf(path);
    const rest = /[/\\].*/.exec(path.slice(star))?.[0] ?? '';
    return `${folder}${choices[Math.floor(random() * choices.length)] ?? '*'}${rest}`;
  }
}

/** The same for every way to write one path. A step above the top stays, so that nothing matches. */
export function keyOf(path: string): string {
  const steps: string[] = [];
  for (const step of fold(path).split(/[/\\]/)) {
    if (step === '..' && (steps.at(-1) ?? '..') !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps.join('/');
}
