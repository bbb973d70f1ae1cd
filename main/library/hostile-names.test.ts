import { expect, it } from 'vitest';
import { chart, scannedLibrary } from './library.fixture.ts';

const NAMES = [
  "'); DROP TABLE charts; --",
  '%',
  '_',
  '$(reboot) `id`',
  '&amp; {0} $&',
  '__proto__',
];

it.each(NAMES)('%s stays text as a folder, a title, a search and a table', async (name) => {
  const { library, pathOf, rows, titles, charts } = await scannedLibrary({
    [`songs/${name}/a.bms`]: chart(name),
    'songs/other/b.bms': chart('Other'),
    'header.json': JSON.stringify({ name, symbol: name, data_url: 'data.json' }),
    'data.json': JSON.stringify([{ md5: 'f'.repeat(32), level: name, title: name }]),
  });
  await library.addTable(pathOf('header.json'));

  expect(charts({ kind: 'search', text: name })).toMatchObject([
    { path: pathOf(`songs/${name}/a.bms`), info: { title: name } },
  ]);
  expect(titles({ kind: 'directory', path: pathOf(`songs/${name}`) })).toEqual([name]);

  const table = rows({ kind: 'top' }).at(-1);
  const [level] = rows(table.shelf);
  expect([table.title, level.title, titles(level.shelf)]).toEqual([name, name + name, [name]]);
});
