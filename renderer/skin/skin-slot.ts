import { messageOf } from '../../app/errors.ts';
import type { Size } from '../../app/rules/timing/scaling.ts';
import { OWN_SKIN, type SkinChoice } from '../../app/skin/choice.ts';
import type { Region } from '../../app/skin/draw/quad-list.ts';
import type { Figures, PlayFacts } from '../../app/skin/facts/facts.ts';
import { NO_SETTINGS } from '../../app/skin/format/skin-settings.ts';
import type { LookOrder } from '../../app/skin/look-order.ts';
import type { SkinLayer } from '../gpu/skin-layer.ts';
import { LoadedSkin } from './loaded-skin.ts';

/** The skin of one player. What it has is drawn until the next is ready, and our own stands in for one that fails. */
export class SkinSlot {
  current: LoadedSkin | null = null;
  /** Why the chosen skin is not the one in use, if it is not. */
  failure: string | null = null;

  readonly #layer: SkinLayer;
  readonly #onFailure: (entry: string, cause: string) => void;
  #key = '';
  #wanted: { order: LookOrder; frame: Size } | null = null;
  #loading: AbortController | null = null;
  #ready: Promise<void> = Promise.resolve();

  constructor(layer: SkinLayer, onFailure: (entry: string, cause: string) => void) {
    this.#layer = layer;
    this.#onFailure = onFailure;
  }

  /** Resolves once that is what it draws. It costs nothing to ask again for the same. */
  want(order: LookOrder, facts: Figures, frame: Size): Promise<void> {
    const { width, height } = frame;
    const before = this.#wanted;
    if (before?.order === order && before.frame.width === width && before.frame.height === height)
      return this.#ready;

    this.#wanted = { order, frame };
    const { sha256, info, options, seat } = facts.song;
    const key = JSON.stringify([
      order.choice,
      sha256,
      info.mode,
      options.side,
      seat,
      width,
      height,
    ]);
    if (key !== this.#key) {
      this.#key = key;
      this.failure = null;
      this.#load(order.choice, facts);
    }
    return this.#ready;
  }

  draw(order: LookOrder, facts: PlayFacts, frame: Region): void {
    void this.want(order, facts, {
      width: frame.right - frame.left,
      height: frame.bottom - frame.top,
    });
    const { current } = this;
    current?.draw(facts, frame);
    if (current?.failure && !this.#loading) this.#standIn(current.entry, current.failure, facts);
  }

  clear(): void {
    this.#loading?.abort();
    this.current?.dispose();
    this.current = this.#wanted = this.#loading = null;
    this.#key = '';
  }

  #load(choice: Pick<SkinChoice, 'entry' | 'settings'>, facts: Figures): void {
    if (!this.#wanted) return;
    const { order, frame } = this.#wanted;
    this.#loading?.abort();
    const loading = (this.#loading = new AbortController());

    this.#ready = LoadedSkin.load(choice, order, facts, frame, this.#layer, loading.signal).then(
      (loaded) => {
        if (loading.signal.aborted) return loaded.dispose();
        this.#loading = null;
        this.current?.dispose();
        this.current = loaded;
      },
      (error: unknown) => {
        if (loading.signal.aborted) return;
        this.#standIn(choice.entry, messageOf(error), facts);
        return choice.entry === OWN_SKIN ? undefined : this.#ready;
      },
    );
  }

  #standIn(entry: string, cause: string, facts: Figures): void {
    this.failure ??= cause;
    this.#onFailure(entry, cause);
    const settings = this.#wanted?.order.choice.ownSettings ?? NO_SETTINGS;
    if (entry !== OWN_SKIN) this.#load({ entry: OWN_SKIN, settings }, facts);
  }
}
