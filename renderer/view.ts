import type { CabinetView } from '../app/cabinet/cabinet-view.ts';
import type { Bridge, CabinetMessage } from '../app/cabinet/messages.ts';
import { Pacing, USUAL_DISPLAY } from '../app/rules/timing/pacing.ts';
import type { CanvasSurface } from './gpu/canvas-surface.ts';
import type { Scene, SceneChoice } from './gpu/scene.ts';
import { PerformanceOverlay } from './lab/performance-overlay.ts';
import type { ToCabinetTime } from './loop/cabinet-time.ts';
import type { Game } from './loop/render-loop.ts';
import { BgaImages } from './play/bga-images.ts';
import { MatchPanel } from './play/match-panel.ts';
import { PlayScene } from './play/play-scene.ts';
import { lookOf, PLAY_SCENE } from './screens/views.ts';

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
  #view: CabinetView | null = null;
  #scene: Scene | null = null;
  #sceneKey: string | undefined;
  #images: BgaImages | null = null;
  #measureAtUs = 0;

  constructor(parts: ViewParts) {
    this.#parts = parts;
  }

  get coinKeys(): readonly string[] {
    return this.#view?.coinKeys ?? [];
  }

  receive(message: CabinetMessage): void {
    const { bridge } = this.#parts;
    const play = this.#scene instanceof PlayScene ? this.#scene : null;
    switch (message.kind) {
      case 'view':
        // The first message holds every field.
        return this.#follow({ ...this.#view, ...message.changes } as CabinetView);
      case 'images': {
        const { playId, urls } = message;
        this.#images?.dispose();
        this.#images = new BgaImages(urls, (done, failed) =>
          bridge.send({ kind: 'images-loaded', playId, done, failed }),
        );
        return;
      }
      case 'play':
        return this.#show(PLAY_SCENE, new PlayScene(message.orders, this.#images, bridge));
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
    this.#images?.uploadSome((texture) => surface.upload(texture));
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
      bridge.clearCache();
    }

    const choice = lookOf(view.screen).sceneOf?.(view.screen);
    if (choice?.key !== this.#sceneKey)
      this.#show(choice ?? null, choice?.create?.(this.pace) ?? null);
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
