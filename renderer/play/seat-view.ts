import type { PlayerOptions } from '../../app/model/players/options.ts';
import { beatAt, bpmAt } from '../../app/rules/chart/motion.ts';
import { Engine } from '../../app/rules/play/engine.ts';
import type { LogEntry } from '../../app/rules/play/input-log.ts';
import type { LogUpdate, PlayOrder } from '../../app/rules/play/play-order.ts';
import { HiSpeed, openShareOf } from '../../app/rules/play/scroll.ts';
import { engineTimeUs } from '../../app/rules/timing/play-timing.ts';
import type { Painter } from '../gpu/painter.ts';
import { drawBanner, drawFlashes, drawJudgement, drawKeyOrder } from './effects.ts';
import { Feedback } from './feedback.ts';
import { drawCovers, drawLights } from './field.ts';
import { drawGauge } from './gauge-bar.ts';
import { JUDGE_Y, type Layout } from './layout.ts';
import type { LaneView, Moment } from './moment.ts';
import { NoteScroller } from './notes.ts';
import { drawScores } from './score-panel.ts';

/** One player's side of a play. It runs the same engine on the same log as the IO thread. */
export class SeatView {
  readonly order: PlayOrder;

  readonly #engine: Engine;
  readonly #notes: NoteScroller;
  readonly #feedback: Feedback;
  readonly #log: LogEntry[] = [];
  #watermarkUs = -Infinity;
  #hiSpeed: HiSpeed | null = null;

  constructor(order: PlayOrder) {
    this.order = order;
    this.#feedback = new Feedback(order.comboBefore);
    // A replay that begins in mid-song catches up unseen.
    const fromUs = order.isReplay ? engineTimeUs(order.setup.timing, order.startUs) : -Infinity;
    this.#engine = new Engine(order.chart, order.setup, (event) => {
      if (event.timeUs >= fromUs) this.#feedback.onEvent(event, this.#engine);
    });
    this.#notes = new NoteScroller(order.chart, order.marks);
  }

  onLog({ entries, watermarkUs }: LogUpdate): void {
    for (const entry of entries) this.#log.push(entry);
    this.#watermarkUs = watermarkUs;
  }

  step(refreshUs: number, engineUs: number): void {
    // A player's press shows at once, whatever the offsets; a script waits for its time.
    const isScripted = this.order.isReplay || this.order.setup.options.autoplay;
    const elapsedUs = refreshUs - this.#feedback.nowUs;
    this.#feedback.nowUs = refreshUs;
    this.#engine.follow(this.#log, this.#watermarkUs, isScripted ? engineUs : Infinity);
    this.#feedback.follow(this.#engine, elapsedUs);
  }

  momentAt(chartUs: number, layout: Layout, options: PlayerOptions): Moment {
    const beat = beatAt(this.order.chart, chartUs);
    return {
      order: this.order,
      engine: this.#engine,
      feedback: this.#feedback,
      layout,
      chartUs,
      pulse: (1 - (beat - Math.floor(beat))) ** 2,
      lanes: this.#lanesAt(chartUs, options),
    };
  }

  draw(painter: Painter, moment: Moment): void {
    const { fields } = moment.layout;
    for (const field of fields) drawLights(painter, field, moment);
    this.#notes.draw(painter, moment);
    for (const field of fields) drawCovers(painter, field, moment);
    for (const field of fields) drawFlashes(painter, field, moment);
    for (const field of fields) drawJudgement(painter, field, moment);
    drawBanner(painter, moment);
    for (const field of fields) drawKeyOrder(painter, field, moment);
    drawGauge(painter, moment);
    drawScores(painter, moment);
  }

  #lanesAt(chartUs: number, options: PlayerOptions): LaneView {
    const { chart } = this.order;
    const bpm = bpmAt(chart, chartUs);
    this.#hiSpeed ??= new HiSpeed(options, chart.info);
    this.#hiSpeed.follow(options, bpm);

    const judgeY = JUDGE_Y * (1 - options.lift / 1000);
    return {
      topY: Math.round(judgeY - JUDGE_Y * openShareOf(options)),
      hiddenY: judgeY - (JUDGE_Y * options.hidden) / 1000,
      judgeY,
      unitsPerBeat: JUDGE_Y * this.#hiSpeed.lanesPerBeat,
      greenNumber: Math.min(9999, this.#hiSpeed.greenAt(bpm)),
    };
  }
}
