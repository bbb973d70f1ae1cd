import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import iconv from 'iconv-lite';
import { afterAll, expect, test, vi } from 'vitest';
import { decodeText } from '../storage/text-file.ts';
import { chartEncodingsOnly, englishZod } from './trim-packages.ts';

const CORPUS = join(import.meta.dirname, '../../../shared/corpus');

const folder = mkdtempSync(join(tmpdir(), 'vblank-trim-'));
afterAll(() => rmSync(folder, { recursive: true }));

const outfile = join(folder, 'trimmed.cjs');
await build({
  stdin: {
    contents: `export { decodeText } from '../storage/text-file.ts'; export { z } from 'zod';`,
    resolveDir: import.meta.dirname,
  },
  plugins: [englishZod, chartEncodingsOnly],
  platform: 'node',
  bundle: true,
  outfile,
});
const trimmed = createRequire(import.meta.url)(outfile);

test('zod speaks English, and nothing else', () => {
  expect(Object.keys(trimmed.z.locales)).toEqual(['en']);
  expect(trimmed.z.number().safeParse('').error.message).toContain('expected number');
});

test.each([
  ['夜明けのうた', 'cp932'],
  ['새벽의 노래', 'cp949'],
  ['夜明け 새벽', 'utf8'],
  ['夜明け 새벽', 'utf16'],
  ['Dawn', 'ascii'],
])('jschardet reads %s in %s, without a warning or its 20 MB of tables', (title, encoding) => {
  const warn = vi.spyOn(console, 'warn');
  const text = `#TITLE ${title}\n#BPM 120\n`;
  const beforeBytes = process.memoryUsage().arrayBuffers;

  expect(trimmed.decodeText(iconv.encode(text, encoding))).toBe(text);
  expect(process.memoryUsage().arrayBuffers - beforeBytes).toBeLessThan(5e6);
  expect(warn).not.toHaveBeenCalled();
});

test.skipIf(!existsSync(CORPUS))('it reads real charts as the whole of jschardet does', () => {
  const charts = readdirSync(CORPUS, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.bm[sel]$/i.test(name),
  );
  const differing = charts.filter((name) => {
    const bytes = readFileSync(join(CORPUS, name));
    return trimmed.decodeText(bytes) !== decodeText(bytes);
  });

  expect(charts).not.toEqual([]);
  expect(differing).toEqual([]);
});
