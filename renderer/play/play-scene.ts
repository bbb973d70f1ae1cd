import type { CabinetView } from '../../app/cabinet/cabinet-view.ts';
import type { Bridge } from '../../app/cabinet/messages.ts';
import { signedMsLabel } from '../../app/rules/labels/labels.ts';
import { PlayClock } from '../../app/rules/play/play-clock.ts';
import type { LogUpdate, PlayOrder } from '../../app/rules/play/play-order.ts';
import { chartTimeUs, engineTimeUs } from '../../app/rules/timing/play-timing.ts';
import type { PlayView } from '../../app/screens/play/play.ts';
import type { ShownSeats } from '../../app/skin/look-order.ts';
import type { Frame, Scene } from '../gpu/scene.ts';
import type { Stage } from '../gpu/stage.ts';
import { tr } from '../language/translate.ts';
import type { BgaImages } from './bga-images.ts';
import { FrameTally } from './frame-tally.ts';
import type { MatchPanel } from './match-panel.ts';
import { boxOf, drawOverLanes, drawStatus, lapLines } from './overlays.ts';
import type { PlaySkins } from './play-skins.ts';
import { isWide, SeatView } from './seat-view.ts';

/** A play as its players see it. The first one's order stands for what they share. */
export class PlayScene implements Scene {
  match: MatchPanel | null = null;

  readonly #order: PlayOrder;
  readonly #views: readonly SeatView[];
  readonly #skins: PlaySkins;
  readonly #bridge: Bridge;
  readonly #clock: PlayClock;
  readonly #tally: FrameTally;
  #originUs: number | null = null;

  constructor(seats: ShownSeats, images: BgaImages | null, skins: PlaySkins, bridge: Bridge) {
    const [{ order }] = seats;
    this.#order = order;
    this.#views = seats.map((seat) => new SeatView(seat, images));
    this.#skins = skins;
    this.#bridge = bridge;
    this.#clock = new PlayClock(order.setup.timing, order.emulatedHz);
    this.#tally = new FrameTally((stats) => bridge.send({ kind: 'frame-stats', stats }));
  }

  onLog(seat: number, update: LogUpdate): void {
    this.#views[seat]?.keeper.onLog(update);
    this.#tally.onClockMoved(update.originUs - (this.#originUs ?? update.originUs));
    this.#originUs = update.originUs;
  }

  draw(stage: Stage, frame: Frame, { screen, ticker }: CabinetView): void {
    if (this.#originUs === null) return;
    const chartUs = this.#step(frame, this.#originUs);
    const play = screen.name === 'play' ? screen : null;
    const painter = stage.live;
    const whole = this.#skins.wholeCanvas;

    this.#views.forEach((view, seat) => {
      const { chart, controls } = view.keeper.order;
      const player = play?.players.find(({ side }) => controls === null || side === controls);
      const around = { isWide: isWide(stage), holdsStart: player?.holdsStart ?? false, ticker };
      const facts = view.factsAt(chartUs, player?.options ?? view.look.options, around);

      const slot = this.#skins.slotOf(seat);
      slot.draw(view.look, facts, whole);
      const landmarks = slot.current?.look.landmarks();
      if (!landmarks) return;

      drawOverLanes(painter, landmarks, facts, chart);
      if (seat > 0) return;
      if (this.match && landmarks.bga)
        this.match.draw(painter, boxOf(landmarks.bga, painter), frame.refreshUs);
      drawStatus(painter, landmarks, play ? this.#statusOf(play) : []);
    });
  }

  #statusOf({ stage, laps, showsDrift }: PlayView): string[] {
    const { isHeld, isReplay } = this.#order;
    return [
      ...(isHeld ? [isReplay ? tr`PAUSED` : tr`HELD`] : []),
      ...(showsDrift ? [tr`DRIFT ${signedMsLabel(this.#tally.driftUs / 1000)}`] : []),
      ...(stage && !this.match ? [tr(stage).toUpperCase()] : []),
      ...lapLines(laps),
    ];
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
}
