import fc from 'fast-check';
import { expect, it } from 'vitest';
import { damagedJson, damagedText, runs, unlessRefused } from '../../../app/fuzz.fixture.ts';
import { folderOf } from '../../charts/folder.fixture.ts';
import { parseWhole } from '../../storage/lenient-json.ts';
import { Statements } from '../index/statements.ts';
import { openLibrary } from '../library.fixture.ts';
import { parseHeader, parseRows, parseTable } from './parse-table.ts';
import { saveTable } from './stored-tables.ts';
import { headerLinkOf } from './table-links.ts';

const [md5, sha256] = ['a'.repeat(32), 'b'.repeat(64)];
const TABLE = JSON.stringify({
  header: {
    name: 'Table',
    symbol: '★',
    level_order: [2, '1'],
    course: [[{ name: 'Dan', md5: [md5] }, { charts: [{ sha256 }] }]],
  },
  data: [{ md5, level: 1, title: 'A' }, { sha256, level: '2', artist: 'B' }, md5],
});

it('a damaged table is refused with the cause, or has a row for each of its charts', () => {
  const { db, rows } = openLibrary(folderOf({}));
  const sql = new Statements(db);

  const property = fc.property(damagedJson(TABLE), (text) => {
    const table = unlessRefused(/^(line \d+|it is cut short|this is|the table)/, () => {
      const json = parseWhole(text, Infinity);
      return parseTable(parseHeader(json?.header), [
        { rows: parseRows(json?.data), base: 'http://a.test/' },
      ]);
    });
    if (!table) return;

    saveTable(sql, 'source', table);
    const levels = rows({ kind: 'table', tableId: 1 });
    expect(levels.map(({ shelf }) => rows(shelf).length)).toEqual(
      [...table.levels.values()].map(({ length }) => length),
    );
  });
  fc.assert(property, runs(200));
});

it('a damaged page gives a link or says that it is no table, and never the one in a comment', () => {
  const page = fc.constant('<html><meta charset=utf-8><META name="bmstable" content="a.json">');
  const property = fc.property(damagedText(page), (html) => {
    const withOld = `<!-- <meta name="bmstable" content="old"> -->${html}`;
    return !['', 'old'].includes(unlessRefused(/^this page is not/, () => headerLinkOf(withOld)));
  });
  fc.assert(property, runs(300));
});
