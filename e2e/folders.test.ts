import { globSync, readFileSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';

const ROOT = resolve(import.meta.dirname, '..');

/** Each row may import from the rows above it. The files at the top of `app/` come before all. */
const APP_LAYERS = [
  ['rules'],
  ['devices', 'net', 'skin'],
  ['model'],
  ['shell'],
  ['screens'],
  ['cabinet'],
];

type Import = [from: string, to: string];

/** Types count too. Tests do not, since they drive one part through another. */
const IMPORTS: Import[] = globSync('{app,assets,main,native-io,renderer}/**/*.{ts,tsx}', {
  cwd: ROOT,
})
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => !/\.(test|fixture)\.ts$/.test(file))
  .flatMap((file) =>
    ts
      .preProcessFile(readFileSync(resolve(ROOT, file), 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }): Import => [file, posix.join(posix.dirname(file), fileName)]),
  );

/** The two sibling folders that an import crosses. A folder's own files count as one more. */
function siblingsOf([from, to]: Import): Import {
  const [a, b] = [from, to].map((file) => [...posix.dirname(file).split('/'), '*']);
  const depth = 1 + a.findIndex((name, index) => name !== b[index]);
  return [a.slice(0, depth).join('/'), b.slice(0, depth).join('/')];
}

function importsInCircles(imports: Import[]): string[] {
  const crossings = imports.map(siblingsOf);
  const targets = Map.groupBy(crossings, ([from]) => from);

  return imports.flatMap(([from, to], index) => {
    const [start, next] = crossings[index];
    const reached = new Set([next]);
    for (const folder of reached) targets.get(folder)?.forEach(([, each]) => reached.add(each));
    return start !== next && reached.has(start) ? `${from} -> ${to}` : [];
  });
}

it('finds a circle at any depth', () => {
  const open: Import[] = [
    ['x/a/deep/1.ts', 'x/b/1.ts'],
    ['x/b/2.ts', 'x/1.ts'],
  ];
  expect(importsInCircles(open)).toEqual([]);
  expect(importsInCircles([...open, ['x/2.ts', 'x/a/2.ts']])).toHaveLength(3);
});

it('has no folders that import each other in a circle', () => {
  expect(IMPORTS.length).toBeGreaterThan(1000);
  expect(importsInCircles(IMPORTS)).toEqual([]);
});

it('has each layer of app/ import only from those above it', () => {
  const layerOf = (file: string) => APP_LAYERS.findIndex((row) => row.includes(file.split('/')[1]));
  const upward = IMPORTS.filter(
    ([from, to]) => from.startsWith('app/') && layerOf(to) > layerOf(from),
  );
  expect(upward).toEqual([]);
});
