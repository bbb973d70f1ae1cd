import { wrapIndex } from '../../cycle.ts';
import {
  isBlackKeyPress,
  isPressOf,
  pagingOf,
  scrollOf,
  sidewaysOf,
} from '../../devices/input/controls.ts';
import type { Gesture } from '../../devices/input/gestures.ts';
import { tickerText } from '../../devices/lamps/ticker.ts';
import type { ChartEntry, SongFacts } from '../../model/library/song.ts';
import {
  chartOfSong,
  withShelfClosed,
  withShelfOpened,
  type Wheel,
} from '../../model/library/wheel-state.ts';
import type { Course, Shelf, WheelPage, WheelQuery, WheelRow } from '../../model/library/wheel.ts';
import { LETTERS } from '../../model/settings/declaration.ts';
import { seededRandom } from '../../random.ts';
import { ongoing, type Ongoing } from '../../shell/effects.ts';
import type { Context, SharedTraits } from '../../shell/screen.ts';
import { askForText, type TextField } from '../../shell/text-entry.ts';
import { t } from '../../ui-text.ts';

/** The next page is asked for while this many rows of the last are still ahead. */
const ROWS_AHEAD = 10;
const RETRY_SECONDS = 1;
export const ROWS_IN_VIEW = 9;

const SEARCH_FIELD: TextField = { title: t`Search`, longest: 60, characters: `${LETTERS} ` };

/** Turns the wheel, and keeps it supplied with the rows around its cursor, one request at a time. */
export class WheelBrowser {
  wheel: Wheel;
  /** Null until the shelf that is open has been read. */
  page: WheelPage | null = null;
  /** Whether the row under the cursor has been drawn by lot, and is to be played once it has been read. */
  isDrawn = false;

  readonly #context: Context;
  readonly #queryOf: (shelf: Shelf) => WheelQuery;
  /** What the page was read for. */
  #served: string | null = null;
  #isAsking = false;
  #facts: SongFacts | null = null;

  constructor(context: Context, wheel: Wheel, queryOf: (shelf: Shelf) => WheelQuery) {
    this.wheel = wheel;
    this.#context = context;
    this.#queryOf = queryOf;
  }

  get query(): WheelQuery {
    return this.#queryOf(this.wheel.shelf);
  }

  get row(): WheelRow | undefined {
    return this.page?.rows[this.wheel.index];
  }

  get chart(): ChartEntry | undefined {
    return this.row?.kind === 'song' ? chartOfSong(this.row, this.wheel) : undefined;
  }

