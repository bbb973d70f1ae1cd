import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { build } from './build.ts';

const SOURCES = {
  'package.json': '{ "type": "module" }',
  'main/cli/main.ts': `import name from './name.cjs'; console.log(name);`,
  'main/cli/name.cjs': `module.exports = require('node:path').basename(__filename);`,
  'main/cabinet/main.ts': `import 'electron'; import '@maker/bundled';`,
  'main/launcher/installed.ts': '',
  'main/launcher/assemble-electron.sh': '',
  'assets/packaging/inner-libraries.txt': 'Inner libraries',
  'node_modules/@maker/bundled/index.js': 'console.log();',
  'node_modules/@maker/bundled/LICENSE.md': 'Its terms',
  'node_modules/@maker/bundled/package.json':
    '{ "name": "@maker/bundled", "version": "1.2.3", "license": "ISC" }',
  'main/window/preload.ts': `import 'electron';`,
  'native-io/io/io.thread.ts': `import 'node-hid';`,
  'renderer/index.html': '<!doctype html>',
  'renderer/opening.ts': '',
  'renderer/skin/script/skin.worker.ts': '',
  'node_modules/wasmoon/dist/glue.wasm': '',
  'node_modules/wasmoon/package.json':
    '{ "name": "wasmoon", "version": "1.0.0", "license": "MIT" }',
  'renderer/main.tsx': `import './main.css';`,
  'renderer/main.css': '@font-face { src: url(./face.woff2); }',
  'renderer/face.woff2': 'font',
  'renderer/score-page/index.html': '<!doctype html>',
  'assets/languages/ja.po': '',
  'assets/languages/ko.po': '',
  'assets/packaging/icon.svg': '<svg />',
  'renderer/score-page/main.tsx': '',
  'renderer/phone-page/index.html': '<!doctype html>',
  'renderer/phone-page/main.tsx': '',
};

let root;

function write(file, text) {
  mkdirSync(dirname(join(root, file)), { recursive: true });
  writeFileSync(join(root, file), text);
}

const runCli = () => execFileSync(process.execPath, [join(root, '.build/cli.js')]).toString();
const built = (folder = '') =>
  readdirSync(join(root, '.build', folder)).filter((file) => !file.endsWith('.map'));

beforeEach(async () => {
  root = mkdtempSync(join(tmpdir(), 'vblank-build-'));
  Object.entries(SOURCES).forEach(([file, text]) => write(file, text));

  // A source as young as the build counts as changed.
  const writtenAtMs = Date.now();
  await vi.waitUntil(() => Date.now() > writtenAtMs + 1, { interval: 1 });
});

afterEach(() => rmSync(root, { recursive: true }));

test('two builds at once leave one whole set of bundles, in which CommonJS works', async () => {
  await Promise.all([build(root), build(root)]);

  expect(built()).toEqual([
    'assemble-electron.sh',
    'built-from.json',
    'cli.js',
    'io.thread.js',
    'main.js',
    'phone-page',
    'preload.cjs',
    'renderer',
    'score-page',
    'third-party-licences.txt',
    'vblank.js',
  ]);
  expect(built('renderer')).toEqual([
    expect.stringMatching(/^face-\w+\.woff2$/),
    'index.html',
    'language-ja.js',
    'language-ko.js',
    'lua.wasm',
    'main.css',
    'main.js',
    'opening.js',
    'skin.worker.js',
  ]);
  expect(runCli()).toBe('cli.js\n');
});

test('builds again only for a changed source, a new thread or a lost bundle', async () => {
  await build(root);
  const { ino } = statSync(join(root, '.build/cli.js'));
  await build(root);
  expect(statSync(join(root, '.build/cli.js')).ino).toBe(ino);

  write('main/sound/decode.thread.ts', '');
  await build(root);
  expect(built()).toContain('decode.thread.js');

  rmSync(join(root, '.build/main.js'));
  await build(root);
  expect(built()).toContain('main.js');

  write('main/cli/name.cjs', `module.exports = 'changed';`);
  await build(root);
  expect(runCli()).toBe('changed\n');
});

test('the licence of each bundled package goes with the bundles', async () => {
  await build(root);
  expect(readFileSync(join(root, '.build/third-party-licences.txt'), 'utf8')).toMatch(
    /^Inner libraries\n=+\n@maker\/bundled 1\.2\.3 \(ISC\)\s+Its terms\n=+\nwasmoon/,
  );
});

test('an error names its file', async () => {
  write('main/cabinet/main.ts', 'const = ;');
  await expect(build(root)).rejects.toThrow('main/cabinet/main.ts:1');
});
