import { clamp } from '../../app/clamp.ts';
import type { LogPiece } from '../../app/net/link/link-news.ts';
import { columnOf, isScratch, lanesOf, type Lane } from '../../app/rules/chart/lanes.ts';
import { Engine } from '../../app/rules/play/engine.ts';
import type { LogEntry } from '../../app/rules/play/input-log.ts';
import type { PlayOrder } from '../../app/rules/play/play-order.ts';
import { keepsCombo } from '../../app/rules/rule-sets/grade.ts';
import { FULL_GAUGE } from '../../app/rules/rule-sets/play-rules.ts';
import { Feedback } from '../../app/skin/facts/feedback.ts';
import type { Painter } from '../gpu/painter.ts';
import type { Box } from '../gpu/picture-quad.ts';
import { GAUGE_COLOURS, GRADE_COLOURS, PALETTE } from '../theme/palette.ts';

/** How far it stays behind the input that has come, so that a late packet does not stop it. */
const BUFFER_US = 120_000;
/** A wrong distance is made up for over this long. */
const CATCH_UP_US = 1_000_000;
const IN_VIEW_US = 800_000;
const FLASH_US = 160_000;
const NOTE_HEIGHT = 4;
const GAUGE_HEIGHT = 8;
const LANE_GAP = 1;

const WHITE_LANE = { width: 40, colour: PALETTE.text };
const BLACK_LANE = { width: 32, colour: PALETTE.blue };
const SCRATCH_LANE = { width: 66, colour: PALETTE.red };

function looksOf(lane: Lane): { width: number; colour: number } {
  return isScratch(lane) ? SCRATCH_LANE : columnOf(lane) % 2 === 0 ? WHITE_LANE : BLACK_LANE;
}

/** A rival's field in small. It runs their engine on their input, a moment behind the match. */
export class RivalView {
  readonly #engine: Engine;
  /** From left to right. */
  readonly #lanes: readonly Lane[];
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
    const lanes = lanesOf(order.chart.info.mode);
    this.#lanes = order.setup.options.side === 'right' ? lanes.sort((a, b) => a - b) : lanes;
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
    const scale = box.width / this.#lanes.reduce((sum, lane) => sum + looksOf(lane).width, 0);
    let { x } = box;
    for (const lane of this.#lanes) {
      const width = looksOf(lane).width * scale;
      this.#drawLane(painter, lane, { ...lanes, x, width: width - LANE_GAP });
      x += width;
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

  #drawLane(painter: Painter, lane: Lane, { x, y, width, height }: Box): void {
    const { colour } = looksOf(lane);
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

    const { nowUs, lanes } = this.#feedback;
    const { pressedAtUs = null, releasedAtUs = null, latest } = lanes[lane] ?? {};
    const lightSince = (atUs: number | null): number =>
      1 - (nowUs - (atUs ?? -Infinity)) / FLASH_US;

    const beam = pressedAtUs === null ? lightSince(releasedAtUs) : 1;
    if (beam > 0) painter.beam(x, y + 0.7 * height, width, 0.3 * height, colour, 0.5 * beam);
    const flash = latest && keepsCombo(latest.grade) ? lightSince(latest.atUs) : 0;
    if (latest && flash > 0)
      painter.rect(x, y + height - 10, width, 10, GRADE_COLOURS[latest.grade], flash);
  }
}
