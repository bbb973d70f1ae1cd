import { ControlValues, type ControlKind } from './control-values.ts';
import { EMPTY_LAYOUT, type Layout } from './layout.ts';
import { MovementWatcher, type WatchNews } from './movement-watcher.ts';
import { MappedInput, type InputListener } from './mapped-input.ts';

export interface ReaderListener extends InputListener {
  onWatched(news: WatchNews): void;
}

/** The controls of one device. They work the cabinet, or else are watched by the mapping screen. */
export class ControlReader {
  readonly #source: string;
  readonly #listener: ReaderListener;
  readonly #values = new ControlValues();
  #layout = EMPTY_LAYOUT;
  #input: MappedInput;
  #watcher: MovementWatcher | null = null;

  constructor(source: string, listener: ReaderListener) {
    this.#source = source;
    this.#listener = listener;
    this.#input = this.#newInput();
  }

  configure(layout: Layout, isWatched: boolean, timeUs: number): void {
    const isSame = inputsOf(layout) === inputsOf(this.#layout);
    if (isSame && isWatched === (this.#watcher !== null)) return;

    this.#layout = layout;
    if (!isWatched) this.#watcher = null;
    else this.#watcher ??= this.#newWatcher(timeUs);
    this.#restart(timeUs);
  }

  /** Returns whether the value is news. Follow the last control of a report with `endReport`. */
  set(control: ControlKind, value: number, timeUs: number): boolean {
    const isNews = this.#values.set(control, value);
    if (isNews) this.#watcher?.read(control, value, timeUs);
    return isNews;
  }

  endReport(timeUs: number): void {
    this.#input.read(timeUs);
    this.#values.endReport();
  }

  tick(timeUs: number): void {
    this.#input.tick(timeUs);
    this.#watcher?.tick(timeUs);
  }

  /** For when nothing more will be heard of what is held. */
  releaseAll(timeUs: number): void {
    this.#values.clear();
    this.#restart(timeUs);
  }

  #restart(timeUs: number): void {
    this.#input.releaseAll(timeUs);
    this.#input = this.#newInput();
    // A board may be silent until it is touched, and a platter needs to know where it rests.
    this.#input.read(timeUs);
  }

  #newInput(): MappedInput {
    const layout = this.#watcher ? EMPTY_LAYOUT : this.#layout;
    return new MappedInput(this.#source, layout, this.#values, this.#listener);
  }

  #newWatcher(timeUs: number): MovementWatcher {
    const watcher = new MovementWatcher(timeUs, (news) => this.#listener.onWatched(news));
    for (const { control, value } of this.#values.all()) watcher.read(control, value, timeUs);
    return watcher;
  }
}

/** A change of lamps alone must not release the key that made it. */
function inputsOf(layout: Layout): string {
  return JSON.stringify({ ...layout, lamps: null, ticker: null });
}
