import type { InputValue } from '../../rules/play/input-log.ts';
import { english, t } from '../../ui-text.ts';
import type { CabinetInput } from '../input/cabinet-input.ts';
import { HeldInputs } from '../input/held-inputs.ts';
import { ControlReader, type ReaderListener } from '../mapping/control-reader.ts';
import { BLANK_STATUS, type ControllerStatus } from '../mapping/controller-status.ts';
import { boundControlsOf } from '../mapping/edit-layout.ts';
import { layoutSchema, type Layout } from '../mapping/layout.ts';
import type { DeviceMapping } from '../mapping/mappings.ts';

export const KEYBOARD_SOURCE = 'keyboard';
const KEYBOARD_NAME = t`Keyboard`;
export const STANDARD_KEYS = t`Standard keys`;

/** By physical position (`KeyboardEvent.code`), so that every national layout has the same shape. */
export const KEYBOARD_MAPPING: DeviceMapping = {
  name: english(KEYBOARD_NAME),
  shape: '',
  port: '',
  profile: english(STANDARD_KEYS),
  isGuess: false,
  layout: layoutSchema.parse({
    buttons: {
      'p1.key1': ['KeyZ'],
      'p1.key2': ['KeyS'],
      'p1.key3': ['KeyX'],
      'p1.key4': ['KeyD'],
      'p1.key5': ['KeyC'],
      'p1.key6': ['KeyF'],
      'p1.key7': ['KeyV'],
      'p1.start': ['Space'],
      'p2.key1': ['KeyM'],
      'p2.key2': ['KeyK'],
      'p2.key3': ['Comma'],
      'p2.key4': ['KeyL'],
      'p2.key5': ['Period'],
      'p2.key6': ['Semicolon'],
      'p2.key7': ['Slash'],
      'p2.start': ['Backslash'],
      effect: ['KeyE'],
      vefx: ['KeyR'],
      test: ['F1'],
      service: ['F2'],
      coin: ['F3'],
    },
    turntables: {
      'p1.turntable': [
        { kind: 'two-button', clockwise: 'ControlLeft', anticlockwise: 'ShiftLeft' },
      ],
      'p2.turntable': [
        { kind: 'two-button', clockwise: 'ControlRight', anticlockwise: 'ShiftRight' },
      ],
    },
  }),
};

export const KEYBOARD_STATUS: ControllerStatus = {
  ...BLANK_STATUS,
  id: KEYBOARD_SOURCE,
  name: KEYBOARD_NAME,
  link: 'keyboard',
  state: 'live',
  proposal: KEYBOARD_MAPPING,
};

/** These work wherever the layout has no use for the key, so that no mapping locks anyone out. */
const SPARE_KEYS = new Map<string, CabinetInput>([
  ['ArrowUp', 'up'],
  ['ArrowDown', 'down'],
  ['ArrowLeft', 'left'],
  ['ArrowRight', 'right'],
  ['PageUp', 'page-up'],
  ['PageDown', 'page-down'],
  ['Enter', 'confirm'],
  ['NumpadEnter', 'confirm'],
  ['Escape', 'back'],
  ['Tab', 'type'],
  ['F1', 'test'],
]);

const KEY = { minimum: 0, maximum: 1, bitCount: 1, isRelative: false };

export interface KeyChange {
  readonly code: string;
  readonly isDown: boolean;
  /** On the monotonic clock. */
  readonly timeUs: number;
}

/** The same for `KeyZ`, `keyz` and `Z`, as a layout that is typed by hand may have it. */
export function plainNameOf(code: string): string {
  return code.toLowerCase().replace(/^(key|digit)/, '');
}

/** Makes all that types into the window one more controller. */
export class Keyboard {
  readonly #listener: ReaderListener;
  readonly #reader: ControlReader;
  /** The layout's own spelling of each key that it uses, by plain name. */
  #boundNames = new Map<string, string>();
  #isWatched = false;
  #spareHeld = new HeldInputs<CabinetInput>();

  constructor(listener: ReaderListener) {
    this.#listener = listener;
    this.#reader = new ControlReader(KEYBOARD_SOURCE, listener);
  }

  /** While it is watched, every key but Escape can be learned. */
  configure(layout: Layout, isWatched: boolean, timeUs: number): void {
    const bound = [...boundControlsOf(layout)];
    this.#boundNames = new Map(bound.map((name) => [plainNameOf(name), name]));
    this.#isWatched = isWatched;
    this.#reader.configure(layout, isWatched, timeUs);
  }

  change({ code, isDown, timeUs }: KeyChange): void {
    const spareInput = SPARE_KEYS.get(code);
    const boundName = this.#boundNames.get(plainNameOf(code));
    const isFree = this.#isWatched ? code === 'Escape' : boundName === undefined;
    const isSpare = spareInput !== undefined && isFree;

    // A release goes both ways, since the key's role may have changed while it was down.
    if (spareInput && (isSpare || !isDown)) {
      const value = this.#spareHeld.set(spareInput, code, isDown ? 1 : 0);
      if (value !== undefined) this.#tell(spareInput, value, timeUs);
    }
    if (!isSpare || !isDown) {
      this.#reader.set({ ...KEY, name: boundName ?? code }, Number(isDown), timeUs);
      this.#reader.endReport(timeUs);
    }
  }

  tick(timeUs: number): void {
    this.#reader.tick(timeUs);
  }

  releaseAll(timeUs: number): void {
    this.#reader.releaseAll(timeUs);
    for (const input of this.#spareHeld.held()) this.#tell(input, 0, timeUs);
    this.#spareHeld = new HeldInputs();
  }

  #tell(input: CabinetInput, value: InputValue, timeUs: number): void {
    this.#listener.onInput({ timeUs, source: KEYBOARD_SOURCE, input, value });
  }
}
