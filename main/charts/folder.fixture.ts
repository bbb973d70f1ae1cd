import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder of these files that lasts for one test. Returns a function from name to path. */
export function folderOf(files: Record<string, string | Uint8Array>): (name: string) => string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'vblank-')));
  onTestFinished(() => rmSync(root, { recursive: true }));

  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), contents);
  }
  return (name) => join(root, name);
}
