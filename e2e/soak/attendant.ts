import { expect } from '@playwright/test';
import type { CabinetRig } from '../rigs/cabinet.ts';
import { KEY } from '../rigs/operator.ts';
import { AFTER_A_SONG, RECOVERY } from './patience.ts';
import type { Seen } from './witness.ts';

/** More than any list has items, or any item has values. */
const MOST_PRESSES = 50;

/** Works the cabinet's menus by the witness's word, since Playwright gives up a page that has crashed. */
export class Attendant {
  readonly #rig: CabinetRig;
  readonly #look: () => Promise<Seen>;

  constructor(rig: CabinetRig, look: () => Promise<Seen>) {
    this.#rig = rig;
    this.#look = look;
  }

  get isAtHome() {
    return this.#rig.readSettings().coinMode === 'home';
  }

  hit(button: number) {
    this.#rig.controller.press(button);
    this.#rig.controller.release(button);
  }

  async screenName() {
    return (await this.#look()).screen?.name;
  }

  /** At home a practice loops, and a replay stands still, until somebody ends it. */
  async inOperatorMenu(work: () => Promise<void>) {
    const isOpen = async () => (await this.screenName()) === 'operator';
    await expect(async () => {
      if (this.isAtHome && (await this.screenName()) !== 'select') await this.#rig.strike('Escape');
      if (!(await isOpen())) await this.#rig.strike('F1');
      await expect.poll(isOpen, { timeout: 3000 }).toBe(true);
    }).toPass(AFTER_A_SONG);

    await work();
    while (await isOpen()) await this.back();
  }

  back() {
    return this.#hitForChange(KEY.back);
  }

  more() {
    return this.#hitForChange(KEY.more, 'value');
  }

  async moveTo(label: RegExp) {
    await this.#hitUntil(KEY.down, 'label', label);
  }

  /** Selects an item that leads to another page. */
  async enter(label: RegExp) {
    await this.moveTo(label);
    await this.#hitForChange(KEY.select);
  }

  async select(label: RegExp) {
    await this.moveTo(label);
    this.hit(KEY.select);
  }

  async change(label: RegExp, value: RegExp, key = KEY.more) {
    await this.moveTo(label);
    await this.#hitUntil(key, 'value', value);
  }

  /** The item under the cursor, of an operator's page or of a panel on the song list. */
  async line() {
    const { screen } = await this.#look();
    const menu =
      screen?.name === 'operator'
        ? { ...screen.menu, title: screen.title }
        : screen?.name === 'select' && screen.panels[0];
    if (!menu) return null;
    const { label, value = '' } = menu.rows[menu.cursor - menu.first];
    return { title: menu.title, cursor: menu.cursor, label, value };
  }

  async #hitForChange(key: number, part: 'title' | 'cursor' | 'value' = 'title') {
    const before = await this.line();
    const message = `key ${key} is heeded on ${JSON.stringify(before)}`;
    this.hit(key);
    await expect
      .poll(async () => (await this.line())?.[part], { ...RECOVERY, intervals: [10], message })
      .not.toBe(before?.[part]);
  }

  async #hitUntil(key: number, part: 'label' | 'value', wanted: RegExp) {
    await expect.poll(() => this.line(), RECOVERY).not.toBeNull();
    for (let presses = 0; presses < MOST_PRESSES; presses++) {
      if (wanted.test((await this.line())![part])) return;
      await this.#hitForChange(key, part === 'label' ? 'cursor' : 'value');
    }
    throw new Error(`The menu never showed ${wanted}`);
  }
}
