import type { Size } from '../../app/rules/timing/scaling.ts';
import { OWN_SKIN, type SkinChoice } from '../../app/skin/choice.ts';
import type { ScriptResults } from '../../app/skin/draw/drawing.ts';
import { Look } from '../../app/skin/draw/look.ts';
import type { Region } from '../../app/skin/draw/quad-list.ts';
import type { Figures, PlayFacts } from '../../app/skin/facts/facts.ts';
import type { SkinSettings } from '../../app/skin/format/skin-settings.ts';
import type { Skin } from '../../app/skin/format/skin.ts';
import type { LookOrder } from '../../app/skin/look-order.ts';
import type { SkinLayer } from '../gpu/skin-layer.ts';
import type { WorkerSource } from './script/worker-messages.ts';
import { SkinAssets } from './skin-assets.ts';
import { SkinWorker, sourceOf } from './skin-worker.ts';

const NO_RESULTS: ScriptResults = { numbers: [], texts: {} };

/** Our own look depends on little, so it is worked out once, and not for every song. */
const ownSkins = new Map<string, { source: WorkerSource; skin: Skin; results: null }>();
const MOST_OWN_SKINS = 8;

function ownKeyOf(settings: SkinSettings, { song, around }: Figures): string {
  return JSON.stringify([settings, song.info.mode, song.options.side, song.seat, around.isWide]);
}

/** A skin that is ready to be drawn, with its scripts, pictures and fonts. */
export class LoadedSkin {
  readonly entry: string;
  readonly look: Look;

  readonly #assets: SkinAssets;
  readonly #worker: SkinWorker;

  /** Rejects with the file and line of a fault, where Lua gives one. */
  static async load(
    { entry, settings }: Pick<SkinChoice, 'entry' | 'settings'>,
    order: LookOrder,
    facts: Figures,
    frame: Size,
    layer: SkinLayer,
    signal: AbortSignal,
  ): Promise<LoadedSkin> {
    const ownKey = entry === OWN_SKIN ? ownKeyOf(settings, facts) : '';
    const known = ownSkins.get(ownKey);
    const source = known?.source ?? (await sourceOf(entry, signal));
    const worker = new SkinWorker(source);
    let assets: SkinAssets | undefined;
    const close = (): void => worker.close();
    signal.addEventListener('abort', close);

    try {
      const { skin, results } = known ?? (await worker.load(settings, facts));
      if (ownSkins.size >= MOST_OWN_SKINS) ownSkins.clear();
      if (ownKey && !results) ownSkins.set(ownKey, { source, skin, results });

      const scale = { x: frame.width / skin.width, y: frame.height / skin.height };
      assets = new SkinAssets(source, scale, layer);
      await assets.load(skin, order, signal);
      const look = new Look(skin, assets, results ?? NO_RESULTS, layer.quads);
      await assets.prepareTexts(look.textsAt(facts));
      signal.throwIfAborted();
      return new LoadedSkin(entry, look, assets, worker);
    } catch (error) {
      close();
      assets?.dispose();
      throw error;
    } finally {
      signal.removeEventListener('abort', close);
    }
  }

  private constructor(entry: string, look: Look, assets: SkinAssets, worker: SkinWorker) {
    this.entry = entry;
    this.look = look;
    this.#assets = assets;
    this.#worker = worker;
  }

  /** Why its scripts have stopped, if they have. It can still be drawn, with their last results. */
  get failure(): string | null {
    return this.#worker.failure;
  }

  get warnings(): string[] {
    return [...this.look.skin.warnings, ...this.#assets.warnings];
  }

  draw(facts: PlayFacts, frame: Region): void {
    this.#worker.startFrame(facts);
    this.#assets.stepVideos(facts.nowUs);
    this.#worker.awaitFrame();
    this.look.draw(facts, frame);
  }

  dispose(): void {
    this.#worker.close();
    this.#assets.dispose();
  }
}
