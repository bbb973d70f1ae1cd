import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { messageOf } from '../../app/errors.ts';
import { report, runSetUp, succeeds } from './progress.ts';
import { ensureSystemPackages } from './system-packages.ts';

/** The Debian packages that Electron and the native addons link against, and Mesa for WebGL. */
export const RUNTIME_LIBRARIES = [
  'libgtk-3-0',
  'libnss3',
  'libgbm1',
  'libasound2',
  'libxnvctrl0',
  'libudev1',
  'libusb-1.0-0',
  'libgl1',
  'libgl1-mesa-dri',
];

const ASSEMBLER = fileURLToPath(new URL('assemble-electron.sh', import.meta.url));
const CACHE = process.env['XDG_CACHE_HOME'] || join(homedir(), '.cache');
const ASSEMBLED_RUNTIME = join(CACHE, 'vblank/electron-41.1.0');

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

function npmPackage(): string {
  return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
}

function executableIn(folder: string): string | undefined {
  const executable = resolve(folder, EXECUTABLES[process.platform] ?? 'electron');
  return existsSync(executable) ? executable : undefined;
}

function chosenByUser(): string | undefined {
  const folder = process.env['ELECTRON_OVERRIDE_DIST_PATH'];
  if (!folder) return undefined;

  const executable = executableIn(folder);
  if (!executable) throw new Error(`ELECTRON_OVERRIDE_DIST_PATH: no Electron in ${folder}`);
  return executable;
}

function downloadedEarlier(): string | undefined {
  // The installer writes this file last, so a download that was cut short does not count.
  const isComplete = existsSync(join(npmPackage(), 'path.txt'));
  return isComplete ? executableIn(join(npmPackage(), 'dist')) : undefined;
}

function assembledEarlier(): string | undefined {
  const executable = executableIn(ASSEMBLED_RUNTIME);
  if (executable) ensureSystemPackages(RUNTIME_LIBRARIES);
  return executable;
}

async function download(): Promise<string | undefined> {
  report('Downloading Electron...');
  try {
    // Under Rosetta it would fetch arm64, which cannot load the x64 modules that npm installed.
    const env = { ...process.env, npm_config_arch: process.arch };
    await promisify(execFile)(process.execPath, [join(npmPackage(), 'install.js')], { env });
  } catch (error) {
    // The installer prints a whole stack trace; its first line has the cause.
    const output = messageOf(error);
    report(`The download failed: ${/^\w*Error.*/m.exec(output)?.[0] ?? output}`);
  }
  return downloadedEarlier();
}

function assemble(): string | undefined {
  const isPossible =
    process.platform === 'linux' &&
    process.arch === 'x64' &&
    succeeds('micromamba', '--version') &&
    succeeds('apt-get', '--version');
  if (!isPossible) return undefined;

  report(`Assembling Electron from conda-forge and Debian packages in ${ASSEMBLED_RUNTIME}...`);
  runSetUp(['bash', ASSEMBLER, ASSEMBLED_RUNTIME]);
  return assembledEarlier();
}

/** Finds or fetches the Electron runtime, and gives the path of its executable. */
export async function ensureElectron(): Promise<string> {
  const executable =
    chosenByUser() ?? downloadedEarlier() ?? assembledEarlier() ?? (await download()) ?? assemble();
  if (executable) return executable;

  throw new Error(
    [
      'Could not get the Electron runtime. Any one of these will do:',
      '  - let this machine reach GitHub, or set ELECTRON_MIRROR to a mirror of its releases;',
      '  - unpack Electron 41 or later and set ELECTRON_OVERRIDE_DIST_PATH to its folder;',
      '  - on x64 Debian, install micromamba, so that one can be assembled from packages.',
    ].join('\n'),
  );
}
