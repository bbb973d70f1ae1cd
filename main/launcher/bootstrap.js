// Installs the npm dependencies if they are missing or stale, then runs the TypeScript file named
// by the first argument. It is JavaScript because nothing can compile TypeScript before that.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import { fileURLToPath, URL } from 'node:url';

// `npm install --global` hands its flag down to the scripts that it runs.
const FLAGS = '--no-global --no-audit --no-fund --loglevel=error';
// Every native module comes ready-made but naudiodon, and sound plays without that.
const INSTALL = `npm ci --include=dev --ignore-scripts ${FLAGS}`;
const COMPILE = `npm rebuild naudiodon ${FLAGS}`;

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
  const inCheckout = { cwd: fileURLToPath(root), shell: true };
  // Standard output belongs to the command, which may be printing JSON.
  const { status } = spawnSync(INSTALL, { ...inCheckout, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(1);

  if (spawnSync(COMPILE, inCheckout).status !== 0) {
    process.stderr.write('The optional naudiodon output is left out: see docs/installing.md.\n');
  }
  writeFileSync(stampFile, lockHash);
}

const [entry = ''] = process.argv.splice(2, 1);
const { register } = await import('tsx/esm/api');
register();
await import(new URL(entry, root).href);
