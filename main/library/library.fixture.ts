import { DatabaseSync } from 'node:sqlite';
import { onTestFinished } from 'vitest';
import type { Shelf, WheelQuery, WheelRow } from '../../app/model/library/wheel.ts';
import { folderOf } from '../charts/folder.fixture.ts';
import { migrateRecords } from '../database/records-file.ts';
import { unpackerOn } from './archives/unpacker.ts';
import { INDEX_SCHEMA } from './library-schema.ts';
import type { LibraryNews } from './library-service.ts';
import { Library } from './library.ts';
import { openScanner, type OpenScanner } from './scan/scanner.ts';

export const GUEST: WheelQuery = {
  shelf: { kind: 'all' },
  sort: 'title',
  profileId: null,
  scoreKind: { rules: 'iidx', longNoteMode: 'ln' },
  keyCount: 0,
  sides: null,
  only: null,
  listsMissing: true,
  ownCourses: null,
};

export const START = { index: 0, id: null };

export const DOUBLES = '#00121:01';

export function chart(title: string, ...lines: string[]) {
  return [`#TITLE ${title}`, '#BPM 120', '#00111:01', ...lines].join('\n');
}

export function titleOf(row: WheelRow) {
  return row.kind === 'course' ? row.name : row.title;
}

function blankDatabase() {
  const db = new DatabaseSync(':memory:');
  migrateRecords(db);
  db.exec(`ATTACH ':memory:' AS library; ${INDEX_SCHEMA}`);
  return db;
}

/** Scans on the test's own thread, unless it is given another scanner. */
export function openLibrary(
  pathOf: (name: string) => string,
  sources = ['songs'],
  db = blankDatabase(),
  open: OpenScanner = openScanner,
) {
  const news: LibraryNews[] = [];
  const parsed: string[] = [];
  const setup = { dataFolder: pathOf('data'), songFolders: sources.map(pathOf) };
  const library = new Library(
    db,
    setup,
    (item) => news.push(item),
    (roots) => {
      const scanner = open(roots);
      return {
        walk: () => scanner.walk(),
        read: (files) => {
          parsed.push(...files.map(({ name }) => name));
          return scanner.read(files);
        },
        close: () => scanner.close(),
      };
    },
    unpackerOn(new URL('archives/archive.thread.ts', import.meta.url)),
  );
  onTestFinished(() => library.close());

  const rows = (shelf: Shelf = GUEST.shelf, query: Partial<WheelQuery> = {}) =>
    Object.values(library.page({ ...GUEST, shelf, ...query }, START).rows);
  const titles = (shelf?: Shelf, query?: Partial<WheelQuery>) => rows(shelf, query).map(titleOf);
  const charts = (shelf?: Shelf, query?: Partial<WheelQuery>) =>
    rows(shelf, query).flatMap((row) => (row.kind === 'song' ? row.charts : []));
  const chartNamed = (title: string) => charts().find(({ info }) => info.title === title)!;

  return { library, db, pathOf, news, parsed, rows, titles, charts, chartNamed };
}

export async function scannedLibrary(
  files: Record<string, string | Uint8Array>,
  sources?: string[],
) {
  const opened = openLibrary(folderOf(files), sources);
  await opened.library.scan();
  return opened;
}
