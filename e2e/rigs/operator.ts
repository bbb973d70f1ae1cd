import { expect, type Page } from '@playwright/test';
import { BUTTON, screenNamed, type CabinetRig } from './cabinet.ts';

export const KEY = { back: 1, less: 3, more: 5, down: 6, select: 7 };

/** More than any list has items, or any item has values. */
const MOST_PRESSES = 40;
const PROMPTLY = { intervals: [5] };

/** The buttons of some device, numbered as on the usual layout. */
export interface Buttons {
  set(buttons: readonly number[]): unknown;
}

/** Someone at the operator menu, who has one device's buttons and reads the screen. */
export class Operator {
  readonly page: Page;
  readonly #buttons: Buttons;

  /** Opens the menu of a cabinet that is coming up, or is at its song list. */
  static async openMenu(rig: CabinetRig, page: Page) {
    await expect(page.getByRole('region')).toBeVisible();
    await rig.controller.waitUntilOpened();

    const operator = new Operator(rig.controller, page);
    await operator.holdChordUntil('Operator menu');
    return operator;
  }

  constructor(buttons: Buttons, page: Page) {
    this.#buttons = buttons;
    this.page = page;
  }

  /** Lets go at once, so that no stall of the machine can make the key repeat. */
  hit(key: number) {
    this.#buttons.set([key]);
    this.#buttons.set([]);
  }

  async holdChordUntil(title: string) {
    this.#buttons.set([BUTTON.start, BUTTON.effect]);
    await this.#awaitPage(title);
    this.#buttons.set([]);
  }

  async moveTo(label: string) {
    await this.#hitUntil(KEY.down, 'label', label);
  }

  async select(label: string) {
    await this.moveTo(label);
    this.hit(KEY.select);
  }

  /** Selects an item that leads to a page. */
  async enter(label: string, title = label) {
    await this.select(label);
    await this.#awaitPage(title);
  }

  async backTo(title: string) {
    this.hit(KEY.back);
    await this.#awaitPage(title);
  }

  async change(label: string, value: string, key = KEY.more) {
    await this.moveTo(label);
    await this.#hitUntil(key, 'value', value);
  }

  async #awaitPage(title: string) {
    const isShown = () => screenNamed(this.page, title).isVisible();
    await expect.poll(isShown, { ...PROMPTLY, message: `"${title}" shows` }).toBe(true);
  }

  async #hitUntil(key: number, part: 'label' | 'value', wanted: string) {
    const parts = this.page.getByRole('option', { selected: true }).locator('span');
    const read = async () => (await parts.allTextContents())[part === 'label' ? 0 : 1];

    for (let presses = 0; presses < MOST_PRESSES; presses++) {
      const shown = await read();
      if (shown === wanted) return;
      this.hit(key);
      await expect.poll(read, PROMPTLY).not.toBe(shown);
    }
    throw new Error(`The menu never showed "${wanted}"`);
  }
}