  /** They stay while those of another chart of the same song are being read. */
  get facts(): SongFacts | null {
    const isOfSong =
      this.row?.kind === 'song' && this.row.charts.some(({ path }) => path === this.#facts?.path);
    return isOfSong ? this.#facts : null;
  }

  get sharedTraits(): SharedTraits {
    const title = tickerText(this.chart?.info.title ?? '');
    // Back from a play, the song's sounds are kept until the first page shows whether it is still in view.
    return {
      song: this.chart || !this.page ? 'selected' : undefined,
      ...(title && { ticker: title }),
    };
  }

  ongoing(): Ongoing[] {
    const { row, chart } = this;
    if (!row || !chart) return [];
    const { profileId } = this.query;
    return [
      ongoing(
        'readSongFacts',
        `${profileId ?? ''} ${chart.path}`,
        { chart, profileId },
        { onAnswer: (facts) => (this.#facts = facts) },
      ),
      // The preview plays on from one of a song's charts to the next.
      ongoing('playPreview', row.id, chart),
      ongoing('loadAhead', chart.path, chart),
    ];
  }

  goTo(wheel: Wheel): void {
    this.isDrawn = false;
    if (wheel.shelf !== this.wheel.shelf) this.page = null;
    this.wheel = wheel;
  }

  turn(steps: number): void {
    if (!this.page) return;
    const index = wrapIndex(this.wheel.index, steps, this.page.total);
    this.wheel = { ...this.wheel, index, id: this.page.rows[index]?.id ?? null };
  }

  pickAtRandom(): void {
    if (!this.page) return;
    const { first, count } = this.page.songs;
    this.turn(first + Math.floor(seededRandom(this.#context.nowUs)() * count) - this.wheel.index);
    this.isDrawn = true;
  }

  scroll(rows: number): void {
    this.isDrawn = false;
    this.#context.cue('move');
    this.turn(rows);
  }

  changeChart(steps: number): void {
    const { row, chart } = this;
    if (row?.kind !== 'song' || !chart) return;
    this.wheel = {
      ...this.wheel,
      chart: wrapIndex(row.charts.indexOf(chart), steps, row.charts.length),
      id: row.id,
    };
  }

  search(): void {
    askForText(this.#context, SEARCH_FIELD, (text) =>
      this.goTo(withShelfOpened(this.wheel, { kind: 'search', text }, `"${text}"`)),
    );
  }

  /** Opens the folder under the cursor, or gives the song or course that is there. */
  enter(): ChartEntry | Course | undefined {
    const { row } = this;
    this.isDrawn = false;
    if (!row) return undefined;
    this.#context.cue('confirm');
    // A result may change the order of the shelf, and the wheel should stay on its song.
    this.turn(0);
    if (row.kind === 'folder') this.goTo(withShelfOpened(this.wheel, row.shelf, row.title));
    const { shelf } = this.wheel;
    if (row.kind === 'missing' && shelf.kind === 'table-level')
      this.#context.run('download', { tableId: shelf.tableId, hash: row.hash });
    return row.kind === 'course' ? row : this.chart;
  }

  onGesture(gesture: Gesture): void {
    const rowSteps = scrollOf(gesture) || ROWS_IN_VIEW * pagingOf(gesture);
    const chartSteps = sidewaysOf(gesture) || Number(isPressOf(gesture, 'vefx'));
    if (rowSteps !== 0) {
      this.scroll(rowSteps);
    } else if (chartSteps !== 0) {
      this.#context.cue('change');
      this.changeChart(chartSteps);
    } else if (isBlackKeyPress(gesture) || isPressOf(gesture, 'back')) {
      this.#context.cue('back');
      this.goTo(withShelfClosed(this.wheel));
    } else if (isPressOf(gesture, 'type') && this.maySearch) {
      this.search();
    }
  }

  /** In course mode no way leads up from the courses. */
  get maySearch(): boolean {
    return this.wheel.trail.length > 0 || this.wheel.shelf.kind === 'top';
  }

  /** Asks for a page if the last is stale, or is running out. */
  refill(): void {
    const context = this.#context;
    const { query, wheel } = this;
    const wanted = JSON.stringify([query, context.model.library.version]);
    if (this.#isAsking || (wanted === this.#served && this.#reachesFarEnough())) return;

    this.#isAsking = true;
    context.ask(
      'readWheel',
      { query, place: { index: wheel.index, id: wheel.id } },
      {
        onAnswer: (page) => {
          this.#isAsking = false;
          if (this.wheel.shelf !== wheel.shelf) return;
          // The wheel may have turned on meanwhile, and the row may have moved.
          const index = wrapIndex(this.wheel.index, page.centre - wheel.index, page.total);
          if (index !== this.wheel.index) this.wheel = { ...this.wheel, index };
          [this.page, this.#served] = [page, wanted];
        },
        onFailure: (message) => {
          context.warn(t`The songs cannot be listed: ${message}`);
          context.after(RETRY_SECONDS, () => (this.#isAsking = false));
        },
      },
    );
  }

  #reachesFarEnough(): boolean {
    if (!this.page) return false;
    const { total, rows } = this.page;
    const isThere = (steps: number): boolean => wrapIndex(this.wheel.index, steps, total) in rows;
    return total === 0 || [-ROWS_AHEAD, 0, ROWS_AHEAD].every(isThere);
  }
}
