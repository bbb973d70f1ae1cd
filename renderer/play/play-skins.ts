import { MOST_CAUSE_CHARACTERS, type Bridge } from '../../app/cabinet/messages.ts';
import { engineTimeUs } from '../../app/rules/timing/play-timing.ts';
import type { Region } from '../../app/skin/draw/quad-list.ts';
import type { ShownSeat } from '../../app/skin/look-order.ts';
import type { SkinLayer } from '../gpu/skin-layer.ts';
import type { Stage } from '../gpu/stage.ts';
import { SkinSlot } from '../skin/skin-slot.ts';
import type { BgaImages } from './bga-images.ts';
import { isWide, SeatView } from './seat-view.ts';

/** The skins of the song in hand, one for each player. They outlast its retries. */
export class PlaySkins {
  readonly #layer: SkinLayer;
  readonly #bridge: Bridge;
  readonly #slots: SkinSlot[] = [];

  constructor(layer: SkinLayer, bridge: Bridge) {
    this.#layer = layer;
    this.#bridge = bridge;
  }

  slotOf(seat: number): SkinSlot {
    return (this.#slots[seat] ??= new SkinSlot(this.#layer, (entry, cause) =>
      this.#bridge.send({
        kind: 'skin-failed',
        entry,
        cause: cause.slice(0, MOST_CAUSE_CHARACTERS),
      }),
    ));
  }

  get wholeCanvas(): Region {
    const { width, height } = this.#layer.size;
    return { left: 0, top: 0, right: width, bottom: height };
  }

  /** Resolves once a play of these seats can be drawn at once. */
  async prepare(
    seats: readonly ShownSeat[],
    images: BgaImages | null,
    stage: Stage,
  ): Promise<void> {
    const loads = seats.map((seat, index) => {
      const view = new SeatView(seat, images);
      const { startUs, setup } = seat.order;
      view.step(1000 * performance.now(), engineTimeUs(setup.timing, startUs));
      const facts = view.factsAt(startUs, seat.look.options, {
        isWide: isWide(stage),
        holdsStart: false,
        ticker: '',
      });
      return this.slotOf(index).want(seat.look, facts, this.#layer.size);
    });
    await Promise.all(loads);
  }

  clear(): void {
    for (const slot of this.#slots) slot.clear();
  }
}
