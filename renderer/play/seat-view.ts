import { FactKeeper, type LookOptions } from '../../app/skin/facts/fact-keeper.ts';
import type { PlayFacts, Surroundings } from '../../app/skin/facts/facts.ts';
import { LONG_AGO_US } from '../../app/skin/format/ids.ts';
import type { LookOrder, ShownSeat } from '../../app/skin/look-order.ts';
import type { Stage } from '../gpu/stage.ts';
import { tr } from '../language/translate.ts';
import type { BgaImages } from './bga-images.ts';
import { bgaLayersAt, hasBga } from './bga.ts';

const FPS_EVERY_US = 1_000_000;

/** The part of a frame's surroundings that is the cabinet's to say. */
export type CabinetSurroundings = Pick<Surroundings, 'isWide' | 'holdsStart' | 'ticker'>;

/** One player's side of a play: its facts, completed with what only the page knows. */
export class SeatView {
  readonly keeper: FactKeeper;
  readonly look: LookOrder;

  readonly #images: BgaImages | null;
  #second = { fromUs: -Infinity, frames: 0, framesBefore: 0, localTime: [0] };

  constructor({ order, look }: ShownSeat, images: BgaImages | null) {
    this.keeper = new FactKeeper(order, look.player, tr);
    this.look = look;
    this.#images = images;
  }

  step(refreshUs: number, engineUs: number): void {
    this.keeper.step(refreshUs + LONG_AGO_US, engineUs);
    this.#second.frames++;
    if (refreshUs >= this.#second.fromUs + FPS_EVERY_US)
      this.#second = {
        fromUs: refreshUs,
        frames: 0,
        framesBefore: this.#second.frames,
        localTime: localTime(),
      };
  }

  factsAt(chartUs: number, options: LookOptions, cabinet: CabinetSurroundings): PlayFacts {
    const { chart, controls } = this.keeper.order;
    const around = {
      ...cabinet,
      hasBga: hasBga(chart, this.#images),
      hasCover: this.look.coverUrl !== null,
      hasBanner: this.look.bannerUrl !== null,
      framesPerSecond: this.#second.framesBefore,
      uptimeUs: this.#second.fromUs,
      localTime: this.#second.localTime,
    };
    // Two players have one BGA, which follows the left one.
    const layers =
      options.bga === 'off' || controls === 1
        ? []
        : bgaLayersAt(chartUs, this.keeper, this.#images);
    return this.keeper.factsAt(chartUs, options, around, {
      layers,
      isDimmed: options.bga === 'dimmed',
    });
  }
}

function localTime(): number[] {
  const now = new Date();
  return [
    now.getFullYear(),
    now.getMonth() + 1,
    now.getDate(),
    now.getHours(),
    now.getMinutes(),
    now.getSeconds(),
  ];
}

export function isWide({ live }: Stage): boolean {
  return live.stageWidth > 960;
}
