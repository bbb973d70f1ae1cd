import { execFile } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import {
  _electron,
  expect,
  test as base,
  type ElectronApplication,
  type Page,
} from '@playwright/test';
import type { Settings } from '../../app/model/settings/settings.ts';
import { BUILD_FOLDER, CHECKOUT } from '../../main/launcher/checkout.ts';
import { ensureElectron } from '../../main/launcher/electron-runtime.ts';
import { Display, type ScreenOptions } from './display.ts';
import { HidTestbed } from './hid-testbed.ts';
import { Pty } from './pty.ts';
import { ServerRig } from './score-server.ts';
import { SoundCard, type CardOptions } from './sound-card.ts';
import { VirtualBoard, type BoardKind } from './virtual-board.ts';
import { usualController, VirtualController } from './virtual-controller.ts';

export const BUTTON = { start: 9, effect: 10, vefx: 11, service: 12 };
const COIN_PULSE_MS = 30;

/** A machine for the real app: a display, a sound card, controllers and a data folder of its own. */
export class CabinetRig {
  readonly folder = mkdtempSync(join(tmpdir(), 'vblank-cabinet-'));
  readonly dataFolder = join(this.folder, 'data');
  readonly display: Display;
  readonly card: SoundCard;
  /** Of the usual layout, and plugged in from the start. */
  readonly controllers: readonly VirtualController[];
  /** Of any other kind. */
  readonly boards: readonly VirtualBoard[];
  readonly usb: HidTestbed;
  readonly #terminal = new Pty();
  readonly #electron: string;
  readonly #apps = new Set<ElectronApplication>();

  static async start({
    controllers = 1,
    boards = [] as readonly BoardKind[],
    screen = { width: 1280, height: 720 } as ScreenOptions,
    card = {} as CardOptions,
  } = {}) {
    const usual = Array.from({ length: controllers }, (_, index) => usualController(index));
    const parts = [
      Display.start(screen),
      SoundCard.start(card),
      HidTestbed.start([...usual, ...boards]),
    ] as const;
    return new CabinetRig(
      await ensureElectron(),
      ...(await Promise.all(parts)),
      controllers,
      boards,
    );
  }

  private constructor(
    electron: string,
    display: Display,
    card: SoundCard,
    usb: HidTestbed,
    controllerCount: number,
    boards: readonly BoardKind[],
  ) {
    this.#electron = electron;
    this.display = display;
    this.card = card;
    this.usb = usb;
    this.controllers = Array.from(
      { length: controllerCount },
      (_, at) => new VirtualController(usb, at),
    );
    this.boards = boards.map((kind, at) => new VirtualBoard(usb, controllerCount + at, kind));
    mkdirSync(this.dataFolder);
  }

  get controller() {
    return this.controllers[0];
  }

  get env() {
    return {
      ...process.env,
      ...this.display.env,
      ...this.card.env,
      ...this.usb.env,
    } as Record<string, string>;
  }

  /** Opens the real app, fullscreen unless `windowed`, and gives its page. */
  async launch(
    args: string[] = [],
    { chromium = [] as string[], windowed = false, env = {}, isFirstStart = false } = {},
  ) {
    // With no settings, it would open on its guide.
    if (!isFirstStart && !existsSync(join(this.dataFolder, 'settings.json')))
      this.writeSettings({});
    const own = [...args, ...(windowed ? [] : ['--cabinet']), '--data-dir', this.dataFolder];
    return this.#start([...chromium, CHECKOUT, ...own], env);
  }

