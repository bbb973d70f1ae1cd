import type { CabinetView } from '../app/cabinet/cabinet-view.ts';
import {
  MOST_CAUSE_CHARACTERS,
  type Bridge,
  type CabinetMessage,
} from '../app/cabinet/messages.ts';
import { messageOf } from '../app/errors.ts';
import { Pacing, USUAL_DISPLAY } from '../app/rules/timing/pacing.ts';
import type { SkinHeader } from '../app/skin/format/header.ts';
import type { SkinJob, SkinReport } from '../app/skin/look-order.ts';
import type { CanvasSurface } from './gpu/canvas-surface.ts';
import type { Scene, SceneChoice } from './gpu/scene.ts';
import { PerformanceOverlay } from './lab/performance-overlay.ts';
import type { ToCabinetTime } from './loop/cabinet-time.ts';
import type { Game } from './loop/render-loop.ts';
import { BgaImages } from './play/bga-images.ts';
import { MatchPanel } from './play/match-panel.ts';
import { PlayScene } from './play/play-scene.ts';
import { PlaySkins } from './play/play-skins.ts';
import { SampleScene } from './play/sample-scene.ts';
import { lookOf, PLAY_SCENE, SAMPLE_SCENE } from './screens/views.ts';
import { SkinWorker, sourceOf } from './skin/skin-worker.ts';

const MEASURE_INTERVAL_US = 1_000_000;

export interface ViewParts {
  readonly bridge: Bridge;
  readonly surface: CanvasSurface;
  readonly toCabinetTime: ToCabinetTime;
  showMenus(view: CabinetView): void;
}

/** Follows what the main process says, and draws the scene that goes with it. */
export class View implements Game {
  readonly pace = new Pacing(USUAL_DISPLAY);

  readonly #parts: ViewParts;
  readonly #overlay = new PerformanceOverlay(this.pace.meter);
  readonly #skins: PlaySkins;
  #view: CabinetView | null = null;
  #scene: Scene | null = null;
  #sceneKey: string | undefined;
  #images: BgaImages | null = null;
  #measureAtUs = 0;

  constructor(parts: ViewParts) {
    this.#parts = parts;
    this.#skins = new PlaySkins(parts.surface.skins, parts.bridge);
  }

  get coinKeys(): readonly string[] {
    return this.#view?.coinKeys ?? [];
  }

  receive(message: CabinetMessage): void {
    const { bridge, surface } = this.#parts;
    const play = this.#scene instanceof PlayScene ? this.#scene : null;
    switch (message.kind) {
      case 'view':
        // The first message holds every field.
        return this.#follow({ ...this.#view, ...message.changes } as CabinetView);
      case 'images': {
        const { playId, urls } = message;
        this.#images?.dispose();
        this.#images = new BgaImages(urls, surface.uploads, (done, failed) =>
          bridge.send({ kind: 'images-loaded', playId, done, failed }),
        );
        return;
      }
      case 'play':
        return this.#show(
          PLAY_SCENE,
          new PlayScene(message.seats, this.#images, this.#skins, bridge),
        );
      case 'skin-job': {
        const { id, job } = message;
        return void this.#do(job).then(
          (answer) => bridge.send({ kind: 'skin-answer', id, answer, failure: null }),
          (error: unknown) =>
            bridge.send({
              kind: 'skin-answer',
              id,
              answer: null,
              failure: messageOf(error).slice(0, MOST_CAUSE_CHARACTERS),
            }),
        );
      }
      case 'log':
        return play?.onLog(message.seat, message.update);
      case 'rivals':
        if (play) play.match = new MatchPanel(message);
        return;
      case 'match':
        return play?.match?.onNews(message.news);
    }
  }

  step(refreshUs: number): void {
    const view = this.#view;
    if (!view) return;
    const { surface, toCabinetTime } = this.#parts;

    const droppedBefore = this.pace.frame(refreshUs, view.timing, view.display);
    const shownUs = toCabinetTime(refreshUs + this.pace.refreshUs);
    const frame = { refreshUs, shownUs, droppedBefore };
    surface.uploads.uploadSome();
    this.#images?.stepVideos();
    this.#scene?.draw(surface.stage, frame, view);
    if (view.screen.name === 'play' && view.screen.figures)
      this.#overlay.draw(surface.stage.live, refreshUs, view.screen.figures);
    if (refreshUs >= this.#measureAtUs) this.#reportRate(refreshUs, view);
  }

  #follow(view: CabinetView): void {
    const { surface, bridge } = this.#parts;
    if (view.timing !== this.#view?.timing) surface.configure(view.timing);
    this.#view = view;
    this.#parts.showMenus(view);

    if (this.#images && !view.holdsSong) {
      this.#images.dispose();
      this.#images = null;
      this.#skins.clear();
      bridge.clearCache();
    }

    const choice = lookOf(view.screen).sceneOf?.(view.screen);
    if (choice?.key !== this.#sceneKey) this.#show(choice ?? null, this.#create(choice));
  }

  #create(choice: SceneChoice | null | undefined): Scene | null {
    if (choice === SAMPLE_SCENE) return new SampleScene(this.#skins, this.#parts.surface.uploads);
    return choice?.create?.(this.pace) ?? null;
  }

  async #do(job: SkinJob): Promise<SkinHeader | SkinReport | null> {
    const { surface } = this.#parts;
    switch (job.kind) {
      case 'header':
        return new SkinWorker(await sourceOf(job.entry)).readHeader();
      case 'prepare':
        await this.#skins.prepare(job.seats, this.#images, surface.wholeStage);
        return null;
      case 'report':
        return this.#scene instanceof SampleScene
          ? this.#scene.report(() => surface.capture())
          : null;
    }
  }

  #show(choice: SceneChoice | null, scene: Scene | null): void {
    this.#scene?.dispose?.();
    this.#scene = scene;
    this.#sceneKey = choice?.key;
    this.#parts.surface.startScene(choice);
    this.pace.startScene(choice !== null && !choice.inset);
  }

  #reportRate(nowUs: number, { screen }: CabinetView): void {
    this.#measureAtUs = nowUs + MEASURE_INTERVAL_US;
    // Only the operator's pages show it, and they hold still enough to measure by.
    if (screen.name !== 'operator') return;

    const refreshHz = this.pace.meter.refreshHz(this.pace.refreshUs);
    if (refreshHz !== null) this.#parts.bridge.send({ kind: 'display-measured', refreshHz });
  }
}
