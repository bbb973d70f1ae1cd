// Installs the npm dependencies if they are missing or stale, then runs the TypeScript file named
// by the first argument. It is JavaScript because nothing can compile TypeScript before that.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import { fileURLToPath, URL } from 'node:url';

// `npm install --global` hands its flag down to the scripts that it runs.
const INSTALL = 'npm ci --no-global --include=dev --no-audit --no-fund --loglevel=error';

const root = new URL('../../', import.meta.url);
const stampFile = new URL('node_modules/.installed-from', root);
const lockHash = createHash('sha256')
  .update(readFileSync(new URL('package-lock.json', root)))
  .digest('hex');

const isInstalled =
  // npm prepares a package as the last step of installing in it, before there can be a stamp.
  (process.env['npm_lifecycle_event'] === 'prepare' &&
    existsSync(new URL('node_modules/tsx', root))) ||
  (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === lockHash);

if (!isInstalled) {
  process.stderr.write('Installing npm dependencies...\n');
  const { status } = spawnSync(INSTALL, {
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
