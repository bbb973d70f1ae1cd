import { clamp } from '../../app/clamp.ts';
import type { LogPiece } from '../../app/net/link/link-news.ts';
import { Engine } from '../../app/rules/play/engine.ts';
import type { LogEntry } from '../../app/rules/play/input-log.ts';
import type { PlayOrder } from '../../app/rules/play/play-order.ts';
import { FULL_GAUGE } from '../../app/rules/rule-sets/play-rules.ts';
import type { Painter } from '../gpu/painter.ts';
import type { Box } from '../gpu/picture-quad.ts';
import { GAUGE_COLOURS, GRADE_COLOURS, PALETTE } from '../theme/palette.ts';
import { Feedback } from './feedback.ts';
import { LANE_COLOURS } from './field.ts';
import { singleFieldOf, type Field, type LaneBox } from './layout.ts';

/** How far it stays behind the input that has come, so that a late packet does not stop it. */
const BUFFER_US = 120_000;
/** A wrong distance is made up for over this long. */
const CATCH_UP_US = 1_000_000;
const IN_VIEW_US = 800_000;
const FLASH_US = 160_000;
const NOTE_HEIGHT = 4;
const GAUGE_HEIGHT = 8;

/** A rival's field in small. It runs their engine on their input, a moment behind the match. */
export class RivalView {
  readonly #engine: Engine;
  readonly #field: Field;
  readonly #feedback = new Feedback();
  readonly #log: LogEntry[] = [];
  readonly #firstLive: number[] = [];
  #watermarkUs = -Infinity;
  /** In the rival's engine time. */
  #shownUs = -Infinity;

  constructor(order: Pick<PlayOrder, 'chart' | 'setup'>) {
    this.#engine = new Engine(order.chart, order.setup, (event) =>
      this.#feedback.onEvent(event, this.#engine),
    );
    this.#field = singleFieldOf(order);
  }

  onLog({ entries, watermarkUs }: LogPiece): void {
    for (const entry of entries) this.#log.push(entry);
    this.#watermarkUs = watermarkUs;
  }

  step(refreshUs: number): void {
    const elapsedUs = refreshUs - this.#feedback.nowUs;
    this.#feedback.nowUs = refreshUs;
    if (this.#watermarkUs === -Infinity) return;

    const fromUs = Math.max(this.#shownUs, this.#watermarkUs - CATCH_UP_US);
    const speed = 1 + (this.#watermarkUs - BUFFER_US - fromUs) / CATCH_UP_US;
    this.#shownUs = Math.min(this.#watermarkUs, fromUs + speed * elapsedUs);
    this.#engine.follow(this.#log, this.#watermarkUs, this.#shownUs);
    this.#feedback.follow(this.#engine, elapsedUs);
  }

  draw(painter: Painter, box: Box): void {
    const lanes = { ...box, height: box.height - 2 * GAUGE_HEIGHT };
    const scale = box.width / this.#field.width;
    for (const lane of this.#field.lanes) {
      const column = { ...lanes, x: box.x + lane.x * scale, width: lane.width * scale };
      this.#drawLane(painter, lane, column);
    }
    painter.rect(box.x, lanes.y + lanes.height, box.width, 2, PALETTE.red);

    const { level, rules } = this.#engine.gauge;
    const width = (box.width * level) / FULL_GAUGE;
    painter.rect(
      box.x,
      box.y + box.height - GAUGE_HEIGHT,
      width,
      GAUGE_HEIGHT,
      GAUGE_COLOURS[rules.kind],
    );
  }

  #drawLane(painter: Painter, { lane, kind }: LaneBox, { x, y, width, height }: Box): void {
    const colour = LANE_COLOURS[kind];
    const heightOf = (timeUs: number): number =>
      height * clamp((timeUs - this.#shownUs) / IN_VIEW_US, 0, 1);

    const notes = this.#engine.notes[lane]?.all ?? [];
    let index = this.#firstLive[lane] ?? 0;
    while (notes[index]?.state === 'hit' || notes[index]?.state === 'missed') index++;
    this.#firstLive[lane] = index;

    for (let note = notes[index]; note; note = notes[++index]) {
      const [bottom, top] = [heightOf(note.timeUs), heightOf((note.tail ?? note).timeUs)];
      if (bottom > height - NOTE_HEIGHT) break;
      const length = Math.max(NOTE_HEIGHT, top - bottom);
      if (note.state !== 'hit')
        painter.rect(x, y + height - bottom - length, width, length, colour);
    }

    const feedback = this.#feedback;
    const state = feedback.lanes[lane];
    if (!state) return;
    const beam = 1 - feedback.progress(state.downAtUs, FLASH_US);
    if (beam > 0) painter.beam(x, y + 0.7 * height, width, 0.3 * height, colour, 0.5 * beam);
    const flash = 1 - feedback.progress(state.flashAtUs, FLASH_US);
    const flashColour = state.flash === 'mine' ? PALETTE.red : GRADE_COLOURS[state.flash];
    if (flash > 0) painter.rect(x, y + height - 10, width, 10, flashColour, flash);
  }
}
