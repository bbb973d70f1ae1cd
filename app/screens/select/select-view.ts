// What the renderer is sent of the song list.
import { wrapIndex } from '../../cycle.ts';
import type { PracticeChoice } from '../../model/game.ts';
import { bestAmong, constraintLabelsOf, trophyOf } from '../../model/library/course-terms.ts';
import type { ListedChart } from '../../model/library/lists.ts';
import type { ChartEntry } from '../../model/library/song.ts';
import { downloadLabel, scanLabel, type LibraryStatus } from '../../model/library/status.ts';
import { chartOfSong, type Wheel } from '../../model/library/wheel-state.ts';
import { noteCountOf, type Course, type Shelf, type WheelRow } from '../../model/library/wheel.ts';
import type { ScoreBoard } from '../../model/records/score-board.ts';
import type { ChartInfo } from '../../rules/chart/chart.ts';
import type { Side } from '../../rules/chart/lanes.ts';
import { difficultyOf } from '../../rules/labels/labels.ts';
import { CLEAR_LAMPS, type Best, type ClearLamp } from '../../rules/play/best.ts';
import { BLACK_KEYS, hint, WHITE_KEYS, type Hint } from '../../shell/hints.ts';
import type { MenuView } from '../../shell/menu.ts';
import { joined, t, type UiText } from '../../ui-text.ts';
import { ROWS_IN_VIEW, type WheelBrowser } from './wheel-browser.ts';

export interface SelectView {
  readonly name: 'select';
  /** With none, the logo stands there. */
  readonly heading: UiText | null;
  readonly flag: UiText | null;
  readonly tags: readonly UiText[];
  /** Those that are on. */
  readonly options: readonly UiText[];
  readonly showsTicker: boolean;
  readonly wheel: WheelView;
  readonly details: Details | null;
  readonly link: {
    readonly seats: readonly string[];
    readonly picker: number | null;
    readonly isMyTurn: boolean;
    readonly text: UiText;
  } | null;
  readonly panels: readonly (MenuView & { readonly title: UiText; readonly side: Side })[];
  readonly boards?: readonly ScoreBoard[];
  /** To be marked on the density graph. */
  readonly practiceRange?: Pick<PracticeChoice, 'fromStep' | 'toStep'> | null;
}

export interface WheelView {
  readonly title: UiText;
  readonly scan: UiText | null;
  readonly index: number;
  readonly total: number;
  readonly rows: readonly RowView[];
}

export interface RowView {
  readonly id: string;
  /** How many rows it is below the cursor. */
  readonly place: number;
  readonly kind: WheelRow['kind'];
  readonly title: UiText;
  readonly badge: string;
  readonly difficulty: number;
  readonly lamp: ClearLamp;
  readonly mark: UiText;
  /** Of a folder, for its bar. */
  readonly lampCounts?: readonly number[] | undefined;
}

/** All about the row under the cursor. */
export type Details =
  | SongDetails
  | CourseDetails
  | {
      readonly kind: 'placard';
      readonly title: UiText;
      readonly text: UiText;
      readonly qrCode?: string | null;
      readonly lampCounts?: readonly number[] | undefined;
    };

export interface SongDetails extends Pick<
  ChartEntry,
  'info' | 'noteCount' | 'longNoteCount' | 'total' | 'rank' | 'lengthUs' | 'density'
> {
  readonly kind: 'song';
  readonly best: Omit<Best, 'ghost'> | null;
  readonly charts: readonly ChartInfo[];
  readonly chartIndex: number;
  readonly tableLevels: readonly string[];
  readonly coverUrl: string | null;
  readonly bannerUrl: string | null;
}

export interface CourseDetails extends Pick<Course, 'name' | 'table' | 'records'> {
  readonly kind: 'course';
  readonly constraints: readonly UiText[];
  readonly trophy: string | null;
  /** One that is missing has no level. */
  readonly stages: readonly { readonly title: string; readonly level: number | null }[];
}

const WHY_EMPTY: Partial<Record<Shelf['kind'], UiText>> = {
  all: t`Drop a folder or an archive of BMS songs on this window.`,
  search: t`No title, artist or genre has those words.`,
  favourites: t`The menu behind EFFECT makes a song a favourite.`,
  'next-lamp': t`Charts show here once you have played them to their end.`,
  courses: t`Courses come with a table, or are made in the operator menu.`,
};

const ROW_ACTIONS: Partial<Record<WheelRow['kind'], UiText>> = {
  folder: t`Open`,
  missing: t`Download`,
};

/** `action` is what a white key does with a song or a course. */
export function wheelHints({ row, wheel }: WheelBrowser, action: UiText): Hint[] {
  const isOfSongs = row?.kind !== 'folder' && row?.kind !== 'course';
  return [
    hint('turntable', t`Up / Down`, isOfSongs ? t`Song` : t`Choose`),
    hint(WHITE_KEYS, 'Enter', (row && ROW_ACTIONS[row.kind]) ?? action),
    ...(wheel.trail.length > 0 ? [hint(BLACK_KEYS, 'Esc', t`Folders`)] : []),
    ...(isOfSongs ? [hint({ button: 'VEFX' }, t`Left / Right`, t`Chart`)] : []),
  ];
}

