import { expect, type Page } from '@playwright/test';
import { BUTTON, pressOnResult, screenNamed } from './cabinet.ts';
import { KEY } from './operator.ts';
import type { VirtualController } from './virtual-controller.ts';

const PROMPTLY = { intervals: [5] };
const MOST_PRESSES = 30;

/** Someone with one controller, who reads the screen. */
export class Player {
  readonly controller: VirtualController;
  readonly #page: Page;

  constructor(controller: VirtualController, page: Page) {
    this.controller = controller;
    this.#page = page;
  }

  /** Lets go at once, so that no stall of the machine can make the key repeat. */
  hit(button: number) {
    this.controller.press(button);
    this.controller.release(button);
  }

  async hitFor(button: number, screen: string) {
    this.hit(button);
    await expect(screenNamed(this.#page, screen)).toBeVisible();
  }

  leaveResult() {
    return pressOnResult(this.#page, () => this.hit(BUTTON.start));
  }

  /** Moves to a line of the open panel, and selects it. */
  async choose(panel: string, label: string, key = KEY.select) {
    const list = this.#page.getByRole('listbox', { name: panel, exact: true });
    const line = list.getByRole('option', { selected: true }).locator('span').first();

    for (let presses = 0; presses < MOST_PRESSES; presses++) {
      const shown = await line.textContent();
      if (shown === label) return this.hit(key);
      this.hit(KEY.down);
      await expect.poll(() => line.textContent(), PROMPTLY).not.toBe(shown);
    }
    throw new Error(`${panel} never showed "${label}"`);
  }

  /** Moves a line of the options one step on. */
  async changeOption(label: string, panel = 'Options') {
    this.controller.press(BUTTON.start);
    await this.choose(panel, label, KEY.more);
    this.controller.release(BUTTON.start);
    await expect(this.#page.getByRole('dialog', { name: panel })).toBeHidden();
  }
}
