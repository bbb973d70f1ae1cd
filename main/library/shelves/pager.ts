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
import { listShelf } from './list-shelf.ts';
import type { Listing } from './listing.ts';
import { gatherScores } from './scores.ts';

const SONG_PREFIX = 'song:';

interface OpenShelf extends Listing {
  readonly queryJson: string;
  /** Those of the last page, most of which are on the next. */
  songs: Map<number, Song>;
}

/** Cuts shelves into pages. It keeps the last shelf until this connection writes anything. */
export class Pager {
  readonly #sql: Statements;
  readonly #sources: Sources;
  #open: OpenShelf | null = null;
  #scoredFor: string | null | undefined;
  #ownChanges = 0;

  constructor(sql: Statements, sources: Sources) {
    this.#sql = sql;
    this.#sources = sources;
  }

  page(query: WheelQuery, place: WheelPlace): WheelPage {
    const shelf = this.#shelfOf(query);
    const total = shelf.entries.length;
    if (total === 0) return { total, centre: 0, rows: {} };

    const centre = indexOf(shelf, place);
    const nearby = new Map<number, WheelRow | number>();
    for (let steps = -PAGE_REACH; steps <= PAGE_REACH; steps++) {
      const index = wrapIndex(centre, steps, total);
      nearby.set(index, shelf.entries[index] as WheelRow | number);
    }

    const songIds = [...nearby.values()].filter((entry) => typeof entry === 'number');
    shelf.songs = this.#songsOf(shelf, songIds, query.profileId);
    const rows: Record<number, WheelRow> = {};
    for (const [index, entry] of nearby) {
      const row = typeof entry === 'number' ? songRow(entry, shelf.songs.get(entry)) : entry;
      if (row) rows[index] = row;
    }
    return { total, centre, rows };
  }

  forget(): void {
    this.#open = null;
    this.#scoredFor = undefined;
  }

  #shelfOf(query: WheelQuery): OpenShelf {
    const sql = this.#sql;
    const ownChanges = (): number => sql.number('SELECT total_changes()');
    if (ownChanges() !== this.#ownChanges) this.forget();

    const queryJson = JSON.stringify(query);
    if (this.#open?.queryJson === queryJson) return this.#open;

    const needScores = (): void => {
      if (this.#scoredFor !== query.profileId) gatherScores(sql, query.profileId);
      this.#scoredFor = query.profileId;
    };
    const sources = this.#sources.reachable;
    const browsing = { sql, query, offered: isOffered(query), sources, needScores };
    this.#open = { ...listShelf(browsing, query.shelf), queryJson, songs: new Map() };
    // Filling a temporary table counts as a change too.
    this.#ownChanges = ownChanges();
    return this.#open;
  }

  #songsOf(shelf: OpenShelf, ids: readonly number[], profileId: string | null): Map<number, Song> {
    const kept = [...shelf.songs].filter(([id]) => ids.includes(id));
    const lacking = ids.filter((id) => !shelf.songs.has(id));
    if (lacking.length === 0 || shelf.charts === null) return new Map(kept);

    const charts = allOf(isAmong('c.song_id', lacking), shelf.charts);
    return new Map([...kept, ...loadSongs(this.#sql, charts, profileId)]);
  }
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
