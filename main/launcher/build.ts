import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { BuildOptions } from 'esbuild';
import { bundlesOf } from './bundles.ts';
import { BUILD_FOLDER } from './checkout.ts';
import { licencesOf } from './licences.ts';
import { report } from './progress.ts';
import { replaceFile } from '../storage/replace-file.ts';

const RECORD_FILE = join(BUILD_FOLDER, 'built-from.json');
const LICENCES_FILE = join(BUILD_FOLDER, 'third-party-licences.txt');

/** What the last build read and wrote. Paths are relative to the root. */
interface BuildRecord {
  readonly startedAtMs: number;
  readonly bundles: readonly BuildOptions[];
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
}

function isUpToDate(root: string, bundles: readonly BuildOptions[]): boolean {
  try {
    const record = JSON.parse(readFileSync(join(root, RECORD_FILE), 'utf8')) as BuildRecord;
    return (
      JSON.stringify(record.bundles) === JSON.stringify(bundles) &&
      record.outputs.every((file) => existsSync(join(root, file))) &&
      // Unlike the modification time, the change time also tells of an old file moved into place.
      record.inputs.every((file) => statSync(join(root, file)).ctimeMs < record.startedAtMs)
    );
  } catch {
    return false; // There is no record, or one of its inputs is gone.
  }
}

/** A launch that runs meanwhile, or builds too, never sees half a file. */
async function publish(file: string, contents: Uint8Array | string): Promise<void> {
  mkdirSync(dirname(file), { recursive: true });
  await replaceFile(file, contents);
}

/** Bundles the source tree at `root` into its build folder, unless no source has changed. */
export async function build(root: string): Promise<void> {
  const bundles = bundlesOf(root);
  if (isUpToDate(root, bundles)) return;

  report('Building...');
  const startedAtMs = Date.now();
  const esbuild = await import('esbuild');
  const results = await Promise.all(
    bundles.map((options) =>
      esbuild.build({
        ...options,
        absWorkingDir: root,
        outdir: BUILD_FOLDER,
        bundle: true,
        sourcemap: 'linked',
        metafile: true,
        write: false,
        logLevel: 'silent',
      }),
    ),
  );

  const warnings = results.flatMap((result) => result.warnings);
  (await esbuild.formatMessages(warnings, { kind: 'warning' })).forEach(report);

  const files = results.flatMap((result) => result.outputFiles);
  await Promise.all(files.map(({ path, contents }) => publish(path, contents)));

  // esbuild also lists the empty stand-ins that it makes up, which are not files.
  const inputs = results
    .flatMap(({ metafile }) => Object.keys(metafile.inputs))
    .filter((input) => !/^[(<]/.test(input))
    .map((input) => input.replace(/\?raw$/, ''));
  const outputs = results.flatMap(({ metafile }) => Object.keys(metafile.outputs));
  await publish(join(root, LICENCES_FILE), licencesOf(root, inputs));

  const record: BuildRecord = {
    startedAtMs,
    bundles,
    inputs,
    outputs: [...outputs, LICENCES_FILE],
  };
  await publish(join(root, RECORD_FILE), JSON.stringify(record));
}
