import type { Bridge, CabinetMessage } from '../app/cabinet/messages.ts';
import { holdsSong } from '../app/cabinet/screens.ts';
import { FALLBACK_HZ, type CabinetState } from '../app/cabinet/state.ts';
import type { Mappings } from '../app/devices/mapping/mappings.ts';
import { Pacing } from '../app/rules/timing/pacing.ts';
import type { ToCabinetTime } from './cabinet-time.ts';
import type { CanvasSurface } from './gpu/canvas-surface.ts';
import { PerformanceOverlay } from './lab/performance-overlay.ts';
import { menuSceneOf } from './menu-scenes.ts';
import { BgaImages } from './play/bga-images.ts';
import { MatchPanel } from './play/match-panel.ts';
import { PlayScene } from './play/play-scene.ts';
import type { Game } from './render-loop.ts';
import type { Scene } from './scene.ts';

const MEASURE_INTERVAL_US = 1_000_000;

export interface ViewParts {
  readonly bridge: Bridge;
  readonly surface: CanvasSurface;
  readonly toCabinetTime: ToCabinetTime;
  showMenus(state: CabinetState): void;
}

/** Follows what the main process says, and draws the scene that goes with it. */
export class View implements Game {
  readonly pace = new Pacing({ nominalHz: FALLBACK_HZ, hasVsync: true });

  readonly #parts: ViewParts;
  readonly #overlay = new PerformanceOverlay(this.pace.meter);
  #state: CabinetState | null = null;
  #scene: Scene | null = null;
  #sceneKey: string | null = null;
  #images: BgaImages | null = null;
  #measureAtUs = 0;

  constructor(parts: ViewParts) {
    this.#parts = parts;
  }

  get mappings(): Mappings {
    return this.#state?.mappings ?? {};
  }

  receive(message: CabinetMessage): void {
    const { bridge } = this.#parts;
    const play = this.#scene instanceof PlayScene ? this.#scene : null;
    switch (message.kind) {
      case 'state':
        // The first message holds every field.
        return this.#follow({ ...this.#state, ...message.changes } as CabinetState);
      case 'images': {
        const { playId, urls } = message;
        this.#images?.dispose();
        this.#images = new BgaImages(urls, (done, failed) =>
          bridge.send({ kind: 'images-loaded', playId, done, failed }),
        );
        return;
      }
      case 'play':
        return this.#show('play', new PlayScene(message.orders, this.#images, bridge));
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
    const state = this.#state;
    if (!state) return;
    const { surface, toCabinetTime } = this.#parts;

    const droppedBefore = this.pace.frame(refreshUs, state.settings, state.machine);
    const shownUs = toCabinetTime(refreshUs + this.pace.refreshUs);
    const frame = { refreshUs, shownUs, droppedBefore };
    this.#images?.uploadSome((texture) => surface.upload(texture));
    this.#scene?.draw(surface.stage, frame, state);
    if (state.settings.performanceOverlay && this.#scene instanceof PlayScene) {
      this.#overlay.draw(surface.stage.live, refreshUs, state.machine);
    }
    if (refreshUs >= this.#measureAtUs) this.#reportRate(refreshUs, state);
  }

  #follow(state: CabinetState): void {
    const { surface, bridge } = this.#parts;
    if (state.settings !== this.#state?.settings) surface.configure(state.settings);
    this.#state = state;
    this.#parts.showMenus(state);

    if (this.#images && !holdsSong(state.screen)) {
      this.#images.dispose();
      this.#images = null;
      bridge.clearCache();
    }

    const choice = menuSceneOf(state);
    const key = state.screen.name === 'play' ? 'play' : (choice?.key ?? null);
    if (key !== this.#sceneKey) this.#show(key, choice?.create(this.pace, bridge) ?? null);
  }

  #show(key: string | null, scene: Scene | null): void {
    this.#scene?.dispose?.();
    this.#scene = scene;
    this.#sceneKey = key;
    this.#parts.surface.startScene(key !== null);
    this.pace.startScene(key !== null);
  }

  #reportRate(nowUs: number, { screen }: CabinetState): void {
    this.#measureAtUs = nowUs + MEASURE_INTERVAL_US;
    // The answer comes back as a new state, which the menus would spend part of a frame on.
    if (screen.name !== 'operator') return;

    const refreshHz = this.pace.meter.refreshHz(this.pace.refreshUs);
    if (refreshHz !== null) this.#parts.bridge.send({ kind: 'display-measured', refreshHz });
  }
}
