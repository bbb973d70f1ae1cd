// Installs the npm dependencies if they are missing or stale, then runs the TypeScript file named
// by the first argument. It is JavaScript because nothing can compile TypeScript before that.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import { fileURLToPath, URL } from 'node:url';

const root = new URL('../../', import.meta.url);
const stampFile = new URL('node_modules/.installed-from', root);
const lockHash = createHash('sha256')
  .update(readFileSync(new URL('package-lock.json', root)))
  .digest('hex');

if (!existsSync(stampFile) || readFileSync(stampFile, 'utf8') !== lockHash) {
  process.stderr.write('Installing npm dependencies...\n');
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund --loglevel=error', {
    cwd: fileURLToPath(root),
    shell: true,
    // Standard output belongs to the command, which may be printing JSON.
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) {
    process.stderr.write('npm ci failed. It needs Python 3 and a C++ toolchain: see README.md.\n');
    process.exit(1);
  }
  writeFileSync(stampFile, lockHash);
}

const [entry = ''] = process.argv.splice(2, 1);
const { register } = await import('tsx/esm/api');
register();
await import(new URL(entry, root).href);