  /** Opens an Electron app that has nothing of the cabinet in it. */
  async launchOther(mainScript: string, env = {}) {
    const userData = mkdtempSync(join(this.folder, 'other-'));
    return this.#start(
      [`--user-data-dir=${userData}`, '--disable-background-networking', mainScript],
      env,
    );
  }

  async #start(args: string[], env = {}) {
    const gate = join(this.folder, 'gate');
    rmSync(gate, { force: true });
    const app = await _electron.launch({
      executablePath: this.#electron,
      args: [
        ...['-r', join(import.meta.dirname, 'start-gate.cjs')],
        ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
        ...args,
      ],
      env: { ...this.env, ...env, RIG_GATE: gate, RIG_TERMINAL: this.#terminal.path },
    });
    this.#apps.add(app);
    const exited = new Promise<number | null>((resolve) => app.process().once('exit', resolve));
    void exited.then(() => this.#apps.delete(app));
    writeFileSync(gate, '');
    return { app, page: await app.firstWindow(), exited };
  }

  /** Runs `vblank ARGS` as a user would, to its end. */
  run(args: string[], env: Record<string, string | undefined> = {}) {
    const command = [
      join(CHECKOUT, BUILD_FOLDER, 'cli.js'),
      '--data-dir',
      this.dataFolder,
      ...args,
    ];
    const options = { env: { ...this.env, ...env, ELECTRON_RUN_AS_NODE: '1' }, maxBuffer: 2 ** 26 };
    return new Promise<{ code: number | string | null; stdout: string; stderr: string }>(
      (resolve) => {
        const child = execFile(this.#electron, command, options, (_, stdout, stderr) =>
          resolve({ code: child.exitCode ?? child.signalCode, stdout, stderr }),
        );
      },
    );
  }

  writeSettings(settings: Partial<Settings>) {
    writeFileSync(join(this.dataFolder, 'settings.json'), JSON.stringify(settings));
  }

  readSettings(): Settings {
    return JSON.parse(readFileSync(join(this.dataFolder, 'settings.json'), 'utf8'));
  }

  replays() {
    const folder = join(this.dataFolder, 'replays');
    return readdirSync(folder)
      .sort()
      .map((name) => join(folder, name));
  }

  /** Presses and releases a button of the first controller. Its lamp shows that each was seen. */
  async tap(button: number) {
    const lit = () => this.controller.litButtons();
    this.controller.press(button);
    await expect.poll(lit, { intervals: [5] }).toContain(button);
    this.controller.release(button);
    await expect.poll(lit, { intervals: [5] }).not.toContain(button);
  }

  /** Strikes a key or a chord such as `ctrl+q` on the display's own keyboard, by its X name. */
  async strike(keys: string) {
    await promisify(execFile)('xdotool', ['key', keys], { env: this.env });
  }

  async close() {
    for (const app of this.#apps) await cutPower(app);
    for (const device of [...this.controllers, ...this.boards]) device.unplug();
    await Promise.all([this.display.close(), this.card.close(), this.usb.close()]);
    this.#terminal.close();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** Kills the app and every process of its group, which Playwright gave it when it started it. */
export async function cutPower(app: ElectronApplication) {
  const child = app.process();
  if (child.exitCode !== null || child.signalCode !== null) return;
  process.kill(-child.pid!, 'SIGKILL');
  await once(child, 'exit');
}

export function screenNamed(page: Page, name: string) {
  return page.getByRole('region', { name, exact: true });
}

/** On a busy machine there may be others beside it, such as one about the sound. */
export function alertAbout(page: Page, text: string | RegExp) {
  return page.getByRole('alert').filter({ hasText: text });
}

/** The value that a screen shows beside a label. */
export function figure(page: Page, label: string) {
  return page.getByRole('group', { name: label, exact: true }).getByRole('definition');
}

async function withRig(
  options: Parameters<typeof CabinetRig.start>[0],
  use: (rig: CabinetRig) => Promise<void>,
) {
  const rig = await CabinetRig.start(options);
  await use(rig);
  await rig.close();
}

/** Gives each test a rig of its own. */
export const cabinetTest = base.extend<{
  controllers: number;
  /** In an object, since Playwright takes an array for a value and its options. */
  usb: { boards: readonly BoardKind[] };
  monitor: ScreenOptions | undefined;
  rig: CabinetRig;
  /** A second machine, for the tests that ask for it. */
  otherRig: CabinetRig;
  server: ServerRig;
}>({
  controllers: [1, { option: true }],
  usb: [{ boards: [] }, { option: true }],
  monitor: [undefined, { option: true }],
  rig: async ({ controllers, usb: { boards }, monitor }, use) =>
    withRig({ controllers, boards, screen: monitor }, use),
  otherRig: async ({ controllers, usb: { boards } }, use) => withRig({ controllers, boards }, use),
  server: async ({ rig }, use) => {
    const server = await new ServerRig(join(rig.folder, 'server')).start();
    await use(server);
    await server.stop();
  },
});

/** Waits for the result screen to show these figures. */
export async function expectResult(page: Page, figures: Record<string, number>) {
  await expect(screenNamed(page, 'Result')).toBeVisible();

  // In one reading, since the result of a single play does not stay.
  const shown = await page
    .getByRole('group')
    .evaluateAll((groups) =>
      groups.map((group) => [group.ariaLabel, Number(group.querySelector('dd')?.textContent)]),
    );
  expect(Object.fromEntries(shown)).toMatchObject(figures);
}

/** A result takes no key in its first second. `name` is what the page's language calls it. */
export async function pressOnResult(page: Page, press: () => unknown, name = 'Result') {
  const result = screenNamed(page, name);
  await expect(async () => {
    if (await result.isVisible()) await press();
    await expect(result).toBeHidden({ timeout: 1500 });
  }).toPass({ intervals: [5], timeout: 15_000 });
}

/** Pulses the coin key as an acceptor does. With no pause between two pulses, they are one bounce. */
export async function insertCoins(page: Page, count = 1) {
  for (let coin = 0; coin < count; coin++) {
    await page.keyboard.press('F3', { delay: COIN_PULSE_MS });
    await delay(COIN_PULSE_MS);
  }
}

export function songsListed(page: Page, options: { selected?: boolean } = {}) {
  return page.getByRole('listbox', { name: 'Songs' }).getByRole('option', options);
}

/** Searches from the song list, by keyboard, and waits for the shelf of what was found. */
export async function search(page: Page, text: string) {
  await page.keyboard.press('Tab');
  await page.locator('input').fill(text);
  await page.keyboard.press('Enter');
  await page.getByText(`"${text}"`).waitFor();
}

/** Drags a file or a folder onto the window. */
export async function drop(page: Page, path: string) {
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  const middle = await page.evaluate(() => ({ x: innerWidth / 2, y: innerHeight / 2 }));
  await devTools.send('Input.dispatchDragEvent', { type: 'dragEnter', x: 1, y: 1, data });
  // It is let go the moment that it reaches another element, as a quick hand does.
  await devTools.send('Input.dispatchDragEvent', { type: 'drop', ...middle, data });
}
