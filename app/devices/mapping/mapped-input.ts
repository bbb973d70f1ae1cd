import type { InputValue } from '../../rules/play/input-log.ts';
import type {
  ButtonInput,
  CabinetInput,
  InputChange,
  SliderChange,
} from '../input/cabinet-input.ts';
import type { Binding } from './binding.ts';
import { CoinTally } from './coin-tally.ts';
import type { ControlValues } from './control-values.ts';
import { DebouncedButton } from './debounced-button.ts';
import { rowsOf, type Layout } from './layout.ts';
import { SliderReader } from './slider-reader.ts';
import { TurntableReader } from './turntable-reader.ts';

export interface InputListener {
  onInput(change: InputChange): void;
  onSlider(change: SliderChange): void;
}

interface Button {
  readonly contacts: readonly (() => boolean)[];
  readonly debounced: DebouncedButton;
  /** Held since before this layout came into force, and so not pressed under it. */
  isStale: boolean;
}

/** A board that debounces its own keys may not do so for a coin switch. */
const LEAST_COIN_DEBOUNCE_MS = 10;

const isMade = (contact: () => boolean): boolean => contact();

/** Follows the controls of one device, by one layout, and tells what they do to the cabinet. */
export class MappedInput {
  readonly #source: string;
  readonly #values: ControlValues;
  readonly #listener: InputListener;
  readonly #buttons: readonly Button[];
  readonly #turntables: readonly { input: CabinetInput; turntable: TurntableReader }[];
  readonly #sliders: readonly SliderReader[];
  readonly #coinCounter: string | undefined;
  readonly #coins = new CoinTally();
  readonly #told = new Map<CabinetInput, InputValue>();
  #isCoinSwitchClosed = false;

  constructor(source: string, layout: Layout, values: ControlValues, listener: InputListener) {
    this.#source = source;
    this.#values = values;
    this.#listener = listener;
    this.#coinCounter = layout.coinCounter;

    this.#buttons = rowsOf(layout.buttons).map(([input, bindings]) =>
      this.#buttonFor(input, bindings, layout.debounceMs),
    );
    this.#turntables = rowsOf(layout.turntables).map(([input, bindings]) => ({
      input,
      turntable: new TurntableReader(bindings, values),
    }));
    this.#sliders = rowsOf(layout.sliders).flatMap(([slider, bindings]) =>
      bindings.map((binding) => new SliderReader(slider, binding)),
    );
  }

  /** Call once the values hold the whole of a report. */
  read(timeUs: number): void {
    // What ran out since the last tick ends before this report can start anything.
    this.tick(timeUs);

    for (const button of this.#buttons) {
      const isClosed = button.contacts.some(isMade);
      button.isStale &&= isClosed;
      button.debounced.read(isClosed && !button.isStale, timeUs);
    }
    for (const { input, turntable } of this.#turntables) {
      turntable.read(timeUs);
      this.#tell(input, turntable.valueAt(timeUs), timeUs);
    }
    for (const slider of this.#sliders) {
      const change = slider.read(this.#values);
      if (change) this.#listener.onSlider(change);
    }
    this.#readCoins(timeUs);
  }

  /** Many boards send nothing while nothing moves, yet scratches and debounces have to end. */
  tick(timeUs: number): void {
    for (const { debounced } of this.#buttons) debounced.tick(timeUs);
    for (const { input, turntable } of this.#turntables) {
      this.#tell(input, turntable.valueAt(timeUs), timeUs);
    }
    if (!this.#isCoinSwitchClosed) this.#tell('coin', 0, timeUs);
  }

  releaseAll(timeUs: number): void {
    for (const input of this.#told.keys()) this.#tell(input, 0, timeUs);
  }

  #buttonFor(input: ButtonInput, bindings: readonly Binding[], debounceMs: number): Button {
    const debounceUs = 1000 * Math.max(debounceMs, input === 'coin' ? LEAST_COIN_DEBOUNCE_MS : 0);
    const contacts = bindings.map((binding) => this.#values.contact(binding));
    const debounced = new DebouncedButton(debounceUs, (isDown, timeUs) => {
      if (input !== 'coin') return this.#tell(input, isDown ? 1 : 0, timeUs);
      this.#isCoinSwitchClosed = isDown;
      if (isDown) this.#coins.switchClosed();
    });
    return { contacts, debounced, isStale: contacts.some(isMade) };
  }

  /** Each coin is one press. */
  #readCoins(timeUs: number): void {
    const counter = this.#values.get(this.#coinCounter ?? '');
    if (counter) this.#coins.readCounter(counter);

    for (let coins = this.#coins.takeNewCoins(); coins > 0; coins--) {
      this.#tell('coin', 0, timeUs);
      this.#tell('coin', 1, timeUs);
    }
  }

  #tell(input: CabinetInput, value: InputValue, timeUs: number): void {
    if (value === (this.#told.get(input) ?? 0)) return;

    this.#told.set(input, value);
    this.#listener.onInput({ timeUs, source: this.#source, input, value });
  }
}
