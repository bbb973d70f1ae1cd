// All that is read of a skin. Each call blocks its thread.
import { createHash } from 'node:crypto';
import { lstatSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, relative, sep } from 'node:path';
import { UiError } from '../../app/errors.ts';
import { SKIN_ENTRY } from '../../app/skin/choice.ts';
import { t } from '../../app/ui-text.ts';
import { imageProblemOf, readShowable } from '../charts/image-file.ts';
import { isChartFile } from '../charts/load-chart.ts';
import { bytesOfName, hasRawBytes, namesIn, onDisk } from '../storage/disk-names.ts';
import { decodeText, readBytesSync } from '../storage/text-file.ts';
import { isWithinFolder } from '../storage/within-folder.ts';
import type { Answer } from '../threads/thread.ts';

export const SKIN_LIMITS = {
  files: 50_000,
  depth: 20,
  bytes: 4 * 2 ** 30,
  fileBytes: 64 * 2 ** 20,
};

const TEXT = /\.(lua|luaskin|json|fnt|txt|csv|ini)$/i;
const PICTURE = /\.(png|jpe?g|gif|bmp|tga|webp)$/i;
/** beatoraja's own folder for skins, and ours. */
const SHELF = /^skins?$/i;
/** Skins keep their entries in folders of such names, and their pictures beside those. */
const PART_OF_A_SKIN =
  /^(play[ _-]?(\d+(keys?)?|[sd]p|main|skin)?|system|src|lua|main|[sd]p|single|double|\d+ ?keys?)$/i;
const PERSONAL =
  /^(downloads?|desktop|documents|ダウンロード|デスクトップ|ドキュメント|다운로드|바탕 ?화면|문서)$/i;
const DEEPEST_ENTRY = 4;

export interface SkinFile {
  /** From the package's folder, with forward slashes. */
  readonly name: string;
  readonly path: string;
  readonly bytes: number;
}

/** A link is left out, since it could lead anywhere, and so is what is hidden. */
function* walk(root: string, mostDepth: number): Generator<SkinFile> {
  const folders = [{ path: root, prefix: '', depth: 0 }];
  let count = 0;
  for (const { path: folder, prefix, depth } of folders) {
    for (const onItsDisk of namesIn(folder).sort()) {
      if (onItsDisk.startsWith('.')) continue;
      if (++count > SKIN_LIMITS.files)
        throw new UiError(t`it has more than ${SKIN_LIMITS.files} files`);

      const path = join(folder, onItsDisk);
      const name =
        prefix + (hasRawBytes(onItsDisk) ? decodeText(bytesOfName(onItsDisk)) : onItsDisk);
      const found = lstatSync(onDisk(path));
      if (found.isFile()) yield { name, path, bytes: found.size };
      if (found.isDirectory() && depth < mostDepth)
        folders.push({ path, prefix: `${name}/`, depth: depth + 1 });
    }
  }
}

export function listSkinFiles(root: string): SkinFile[] {
  return [...walk(root, SKIN_LIMITS.depth)];
}

/** Text is given as UTF-8, and a picture in a form that Chromium shows. */
export async function readSkinFile(path: string): Promise<Uint8Array> {
  if (lstatSync(onDisk(path)).size === 0) return new Uint8Array();
  if (PICTURE.test(path)) {
    const problem = imageProblemOf(path);
    if (problem !== null) throw new UiError(problem);
    return readShowable(path);
  }
  const bytes = readBytesSync(path, SKIN_LIMITS.fileBytes);
  return TEXT.test(path) ? Buffer.from(decodeText(bytes)) : bytes;
}

/** A JSON file may also be one that a skin includes, or no part of a skin. */
function isEntry({ name, path, bytes }: SkinFile): boolean {
  if (!SKIN_ENTRY.test(name) || bytes === 0 || bytes > SKIN_LIMITS.fileBytes) return false;
  if (!/\.json$/i.test(name)) return true;
  const text = decodeText(readBytesSync(path, SKIN_LIMITS.fileBytes));
  return ['type', 'note', 'destination'].every((field) => text.includes(`"${field}"`));
}

export function listSkinEntries(root: string): string[] {
  return [...walk(root, DEEPEST_ENTRY)].filter(isEntry).map(({ name }) => name);
}

/** The folder of the package that an entry file is in. A skin can read nothing above it. */
export function packageFolderOf(entry: string): string {
  const folders = [dirname(entry)];
  while (folders.length < DEEPEST_ENTRY) folders.push(dirname(folders.at(-1) ?? ''));
  const own = folders.filter((_, at) => !folders.slice(0, at + 1).some(isPersonal));
  const found =
    own.find(isOnShelf) ??
    own.find((folder) => !PART_OF_A_SKIN.test(basename(folder))) ??
    own.at(-1);
  if (found === undefined)
    throw new UiError(t`${entry}: a skin needs a folder of its own, with its pictures in it`);
  return found;
}

/** An archive is unpacked in a hidden folder on the cabinet's own shelf, which is no package. */
function isOnShelf(folder: string): boolean {
  return SHELF.test(basename(dirname(folder))) && !basename(folder).startsWith('.');
}

/** These hold all sorts of things, which a skin must neither read nor bring along. */
function isPersonal(folder: string): boolean {
  return isWithinFolder(folder, homedir()) || PERSONAL.test(basename(folder));
}

/** No folder among a cabinet's skins can have this name. */
export const GIVEN_PACKAGE = '.given';

/** Of an entry file that the command line names. */
export function givenEntryOf(path: string): string {
  return [GIVEN_PACKAGE, ...relative(packageFolderOf(path), path).split(sep)].join('/');
}

/** The packages in a folder that a user has given. With a chart in it, it is a folder of songs. */
export function findSkinPackages(folder: string): string[] {
  const entries: SkinFile[] = [];
  try {
    for (const file of walk(folder, DEEPEST_ENTRY)) {
      if (isChartFile(file.name)) return [];
      if (isEntry(file)) entries.push(file);
    }
  } catch (error) {
    if (entries.length > 0) throw error;
  }
  if (entries.length > 0 && holdsChart(folder)) return [];

  const isOnShelf = (each: string): boolean =>
    SHELF.test(basename(dirname(each))) && isWithinFolder(folder, each);
  const packages = entries.map(({ path }) => packageFolderOf(path));
  return [
    ...new Set(
      packages.map((each) =>
        isOnShelf(each) || isWithinFolder(each, folder) || isPersonal(folder) ? each : folder,
      ),
    ),
  ];
}

function holdsChart(folder: string): boolean {
  for (const { name } of walk(folder, SKIN_LIMITS.depth)) if (isChartFile(name)) return true;
  return false;
}

/** The same for a copy. Pictures count by their size alone, since they may be gigabytes. */
export function fingerprintSkin(root: string): string {
  const hash = createHash('sha256');
  for (const { name, path, bytes } of listSkinFiles(root).sort((a, b) =>
    a.name < b.name ? -1 : 1,
  )) {
    hash.update(`${name}/${bytes}/`);
    if (TEXT.test(name) && bytes > 0 && bytes <= SKIN_LIMITS.fileBytes)
      hash.update(readBytesSync(path, SKIN_LIMITS.fileBytes));
  }
  return hash.digest('hex');
}

export const SKIN_READS = {
  fingerprintSkin,
  listSkinFiles,
  readSkinFile,
  listSkinEntries,
  findSkinPackages,
};
type SkinReads = typeof SKIN_READS;

export type ReadSkin = <Name extends keyof SkinReads>(
  name: Name,
  path: string,
) => Answer<SkinReads[Name]>;
