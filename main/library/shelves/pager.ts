import { clamp } from '../../../app/clamp.ts';
import { wrapIndex } from '../../../app/cycle.ts';
import type { Song } from '../../../app/model/library/song.ts';
import {
  PAGE_REACH,
  type WheelPage,
  type WheelPlace,
  type WheelQuery,
  type WheelRow,
} from '../../../app/model/library/wheel.ts';
import type { Sources } from '../index/sources.ts';
import type { Statements } from '../index/statements.ts';
import { loadSongs } from './chart-entries.ts';
import { allOf, isAmong, isOffered } from './conditions.ts';
import { lampCountsOf } from './folder-lamps.ts';
import { listShelf } from './list-shelf.ts';
import type { Browsing, Listing } from './listing.ts';
import { gatherScores } from './scores.ts';

const SONG_PREFIX = 'song:';

interface OpenShelf extends Listing {
  readonly queryJson: string;
  readonly browsing: Browsing;
  readonly songRange: WheelPage['songs'];
  /** By id, those that have had their lamps counted. */
  readonly folders: Map<string, WheelRow>;
  /** Those of the last page, most of which are on the next. */
  songs: Map<number, Song>;
}

/** Cuts shelves into pages. It keeps the last shelf until this connection writes anything. */
export class Pager {
  readonly #sql: Statements;
  readonly #sources: Sources;
  #open: OpenShelf | null = null;
  #scoredFor: string | undefined;
  #ownChanges = 0;

  constructor(sql: Statements, sources: Sources) {
    this.#sql = sql;
    this.#sources = sources;
  }

  page(query: WheelQuery, place: WheelPlace): WheelPage {
    const shelf = this.#shelfOf(query);
    const total = shelf.entries.length;
    const songs = shelf.songRange;
    if (total === 0) return { total, songs, centre: 0, rows: {} };

    const centre = indexOf(shelf, place);
    const nearby = new Map<number, WheelRow | number>();
    for (let steps = -PAGE_REACH; steps <= PAGE_REACH; steps++) {
      const index = wrapIndex(centre, steps, total);
      nearby.set(index, shelf.entries[index] as WheelRow | number);
    }

    const songIds = [...nearby.values()].filter(isSong);
    shelf.songs = this.#songsOf(shelf, songIds);
    const rows: Record<number, WheelRow> = {};
    for (const [index, entry] of nearby) {
      const row = isSong(entry) ? songRow(entry, shelf.songs.get(entry)) : withLamps(shelf, entry);
      if (row) rows[index] = row;
    }
    // Filling a temporary table counts as a change too.
    this.#ownChanges = this.#countChanges();
    return { total, songs, centre, rows };
  }

  forget(): void {
    this.#open = null;
    this.#scoredFor = undefined;
  }

  #shelfOf(query: WheelQuery): OpenShelf {
    const sql = this.#sql;
    if (this.#countChanges() !== this.#ownChanges) this.forget();

    const queryJson = JSON.stringify(query);
    if (this.#open?.queryJson === queryJson) return this.#open;

    const needScores = (): void => {
      const viewer = JSON.stringify([query.profileId, query.guestName, query.scoreKind]);
      if (this.#scoredFor !== viewer) gatherScores(sql, query);
      this.#scoredFor = viewer;
    };
    const sources = this.#sources.reachable;
    const browsing = { sql, query, offered: isOffered(query), sources, needScores };
    const listing = listShelf(browsing, query.shelf);
    const { entries } = listing;
    this.#open = {
      ...listing,
      songRange: { first: entries.findIndex(isSong), count: entries.filter(isSong).length },
      queryJson,
      browsing,
      songs: new Map(),
      folders: new Map(),
    };
    return this.#open;
  }

  #countChanges(): number {
    return this.#sql.number('SELECT total_changes()');
  }

  #songsOf(shelf: OpenShelf, ids: readonly number[]): Map<number, Song> {
    const kept = [...shelf.songs].filter(([id]) => ids.includes(id));
    const lacking = ids.filter((id) => !shelf.songs.has(id));
    if (lacking.length === 0 || shelf.charts === null) return new Map(kept);

    const charts = allOf(isAmong(shelf.isByChart ? 'c.id' : 'c.song_id', lacking), shelf.charts);
    return new Map([
      ...kept,
      ...loadSongs(this.#sql, charts, shelf.browsing.query, shelf.isByChart),
    ]);
  }
}

function isSong(entry: WheelRow | number): entry is number {
  return typeof entry === 'number';
}

function withLamps({ folders, browsing }: OpenShelf, row: WheelRow): WheelRow {
  if (row.kind !== 'folder') return row;
  const counted = folders.get(row.id) ?? { ...row, lampCounts: lampCountsOf(browsing, row.shelf) };
  folders.set(row.id, counted);
  return counted;
}

/** There is no song if another process has just taken it out of the index. */
function songRow(songId: number, song: Song | undefined): WheelRow | undefined {
  return song && { id: `${SONG_PREFIX}${songId}`, kind: 'song', ...song };
}

function indexOf({ entries }: Listing, { id, index }: WheelPlace): number {
  const found = id?.startsWith(SONG_PREFIX)
    ? entries.indexOf(Number(id.slice(SONG_PREFIX.length)))
    : entries.findIndex((entry) => typeof entry !== 'number' && entry.id === id);
  return found >= 0 ? found : clamp(Math.trunc(index) || 0, 0, entries.length - 1);
}
