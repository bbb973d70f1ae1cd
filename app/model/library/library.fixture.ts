import { chartOf } from '../../rules/play/play.fixture.ts';
import type { WheelPlace, WheelQuery } from './wheel.ts';

const { info } = chartOf('#00111:01');

function song(title, ...names) {
  const charts = names.map((name) => {
    const path = `${title}/${name}`;
    return {
      path,
      sha256: path,
      md5: '',
      info,
      noteCount: 1,
      lengthUs: 48e6,
      density: [],
      best: null,
    };
  });
  return { id: title, kind: 'song', title, charts, favourites: [] };
}

function course(name, ...charts) {
  const stages = charts.map((chart) => ({ title: 'stage', chart }));
  return {
    id: name,
    kind: 'course',
    name,
    table: null,
    hash: name,
    stages,
    constraints: {},
    trophies: [],
    scoreKind: { rules: 'iidx', longNoteMode: 'ln' },
    records: [],
  };
}

function folder(title, kind) {
  return { id: kind, kind: 'folder', title, shelf: { kind } };
}

export const FULL_STOCK = { songs: { 1: true, 2: true }, courses: { 1: true, 2: true } };

export const SONGS = [
  song('a', 'normal', 'hyper', 'another'),
  song('b', 'only'),
  song('c', 'n', 'h'),
];

export const MISSING = { id: 'lost', kind: 'missing', title: 'lost', artist: '' };

/** A library small enough for every page to be a whole shelf. Every song has singles and doubles. */
export function pageOf(songs, { shelf, listsMissing }: WheelQuery, { index, id }: WheelPlace) {
  const [a, b] = SONGS.map(({ charts }) => charts[0]);
  const rows = {
    top: [folder('All songs', 'all'), folder('Courses', 'courses')],
    all: songs,
    courses: [course('Whole', a, b), ...(listsMissing ? [course('Broken', a, null)] : [])],
    search: songs.filter(({ title }) => title === shelf.text?.toLowerCase()),
  }[shelf.kind];

  const found = rows.findIndex((row) => row.id === id);
  const centre = found >= 0 ? found : Math.max(0, Math.min(index, rows.length - 1));
  const count = rows.filter(({ kind }) => kind === 'song').length;
  return { total: rows.length, songs: { first: 0, count }, centre, rows: { ...rows } };
}
