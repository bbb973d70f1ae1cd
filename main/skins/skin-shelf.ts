import { copyFile, mkdir, readdir, rm, stat } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { messageOf, UiError } from '../../app/errors.ts';
import { ARCHIVE_ENDINGS } from '../../app/model/library/status.ts';
import { OWN_SKIN, SKIN_ENTRY, splitEntry } from '../../app/skin/choice.ts';
import type { SkinPackage } from '../../app/skin/format/package-paths.ts';
import { english, t } from '../../app/ui-text.ts';
import { HOLDS_NO_SKIN } from '../library/archives/contents.ts';
import { checkRoom, freePath } from '../library/archives/unpack-archive.ts';
import type { Unpack } from '../library/archives/unpacker.ts';
import { onDisk } from '../storage/disk-names.ts';
import { rename } from '../storage/rename.ts';
import { scratchFolder } from '../storage/scratch-folder.ts';
import { fileError } from '../storage/text-file.ts';
import { GIVEN_PACKAGE, packageFolderOf, SKIN_LIMITS, type ReadSkin } from './skin-files.ts';

const [OWN_PACKAGE] = splitEntry(OWN_SKIN);
const SCRATCH_PREFIX = '.copying-';

export interface ShelfPorts {
  readonly folder: string;
  readonly ownFolder: string;
  /** Of an entry file that the command line names, which is used where it is. */
  readonly givenFile: string | null;
  readonly read: ReadSkin;
  readonly unpack: Unpack;
}

export interface AddedPackage {
  readonly name: string;
  /** False if the very same was there already. */
  readonly isNew: boolean;
}

/** The skins that a cabinet has: a folder for each package. */
export class SkinShelf {
  readonly #ports: ShelfPorts;
  /** As of the latest listing of each package. The page is given no other file. */
  readonly #listed = new Map<string, ReadonlyMap<string, string>>();
  #adding: Promise<unknown> = Promise.resolve();

  constructor(ports: ShelfPorts) {
    this.#ports = ports;
  }

  async list(packageName: string): Promise<SkinPackage> {
    const folder = this.#folderOf(packageName);
    const files = await this.#ports.read('listSkinFiles', folder).catch((error: unknown) => {
      throw fileError(folder, error);
    });
    this.#listed.set(packageName, new Map(files.map(({ name, path }) => [name, path])));
    return { name: basename(folder), files: files.map(({ name }) => name) };
  }

  pathOf(packageName: string, file: string): string {
    const path = this.#listed.get(packageName)?.get(file);
    if (path === undefined) throw new UiError(t`the skin has no such file`);
    return path;
  }

  read(packageName: string, file: string): Promise<Uint8Array> {
    return this.#ports.read('readSkinFile', this.pathOf(packageName, file));
  }

  async packageNames(): Promise<string[]> {
    const found = await readdir(this.#ports.folder, { withFileTypes: true }).catch(() => []);
    return found
      .filter((each) => !each.isFile() && !each.name.startsWith('.'))
      .map(({ name }) => name)
      .sort();
  }

  async entriesOf(packageName: string): Promise<string[]> {
    const files = await this.#ports.read('listSkinEntries', this.#folderOf(packageName));
    return files.map((file) => `${packageName}/${file}`);
  }

  /** Copies in a folder, an archive or an entry file's package. It gives none if that holds no skin. */
  add(path: string, signal: AbortSignal): Promise<AddedPackage[]> {
    // Each archive takes a thread, and hundreds may be dropped at once.
    const adding = this.#adding.then(() => this.#add(path, signal));
    this.#adding = adding.catch(() => undefined);
    return adding;
  }

  async remove(packageName: string): Promise<void> {
    if (packageName.startsWith('.')) return;
    await rm(this.#folderOf(packageName), { recursive: true, force: true });
  }

  async #add(path: string, signal: AbortSignal): Promise<AddedPackage[]> {
    const { folder, read, unpack } = this.#ports;
    const found = await stat(onDisk(path)).catch(() => null);
    if (!found) return [];
    if (found.isDirectory()) return this.#copyAll(await read('findSkinPackages', path), signal);
    if (SKIN_ENTRY.test(path)) {
      const root = packageFolderOf(path);
      const isEntry = (await read('listSkinEntries', root)).some(
        (each) => join(root, each) === path,
      );
      return this.#copyAll(isEntry ? [root] : [], signal);
    }
    if (!ARCHIVE_ENDINGS.includes(extname(path).toLowerCase())) return [];

    await mkdir(folder, { recursive: true });
    await using scratch = await scratchFolder(folder, SCRATCH_PREFIX);
    const unpacked = await unpack(path, scratch.path, signal, 'skin').catch((error: unknown) => {
      if (messageOf(error).endsWith(english(HOLDS_NO_SKIN))) return null;
      throw error;
    });
    return await this.#copyAll(
      unpacked === null ? [] : await read('findSkinPackages', unpacked),
      signal,
    );
  }

  async #copyAll(roots: readonly string[], signal: AbortSignal): Promise<AddedPackage[]> {
    const added: AddedPackage[] = [];
    for (const root of roots) added.push(await this.#copy(root, signal));
    return added;
  }

  /** All of it or none. A package that is there already is left as it is. */
  async #copy(root: string, signal: AbortSignal): Promise<AddedPackage> {
    const { folder, read } = this.#ports;
    const files = await read('listSkinFiles', root);
    const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
    if (bytes > SKIN_LIMITS.bytes)
      throw new UiError(t`${root}: a skin may have at most ${SKIN_LIMITS.bytes / 2 ** 30} GiB`);

    const print = await read('fingerprintSkin', root);
    for (const name of await this.packageNames()) {
      const there = join(folder, name);
      if (name.startsWith(basename(root)) && print === (await read('fingerprintSkin', there)))
        return { name, isNew: false };
    }

    await mkdir(folder, { recursive: true });
    await checkRoom(folder, bytes);
    await using scratch = await scratchFolder(folder, SCRATCH_PREFIX);
    const whole = join(scratch.path, 'whole');
    for (const { name, path } of files) {
      signal.throwIfAborted();
      await mkdir(dirname(join(whole, name)), { recursive: true });
      await copyFile(onDisk(path), join(whole, name));
    }
    const target = await freePath(folder, basename(root));
    await rename(whole, target);
    return { name: basename(target), isNew: true };
  }

  #folderOf(packageName: string): string {
    if (packageName === OWN_PACKAGE) return this.#ports.ownFolder;
    const { givenFile } = this.#ports;
    if (packageName === GIVEN_PACKAGE && givenFile !== null) return packageFolderOf(givenFile);
    if (!/^[^./\\][^/\\]*$/.test(packageName))
      throw new UiError(t`There is no skin named ${packageName}`);
    return join(this.#ports.folder, packageName);
  }
}
