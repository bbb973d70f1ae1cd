import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UDEV_RULES } from '../../native-io/io/devices/explain-fault.ts';
import { fault, passed, type Finding } from './finding.ts';

/** The first that has the file hides it in the others. */
export const UDEV_FOLDERS = ['/etc/udev/rules.d', '/usr/lib/udev/rules.d', '/lib/udev/rules.d'];

function rulesIn(text: string): string[] {
  const lines = text.split('\n').map((line) => line.trim());
  return lines.filter((line) => line !== '' && !line.startsWith('#'));
}

/**
 * Whether the rules that ship at `shippedPath` are installed. Without them a machine is at fault
 * only if a controller has been refused: root and keyboards need none.
 */
export async function checkUdevRules(
  shippedPath: string,
  folders: readonly string[],
  isAnyRefused: boolean,
): Promise<Finding> {
  const read = (folder: string): Promise<string | null> =>
    readFile(join(folder, UDEV_RULES), 'utf8').catch(() => null);
  const installed = (await Promise.all(folders.map(read))).find((text) => text !== null);

  const shipped = rulesIn(await readFile(shippedPath, 'utf8'));
  const isWhole = shipped.every((rule) => rulesIn(installed ?? '').includes(rule));
  if (isWhole) return passed('udev', `${UDEV_RULES} is installed.`);

  const message = `${UDEV_RULES} ${installed === undefined ? 'is not installed' : 'lacks some of our rules'}.`;
  const advice = `sudo cp '${shippedPath}' /etc/udev/rules.d/\nThen plug the controllers in again.`;
  return (isAnyRefused ? fault : passed)('udev', message, advice);
}
