import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { ensureElectron } from '../../main/launcher/electron-runtime.ts';

/** Runs a script on Electron's Node, as the app's code does, and gives the JSON that it prints. */
export async function runOnElectron<Result>(script: string, ...args: string[]): Promise<Result> {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  const { stdout } = await promisify(execFile)(await ensureElectron(), [script, ...args], { env });
  return JSON.parse(stdout);
}
