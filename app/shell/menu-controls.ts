import { z } from 'zod';
import type { CabinetInput } from '../devices/input/cabinet-input.ts';
import { isStart, isStroke, keyNumberOf, scrollOf } from '../devices/input/controls.ts';
import type { Gesture } from '../devices/input/gestures.ts';

const commandSchema = z.enum(['up', 'down', 'less', 'more', 'select', 'back', 'modern']);
export type MenuCommand = z.infer<typeof commandSchema>;

/** A command by mouse, on the item under it if there is one. */
export const clickSchema = z.object({ command: commandSchema, item: z.int().min(0).optional() });
export type Click = z.infer<typeof clickSchema>;

const BY_KEY: Readonly<Record<number, MenuCommand>> = {
  1: 'back',
  2: 'up',
  3: 'less',
  5: 'more',
  6: 'down',
  7: 'select',
};

/** SERVICE moves on and TEST selects, as on a real cabinet. */
const BY_BUTTON: Readonly<Partial<Record<CabinetInput, MenuCommand>>> = {
  service: 'down',
  test: 'select',
  confirm: 'select',
  effect: 'back',
  back: 'back',
  left: 'less',
  right: 'more',
  vefx: 'modern',
};

const REPEATING: readonly MenuCommand[] = ['up', 'down', 'less', 'more'];

export function commandOfButton(input: CabinetInput): MenuCommand | undefined {
  return isStart(input) ? 'select' : (BY_BUTTON[input] ?? BY_KEY[keyNumberOf({ input }) ?? 0]);
}

export function menuCommandOf(gesture: Gesture): MenuCommand | undefined {
  const scroll = scrollOf(gesture);
  if (scroll !== 0) return scroll < 0 ? 'up' : 'down';
  if (!isStroke(gesture)) return undefined;

  const { input } = gesture;
  const command = commandOfButton(input);
  // SERVICE is still down from opening the menu, and must not run through it.
  const mayRepeat = command !== undefined && REPEATING.includes(command) && input !== 'service';
  return gesture.kind === 'press' || mayRepeat ? command : undefined;
}
