import type { CabinetView } from '../../app/cabinet/cabinet-view.ts';
import type { Mode } from '../../app/rules/chart/lanes.ts';
import type { Region } from '../../app/skin/draw/quad-list.ts';
import type { LookOrder, SamplePlay, SkinReport } from '../../app/skin/look-order.ts';
import { MENU_STAGE } from '../gpu/menu-stage.ts';
import type { Frame, Scene } from '../gpu/scene.ts';
import type { Stage } from '../gpu/stage.ts';
import type { UploadQueue } from '../gpu/upload-queue.ts';
import { BgaImages } from './bga-images.ts';
import type { PlaySkins } from './play-skins.ts';
import { isWide, SeatView } from './seat-view.ts';

/** Beside the menu, in shares of the canvas. */
const PREVIEW = { left: 0.385, top: 0.19, size: 0.6 };
const LOOP_US = 30_000_000;
const CHECK_US = 4_000_000;

interface Run {
  readonly mode: Mode;
  readonly view: SeatView;
  fromUs: number;
}

/** A song that plays itself under the skin that is being chosen or checked. */
export class SampleScene implements Scene {
  readonly #skins: PlaySkins;
  readonly #uploads: UploadQueue;
  #run: Run | null = null;
  #images: { key: string; all: BgaImages } | null = null;
  #onChecked: (() => void) | null = null;

  constructor(skins: PlaySkins, uploads: UploadQueue) {
    this.#skins = skins;
    this.#uploads = uploads;
  }

  draw(stage: Stage, { refreshUs }: Frame, { screen, ticker }: CabinetView): void {
    const whole = this.#skins.wholeCanvas;
    if (screen.name !== 'skins' || !screen.preview) return;
    const { sample, look } = screen.preview;
    const slot = this.#skins.slotOf(0);

    let run = this.#run;
    if (run?.mode !== sample.order.chart.info.mode || refreshUs > run.fromUs + LOOP_US)
      run = this.#run = this.#begin(sample, look, refreshUs);
    // It waits for its first skin, so that a check sees the same stretch on any machine.
    if (!slot.current) run.fromUs = refreshUs;

    const chartUs = sample.order.startUs + refreshUs - run.fromUs;
    this.#images?.all.stepVideos();
    run.view.step(refreshUs, chartUs);
    const facts = run.view.factsAt(chartUs, look.options, {
      isWide: isWide(stage),
      holdsStart: false,
      ticker,
    });
    slot.draw(look, facts, screen.menu ? previewIn(whole) : whole);
    if (refreshUs >= run.fromUs + CHECK_US || slot.failure !== null) this.#onChecked?.();
  }

  /** Rejects if the skin has failed within its first seconds. */
  async report(capture: () => Promise<Uint8Array<ArrayBuffer>>): Promise<SkinReport> {
    await new Promise<void>((resolve) => (this.#onChecked = resolve));
    const { current, failure } = this.#skins.slotOf(0);
    if (failure !== null || !current) throw new Error(failure ?? 'it is no longer shown');

    const { skin, drawnCount } = current.look;
    const { warnings } = current;
    return {
      name: skin.name,
      drawn: drawnCount,
      unsupported: [...skin.unsupported],
      warnings,
      png: await capture(),
    };
  }

  dispose(): void {
    this.#images?.all.dispose();
    this.#skins.clear();
  }

  #begin(sample: SamplePlay, look: LookOrder, fromUs: number): Run {
    const key = sample.imageUrls.join();
    if (key !== this.#images?.key) {
      this.#images?.all.dispose();
      this.#images = { key, all: new BgaImages(sample.imageUrls, this.#uploads) };
    }
    const view = new SeatView({ order: sample.order, look }, this.#images.all);
    view.keeper.onLog({ entries: sample.log, watermarkUs: Infinity });
    return { mode: sample.order.chart.info.mode, view, fromUs };
  }
}

function previewIn({ right: width, bottom: height }: Region): Region {
  // On a canvas that is taller than 16:9, the menu has only this share of its height.
  const share = Math.min(1, (width / height) * (MENU_STAGE.height / MENU_STAGE.width));
  const left = Math.round(PREVIEW.left * width);
  const top = Math.round((0.5 + (PREVIEW.top - 0.5) * share) * height);
  return {
    left,
    top,
    right: left + Math.round(PREVIEW.size * share * width),
    bottom: top + Math.round(PREVIEW.size * share * height),
  };
}
