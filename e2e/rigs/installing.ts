// The ways by which Vblank gets onto a stranger's machine.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { CHECKOUT } from '../../main/launcher/checkout.ts';
import { ensureElectron } from '../../main/launcher/electron-runtime.ts';

/** Runs a program as from a user's shell, outside any npm script. Gives what it prints. */
export async function runIn(cwd: string, program: string, ...args: string[]) {
  const isNpms = (name: string) =>
    /^(npm_(command|lifecycle|package|config_(local_)?prefix)|INIT_CWD)/.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isNpms(name)));
  const { stdout } = await promisify(execFile)(program, args, {
    cwd,
    env,
    maxBuffer: 2 ** 26,
  }).catch((error) => Promise.reject(new Error(`${error.message}${error.stdout}`)));
  return stdout;
}

/** A repository of the source tree as it is now, with nothing installed or built. */
export async function freshClone(folder: string) {
  const listed = await runIn(CHECKOUT, 'git', 'ls-files', '-z', '-co', '--exclude-standard');
  for (const file of listed.split('\0').filter(Boolean)) {
    if (existsSync(join(CHECKOUT, file))) cpSync(join(CHECKOUT, file), join(folder, file));
  }
  await runIn(folder, 'git', 'init');
  await runIn(folder, 'git', 'add', '.');
  await runIn(folder, 'git', '-c', 'user.name=Test', '-c', 'user.email=', 'commit', '-m', 'Copy');
  return folder;
}

/** Builds the `dir` target of a source tree into a folder, and gives the package's own. */
export async function packageInto(folder: string, source: string) {
  mkdirSync(folder, { recursive: true });
  await runIn(
    source,
    ...(['npm', 'run', 'package', '--', '--linux', 'dir'] as const),
    `--config.electronDist=${dirname(await ensureElectron())}`,
    `--config.directories.output=${folder}`,
  );
  return join(folder, 'linux-unpacked');
}