export function browserView(
  browser: WheelBrowser,
  library: LibraryStatus,
  picked: readonly ListedChart[] = [],
): Pick<SelectView, 'name' | 'wheel' | 'details'> {
  const { wheel } = browser;
  const { total = 0, rows = {} } = browser.page ?? {};
  const shown = placesInView(wheel.index, total).flatMap((place) => {
    const row = rows[wrapIndex(wheel.index, place, total)];
    const plain = { badge: '', difficulty: 0, lamp: 'no-play', mark: '' } as const;
    return row
      ? { ...plain, id: row.id, kind: row.kind, place, ...lookOf(row, wheel, picked) }
      : [];
  });
  return {
    name: 'select',
    wheel: {
      title: wheel.title,
      scan: library.download ? downloadLabel(library.download) : scanLabel(library),
      index: wheel.index,
      total,
      rows: shown,
    },
    details: detailsOf(browser, library),
  };
}

/** A short list is shown as it is, and a long one as a ring. */
function placesInView(index: number, total: number): number[] {
  const places = Array.from({ length: ROWS_IN_VIEW }, (_, at) => at - (ROWS_IN_VIEW - 1) / 2);
  if (total > places.length) return places;
  return places.filter((place) => index + place >= 0 && index + place < total);
}

function lookOf(
  row: WheelRow,
  wheel: Wheel,
  picked: readonly ListedChart[],
): Partial<RowView> & { title: UiText } {
  switch (row.kind) {
    case 'folder': {
      const { title, lampCounts } = row;
      if (!lampCounts) return { title };
      const lamp = CLEAR_LAMPS[lampCounts.findIndex((count) => count > 0)] ?? 'no-play';
      return {
        title,
        lampCounts,
        lamp,
        mark: String(lampCounts.reduce((sum, count) => sum + count)),
      };
    }
    case 'missing':
      return { title: row.title, badge: '-', mark: t`Missing` };
    case 'course':
      return {
        title: row.name,
        badge: `${row.stages.length}x`,
        lamp: bestAmong(row.records)?.lamp ?? 'no-play',
        mark: row.stages.some(({ chart }) => !chart) ? t`Missing` : '',
      };
    case 'song': {
      const { info, best, sha256 } = chartOfSong(row, wheel);
      const place = picked.findIndex((chart) => chart.sha256 === sha256) + 1;
      return {
        title: row.title,
        badge: String(info.level || '?'),
        difficulty: difficultyOf(info),
        lamp: best?.lamp ?? 'no-play',
        mark: place > 0 ? t`No. ${place}` : row.favourites.length > 0 ? '★' : '',
      };
    }
  }
}

function detailsOf(
  { row, page, wheel, facts, query }: WheelBrowser,
  library: LibraryStatus,
): Details | null {
  const placard = (title: UiText, text: UiText = ''): Details => ({ kind: 'placard', title, text });
  switch (row?.kind) {
    case undefined: {
      const filtered =
        query.keyCount > 0 &&
        t`Only ${query.keyCount} keys are listed. Key mode is in the menu behind EFFECT.`;
      return page?.total === 0
        ? placard(t`Nothing here`, filtered || WHY_EMPTY[wheel.shelf.kind])
        : null;
    }
    case 'folder':
      return {
        kind: 'placard',
        title: row.title,
        text: t`A white key opens this folder.`,
        lampCounts: row.lampCounts,
      };
    case 'missing': {
      if (library.download?.title === row.title)
        return placard(row.title, downloadLabel(library.download));
      const failure = library.downloadFailures.find(({ hash }) => hash === row.hash);
      const text =
        failure?.error ??
        joined([row.artist, t`It is not in the library. A white key downloads it.`], '. ');
      return { kind: 'placard', title: row.title, text, qrCode: failure?.page ?? null };
    }
    case 'course': {
      const stages = row.stages.map(({ title, chart }) => ({
        title,
        level: chart && chart.info.level,
      }));
      const { name, table, records } = row;
      const trophy = trophyOf(row.trophies, noteCountOf(row), bestAmong(records));
      return {
        kind: 'course',
        name,
        table,
        records,
        trophy,
        stages,
        constraints: constraintLabelsOf(row.constraints),
      };
    }
    case 'song': {
      const chart = chartOfSong(row, wheel);
      const { info, noteCount, longNoteCount, total, rank, lengthUs, density, best } = chart;
      return {
        kind: 'song',
        ...{ info, noteCount, longNoteCount, total, rank, lengthUs, density, best },
        tableLevels: facts?.path === chart.path ? facts.tableLevels : [],
        charts: row.charts.map((each) => each.info),
        chartIndex: row.charts.indexOf(chart),
        coverUrl: facts?.coverUrl ?? null,
        bannerUrl: facts?.bannerUrl ?? null,
      };
    }
  }
}
