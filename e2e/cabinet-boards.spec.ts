import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { vendorDescriptor } from '../app/devices/hid/descriptors.fixture.ts';
import {
  alertAbout,
  cabinetTest as test,
  expectResult,
  screenNamed,
  songsListed,
  type CabinetRig,
} from './rigs/cabinet.ts';
import { SerialBio2 } from './rigs/serial-board.ts';
import { followSong, playAlong, writeSong } from './rigs/test-song.ts';
import type { VirtualBoard } from './rigs/virtual-board.ts';

const TITLE = 'A Long Title vol.2';
const BEATS = ['key1', 'scratch', 'rightKey7', 'rightScratch', 'key4', 'rightKey1'] as const;
const PROMPTLY = { intervals: [5] };

/** A whole cabinet's IO, as a test works it and sees it. */
interface CabinetBoard {
  held: Set<string>;
  turntables: number[];
  sliders: number[];
  readonly lit: readonly string[];
  readonly ticker: string;
  /** Makes a change known, on a board that is not polled. */
  report?(): void;
}

const KEYS = [1, 2].flatMap((side) => [1, 2, 3, 4, 5, 6, 7].map((key) => `p${side}.key${key}`));
const PANEL = ['p1.start', 'p2.start', 'vefx', 'effect'];
const SPOTLIGHTS = ['left', 'right'].flatMap((side) =>
  ['blue', 'green', 'yellow', 'red'].map((colour) => `${side}.${colour}`),
);

function ezusb2Report({ held = new Set<string>(), turntables = [0, 0], sliders = [0] }) {
  const bitsOf = (names: string[]) =>
    names.reduce((sum, name, at) => sum | (+held.has(name) << at), 0);
  const report = Buffer.alloc(64);
  report.writeInt32LE(~(bitsOf(PANEL) | (bitsOf(KEYS) << 16)), 8);
  report.set([turntables[1], turntables[0], sliders[0]], 13);
  return report;
}

function ezusb2On(board: VirtualBoard): CabinetBoard {
  const packet = () => board.lastOutput()?.subarray(1) ?? Buffer.alloc(64);
  const named = (names: string[], bits: number) => names.filter((_, at) => bits & (1 << at));
  return {
    held: new Set(),
    turntables: [0, 0],
    sliders: [0],
    report() {
      board.send(ezusb2Report(this));
    },
    get lit() {
      const out = packet();
      const top = named([...SPOTLIGHTS, 'neon'], out.readUInt16LE(14));
      return [...named(PANEL, out[8]), ...named(KEYS, out.readUInt16LE(11)), ...top];
    },
    get ticker() {
      return packet().toString('latin1', 16, 25);
    },
  };
}

async function strike(board: CabinetBoard, key: string) {
  for (const isDown of [true, false]) {
    board.held[isDown ? 'add' : 'delete'](key);
    board.report?.();
    await expect.poll(() => board.lit.includes(key), PROMPTLY).toBe(isDown);
  }
}

function songsFor(rig: CabinetRig) {
  const songs = join(rig.folder, 'songs');
  writeSong(songs, TITLE, BEATS);
  return ['--songs', songs];
}

/** From the song list to the result, with nothing but the board. */
async function playSongOn(board: CabinetBoard, rig: CabinetRig, page: Page) {
  const song = await followSong(page);
  await expect(songsListed(page, { selected: true })).toContainText(TITLE);

  await test.step('the title scrolls on the ticker and on screen, and START blinks', async () => {
    await expect.poll(() => board.ticker, PROMPTLY).toContain('VOLm2');
    await expect.poll(() => page.getByRole('marquee').textContent(), PROMPTLY).toContain('VOL.2');
    for (const isLit of [true, false]) {
      await expect.poll(() => board.lit.includes('p2.start'), PROMPTLY).toBe(isLit);
    }
  });

  await test.step('a slider sets the volume', async () => {
    board.sliders[0] = 9;
    board.report?.();
    await expect(() => expect(rig.readSettings().masterVolume).toBe(60)).toPass();
  });

  await strike(board, 'p1.key1');
  await song.until(-1e6);
  const [lit, tickers] = [new Set<string>(), new Set<string>()];
  const watch = setInterval(() => {
    for (const lamp of board.lit) lit.add(lamp);
    tickers.add(board.ticker);
  }, 10);

  await playAlong(song, BEATS, (lane) => {
    const side = lane.startsWith('right') ? 1 : 0;
    if (!/scratch/i.test(lane)) return strike(board, `p${side + 1}.key${lane.at(-1)}`);
    board.turntables[side] += 4;
    return board.report?.();
  }).finally(() => clearInterval(watch));

  await expectResult(page, { PGREAT: BEATS.length, 'EMPTY POOR': 0 });
  expect([...lit]).toEqual(expect.arrayContaining([...SPOTLIGHTS, 'neon']));
  expect(tickers.size, 'the ticker scrolls in the song').toBeGreaterThan(5);
  await expect.poll(() => board.ticker).toBe('  CLEAR  ');
}

test.describe('an ezusb2-like HID board', () => {
  const identity = { name: 'Cabinet IO', usbId: '1209:0002', serialNumber: '' };
  const reports = { descriptor: vendorDescriptor(64, 64), outputBytes: 65 };
  const kind = { ...identity, ...reports, restReport: ezusb2Report({}) };
  test.use({ controllers: 0, usb: { boards: [kind] } });

  test('is given its profile, and plays a song with lamps and ticker @real-time @long', async ({
    rig,
  }) => {
    const { app, page } = await rig.launch(songsFor(rig));
    await expect(screenNamed(page, 'Song select')).toBeVisible();

    await page.keyboard.press('F1');
    for (const name of ['Controllers', 'Cabinet IO', 'Use a profile', 'ezusb2 packets']) {
      await page.getByRole('option').filter({ hasText: name }).click();
    }
    const board = ezusb2On(rig.boards[0]);
    await expect.poll(() => board.ticker).toBe('TEST MODE');
    board.report!();
    for (let pages = 0; pages < 3; pages++) await page.keyboard.press('Escape');

    await playSongOn(board, rig, page);
    await app.close();
    expect([board.lit, board.ticker.trim()]).toEqual([[], '']);
  });
});

test('a BIO2 plays a song with lamps and ticker, and outlives noise and a replug @real-time', async ({
  rig,
}) => {
  using board = new SerialBio2(join(rig.folder, 'bio2'));
  rig.controller.unplug();
  const { app, page } = await rig.launch([...songsFor(rig), '--bio2', board.path]);
  await playSongOn(board, rig, page);

  await test.step('noise on the line is named, and passes', async () => {
    const fault = alertAbout(page, 'does not answer');
    board.distort = (reply) => reply.map((byte) => byte ^ 0x10);
    await expect(fault).toBeVisible();
    board.distort = (reply) => reply;
    await expect(fault).toBeHidden();
  });

  board.unplug();
  await expect(alertAbout(page, 'BIO2 is unplugged')).toBeVisible();
  board.plug();
  await expect(alertAbout(page, 'BIO2 is back')).toBeVisible();
  await strike(board, 'p2.key2');

  await app.close();
  await expect.poll(() => board.lit).toEqual([]);
});
