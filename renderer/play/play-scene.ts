import type { Texture } from 'three';
import type { Bridge } from '../../app/cabinet/messages.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { beatAt } from '../../app/chart/motion.ts';
import { Engine } from '../../app/play/engine.ts';
import type { LogEntry } from '../../app/play/input-log.ts';
import type { LogUpdate, PlayOrder } from '../../app/play/play-order.ts';
import { PlayClock } from '../../app/timing/play-clock.ts';
import { chartTimeUs } from '../../app/timing/play-timing.ts';
import type { Stage } from '../gpu/stage.ts';
import type { Frame, Scene } from '../scene.ts';
import { drawBackdrop } from './backdrop.ts';
import { Bga } from './bga.ts';
import type { BgaImages } from './bga-images.ts';
import { drawBanner, drawFlashes, drawJudgement } from './effects.ts';
import { Feedback } from './feedback.ts';
import { drawLaneCover, drawLights } from './field.ts';
import { FrameTally } from './frame-tally.ts';
import { drawGauge } from './gauge-bar.ts';
import { JUDGE_Y, layoutOf, type Layout } from './layout.ts';
import type { Moment } from './moment.ts';
import { NoteScroller } from './notes.ts';
import { drawDrift, drawScores, drawTempo, drawTicker } from './panels.ts';
import { paintTitleCard } from './title-card.ts';

/** What has to be made again when the canvas changes size. */
interface Fitting {
  readonly stage: Stage;
  readonly layout: Layout;
  readonly bga: Bga;
  readonly titleCard: Texture;
}

/** A play as the player sees it. It runs the same engine on the same log as the IO thread. */
export class PlayScene implements Scene {
  readonly #order: PlayOrder;
  readonly #images: BgaImages | null;
  readonly #bridge: Bridge;
  readonly #engine: Engine;
  readonly #clock: PlayClock;
  readonly #notes: NoteScroller;
  readonly #tally: FrameTally;
  readonly #feedback = new Feedback();
  readonly #log: LogEntry[] = [];
  #latest: LogUpdate;
  #fitting: Fitting | null = null;

  constructor(order: PlayOrder, update: LogUpdate, images: BgaImages | null, bridge: Bridge) {
    this.#order = order;
    this.#images = images;
    this.#bridge = bridge;
    this.#engine = new Engine(order.chart, order.setup, (event) =>
      this.#feedback.onEvent(event, this.#engine),
    );
    this.#clock = new PlayClock(order.setup.timing, order.emulatedHz);
    this.#notes = new NoteScroller(order.chart);
    this.#tally = new FrameTally((stats) => bridge.send({ kind: 'frame-stats', stats }));
    this.#latest = update;
    this.onLog(update);
  }

  onLog(update: LogUpdate): void {
    for (const entry of update.entries) this.#log.push(entry);
    this.#tally.onClockMoved(update.originUs - this.#latest.originUs);
    this.#latest = update;
  }

  draw(stage: Stage, frame: Frame, { settings, ticker }: CabinetState): void {
    const order = this.#order;
    const chartUs = this.#step(frame);
    const { layout, bga } = this.#fit(stage);
    const beat = beatAt(order.chart, chartUs);

    const moment: Moment = {
      order,
      engine: this.#engine,
      feedback: this.#feedback,
      layout,
      chartUs,
      pulse: (1 - (beat - Math.floor(beat))) ** 2,
      greenNumber: settings.greenNumber,
      coverY: (JUDGE_Y * settings.laneCoverPercent) / 100,
    };

    const painter = stage.live;
    bga.draw(stage, moment);
    for (const field of layout.fields) drawLights(painter, field, moment);
    this.#notes.draw(painter, moment);
    for (const field of layout.fields) drawLaneCover(painter, field, moment);
    for (const field of layout.fields) drawFlashes(painter, field, moment);
    for (const field of layout.fields) drawJudgement(painter, field, moment);
    drawBanner(painter, moment);
    drawGauge(painter, moment);
    drawScores(painter, moment);
    drawTempo(painter, moment);
    if (settings.driftOverlay) drawDrift(painter, layout, this.#tally.driftUs / 1000);
    else drawTicker(painter, layout, ticker.shown);
  }

  dispose(): void {
    this.#fitting?.titleCard.dispose();
  }

  /** The engine step. Returns where in the chart this frame is. */
  #step(frame: Frame): number {
    const { offsets, setup } = this.#order;
    const { originUs, watermarkUs } = this.#latest;
    const songUs = frame.shownUs + offsets.pictureUs - offsets.audioUs - originUs;
    const engineUs = this.#clock.frame(songUs);

    const step = this.#clock.presentedStep;
    if (step !== null) this.#bridge.send({ kind: 'frame', step });

    // A player's press shows at once, whatever the offsets; a script waits for its time.
    const isScripted = this.#order.isReplay || setup.options.autoplay;
    const elapsedUs = frame.refreshUs - this.#feedback.nowUs;
    this.#feedback.nowUs = frame.refreshUs;
    this.#engine.follow(this.#log, watermarkUs, isScripted ? engineUs : Infinity);
    this.#feedback.follow(this.#engine, elapsedUs);

    const chartUs = chartTimeUs(setup.timing, engineUs);
    this.#tally.onFrame(frame, songUs, chartUs);
    return chartUs;
  }

  #fit(stage: Stage): Fitting {
    if (this.#fitting?.stage === stage) return this.#fitting;
    this.dispose();

    const { backdrop } = stage;
    const { chart, setup } = this.#order;
    const layout = layoutOf(backdrop.stageWidth, chart.info.mode, setup.options.side);
    const titleCard = paintTitleCard(chart.info, layout.title, backdrop.scale);
    drawBackdrop(backdrop, layout, this.#order);
    backdrop.picture(titleCard, layout.title, 'alpha');

    this.#fitting = { stage, layout, titleCard, bga: new Bga(this.#images) };
    return this.#fitting;
  }
}
