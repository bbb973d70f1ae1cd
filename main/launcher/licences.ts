import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const RULE = '='.repeat(80);

/** The C libraries inside our packages, which their own licence files leave out. */
const INNER_LIBRARIES = 'assets/packaging/inner-libraries.txt';

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license: string;
  readonly homepage?: string;
}

/** The notices of every npm package that has a file among `inputs`. Paths are relative to `root`. */
export function licencesOf(root: string, inputs: readonly string[]): string {
  const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => noticeOf(join(root, folder)));
  return [readFileSync(join(root, INNER_LIBRARIES), 'utf8'), ...notices].join(`\n${RULE}\n`);
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
  const { name, version, license, homepage } = JSON.parse(read('package.json')) as Manifest;
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map(read);
  return [`${name} ${version} (${license})`, homepage ?? '', ...texts].join('\n');
}
