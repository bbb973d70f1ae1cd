import { HeldInputs } from './held-inputs.ts';
import type { CabinetInput, InputChange } from './cabinet-input.ts';

export const KEYBOARD_SOURCE = 'keyboard';

/** By physical position (`KeyboardEvent.code`), so that every layout has the same shape. */
const BINDINGS = new Map<string, CabinetInput>(
  Object.entries({
    KeyZ: 'p1.key1',
    KeyS: 'p1.key2',
    KeyX: 'p1.key3',
    KeyD: 'p1.key4',
    KeyC: 'p1.key5',
    KeyF: 'p1.key6',
    KeyV: 'p1.key7',
    ShiftLeft: 'p1.turntable',
    ControlLeft: 'p1.turntable',
    Space: 'p1.start',
    KeyM: 'p2.key1',
    KeyK: 'p2.key2',
    Comma: 'p2.key3',
    KeyL: 'p2.key4',
    Period: 'p2.key5',
    Semicolon: 'p2.key6',
    Slash: 'p2.key7',
    ShiftRight: 'p2.turntable',
    ControlRight: 'p2.turntable',
    Backslash: 'p2.start',
    KeyE: 'effect',
    KeyR: 'vefx',
    F1: 'test',
    F2: 'service',
    ArrowUp: 'up',
    ArrowDown: 'down',
    ArrowLeft: 'left',
    ArrowRight: 'right',
    Enter: 'confirm',
    NumpadEnter: 'confirm',
    Escape: 'back',
  } as const),
);

const ANTICLOCKWISE_KEYS = new Set(['ShiftLeft', 'ShiftRight']);

export interface KeyChange {
  readonly code: string;
  readonly isDown: boolean;
  /** On the monotonic clock. */
  readonly timeUs: number;
}

export function isBoundKey(code: string): boolean {
  return BINDINGS.has(code);
}

/** Makes a keyboard one more controller. Two keys make each turntable, one for each direction. */
export class Keyboard {
  #held = new HeldInputs<CabinetInput>();

  change({ code, isDown, timeUs }: KeyChange): InputChange | undefined {
    const input = BINDINGS.get(code);
    if (!input) return undefined;

    const direction = ANTICLOCKWISE_KEYS.has(code) ? -1 : 1;
    const value = this.#held.set(input, code, isDown ? direction : 0);
    return value === undefined ? undefined : { timeUs, source: KEYBOARD_SOURCE, input, value };
  }

  releaseAll(timeUs: number): InputChange[] {
    // All at once: key by key, a turntable held both ways would reverse before it stopped.
    const inputs = [...this.#held.held()];
    this.#held = new HeldInputs();
    return inputs.map((input) => ({ timeUs, source: KEYBOARD_SOURCE, input, value: 0 }));
  }
}
