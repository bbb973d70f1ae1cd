import type { Texture } from 'three';
import type { CabinetView } from '../../app/cabinet/cabinet-view.ts';
import type { Bridge } from '../../app/cabinet/messages.ts';
import { DEFAULT_OPTIONS, type PlayerOptions } from '../../app/model/players/options.ts';
import { PlayClock } from '../../app/rules/play/play-clock.ts';
import type { LogUpdate, PlayOrder, PlayOrders } from '../../app/rules/play/play-order.ts';
import { chartTimeUs, engineTimeUs } from '../../app/rules/timing/play-timing.ts';
import type { PlayView } from '../../app/screens/play/play.ts';
import { fetchFacesOf } from '../gpu/fonts.ts';
import type { Frame, Scene } from '../gpu/scene.ts';
import type { Stage } from '../gpu/stage.ts';
import { drawBackdrop, drawSeatBackdrop } from './backdrop.ts';
import type { BgaImages } from './bga-images.ts';
import { Bga } from './bga.ts';
import { FrameTally } from './frame-tally.ts';
import { layoutOf, type Layout } from './layout.ts';
import type { MatchPanel } from './match-panel.ts';
import { drawDrift, drawStatus, drawTempo, drawTicker } from './panels.ts';
import { SeatView } from './seat-view.ts';
import { paintTitleCard } from './title-card.ts';

/** What has to be made again when the canvas changes size. */
interface Fitting {
  readonly stage: Stage;
  readonly seats: readonly { readonly view: SeatView; readonly layout: Layout }[];
  readonly bga: Bga;
  readonly titleCard: Texture;
}

/** A play as its players see it. The first one's order stands for what they share. */
export class PlayScene implements Scene {
  match: MatchPanel | null = null;

  readonly #order: PlayOrder;
  readonly #views: readonly SeatView[];
  readonly #images: BgaImages | null;
  readonly #bridge: Bridge;
  readonly #clock: PlayClock;
  readonly #tally: FrameTally;
  #originUs: number | null = null;
  #fitting: Fitting | null = null;

  constructor(orders: PlayOrders, images: BgaImages | null, bridge: Bridge) {
    const [order] = orders;
    this.#order = order;
    this.#views = orders.map((each) => new SeatView(each));
    this.#images = images;
    this.#bridge = bridge;
    this.#clock = new PlayClock(order.setup.timing, order.emulatedHz);
    this.#tally = new FrameTally((stats) => bridge.send({ kind: 'frame-stats', stats }));
    const { title, subtitles, artist } = order.chart.info;
    void fetchFacesOf([title, ...subtitles, artist].join(''))?.then(() => this.dispose());
  }

  onLog(seat: number, update: LogUpdate): void {
    this.#views[seat]?.onLog(update);
    this.#tally.onClockMoved(update.originUs - (this.#originUs ?? update.originUs));
    this.#originUs = update.originUs;
  }

  draw(stage: Stage, frame: Frame, { screen, ticker }: CabinetView): void {
    const {
      players = [],
      showsDrift = false,
      stage: stageName = null,
      laps = [],
    } = screen.name === 'play' ? screen : {};
    if (this.#originUs === null) return;
    const chartUs = this.#step(frame, this.#originUs);
    const { seats, bga } = this.#fit(stage);
    const painter = stage.live;

    seats.forEach(({ view, layout }, seat) => {
      const options = optionsOf(players, view.order);
      const moment = view.momentAt(chartUs, layout, options);
      view.draw(painter, moment);
      if (seat > 0) return;

      if (this.match) this.match.draw(painter, layout.bga, frame.refreshUs);
      else if (options.bga !== 'off') bga.draw(stage, moment, options.bga === 'dimmed');
      if (!this.match) drawStatus(painter, moment, stageName, laps);
      drawTempo(painter, moment);
      if (showsDrift) drawDrift(painter, layout, this.#tally.driftUs / 1000);
      else drawTicker(painter, layout, ticker);
    });
  }

  /** If it is drawn again after this, it is fitted afresh. */
  dispose(): void {
    this.#fitting?.titleCard.dispose();
    this.#fitting = null;
  }

  /** The engine step. Returns where in the chart this frame is. */
  #step(frame: Frame, originUs: number): number {
    const { offsets, setup, isHeld, startUs, speed } = this.#order;
    if (isHeld) {
      for (const view of this.#views)
        view.step(frame.refreshUs, engineTimeUs(setup.timing, startUs));
      return startUs;
    }
    const songUs = (frame.shownUs + offsets.pictureUs - offsets.audioUs - originUs) * speed;
    const engineUs = this.#clock.frame(songUs);

    const step = this.#clock.presentedStep;
    if (step !== null) this.#bridge.send({ kind: 'frame', step });
    for (const view of this.#views) view.step(frame.refreshUs, engineUs);

    const chartUs = chartTimeUs(setup.timing, engineUs);
    this.#tally.onFrame(frame, songUs, chartUs);
    return chartUs;
  }

  #fit(stage: Stage): Fitting {
    if (this.#fitting?.stage === stage) return this.#fitting;
    this.dispose();

    const { backdrop } = stage;
    const { stageWidth } = backdrop;
    const shared = layoutOf(stageWidth, this.#order);
    const seats = this.#views.map((view) => ({ view, layout: layoutOf(stageWidth, view.order) }));
    const titleCard = paintTitleCard(this.#order.chart.info, shared.title, backdrop.scale);

    drawBackdrop(backdrop, shared, this.#order);
    for (const { view, layout } of seats) drawSeatBackdrop(backdrop, layout, view.order);
    backdrop.picture(titleCard, shared.title, 'alpha');

    this.#fitting = { stage, seats, titleCard, bga: new Bga(this.#images) };
    return this.#fitting;
  }
}

function optionsOf(players: PlayView['players'], { controls }: PlayOrder): PlayerOptions {
  const player = players.find(({ side }) => controls === null || side === controls);
  return player?.options ?? DEFAULT_OPTIONS;
}
