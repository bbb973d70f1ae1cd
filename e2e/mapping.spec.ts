import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import {
  alertAbout,
  cabinetTest as test,
  expectResult,
  figure,
  screenNamed,
  songsListed,
} from './rigs/cabinet.ts';
import { oddReport } from '../app/devices/mapping/test-device.fixture.ts';
import { ODD_BOARD } from './rigs/boards.ts';
import { followSong, playAlong, writeSong, type LaneName } from './rigs/test-song.ts';
import type { VirtualBoard } from './rigs/virtual-board.ts';

/** Keys 1 to 7 are wired to these buttons, and their lamps to these bits. */
const BUTTONS = [27, 21, 30, 24, 32, 22, 26];
const LAMP_BITS = [6, 5, 4, 3, 2, 1, 0];
const COUNTS_PER_STEP = 2048;
const PROMPTLY = { intervals: [5] };

/** Someone's hands on the odd board, whose platter counts down when it is turned clockwise. */
function handsOn(board: VirtualBoard) {
  let z = 0;
  const hold = (...keys: number[]) =>
    board.send(oddReport({ buttons: keys.map((key) => BUTTONS[key - 1]), z }));
  const litKeys = () =>
    [1, 2, 3, 4, 5, 6, 7].filter((key) => board.lastOutput()![1] & (1 << LAMP_BITS[key - 1]));

  return {
    hold,
    litKeys,
    tap: (key: number) => (hold(key), hold()),
    turn(steps: number) {
      for (let step = 0; step < steps; step++) board.send(oddReport({ z: (z -= COUNTS_PER_STEP) }));
    },
    /** Its lamp shows that the press, and then the release, was seen. */
    async strike(key: number) {
      hold(key);
      await expect.poll(litKeys, PROMPTLY).toContain(key);
      hold();
      await expect.poll(litKeys, PROMPTLY).not.toContain(key);
    },
  };
}

const asks = (page: Page, text: string) => expect(page.getByRole('status')).toContainText(text);
const item = (page: Page, name: string) => page.getByRole('option').filter({ hasText: name });

test.describe('an unknown controller', () => {
  test.use({ controllers: 0, usb: { boards: [ODD_BOARD] } });

  test('is mapped from nothing, and after a restart plays a song and lights up @real-time', async ({
    rig,
  }) => {
    const [board] = rig.boards;
    const hands = handsOn(board);
    const beats = ['key1', 'key2', 'key3', 'scratch', 'key4', 'key5', 'key6', 'key7'] as const;
    const songs = join(rig.folder, 'songs');
    writeSong(songs, 'A Scale', beats);

    const first = await rig.launch();
    await test.step('the mapping screen offers itself and asks for each control', async () => {
      const { page } = first;
      await expect(screenNamed(page, 'New controller')).toContainText('Press any of its buttons');
      hands.tap(1);
      for (const key of [1, 2, 3, 4, 5, 6, 7]) {
        await asks(page, `Press P1 KEY ${key}`);
        hands.tap(key);
      }
      await asks(page, 'Turn P1 TURNTABLE clockwise');
      hands.turn(32);
      await asks(page, 'Press P1 START');
      hands.tap(4);
    });

    await test.step('it ends on a live picture, and lamps that were guessed wrong are named', async () => {
      const { page } = first;
      await expect(screenNamed(page, 'Saved')).toBeVisible();
      hands.hold(2);
      await expect(page.getByRole('switch', { name: 'P1 KEY 2' })).toBeChecked();
      await expect.poll(hands.litKeys).toEqual([6]);
      await page.screenshot({ path: test.info().outputPath('saved.png') });
      await expect(screenNamed(page, 'Did each key light its own lamp?')).toBeVisible();
      hands.hold();
      await item(page, 'No').click();
      for (const key of [7, 6, 5, 4, 3, 2, 1]) {
        await expect(figure(page, 'Output')).toHaveText(`${8 - key} of 12`);
        await expect.poll(hands.litKeys).toEqual([key]);
        hands.tap(key);
      }
      await expect(figure(page, 'Output')).toHaveText('8 of 12');
      await item(page, 'Nothing is lit').click();
      await expect(figure(page, 'Output')).toHaveText('9 of 12');
      await item(page, 'NEON').click();
      await expect(figure(page, 'Output')).toHaveText('10 of 12');
      await item(page, 'Finish').click();
      await expect(screenNamed(page, 'Song select')).toBeVisible();
    });
    await first.app.close();

    const { app, page } = await rig.launch(['--songs', songs]);
    const song = await followSong(page);
    await expect(songsListed(page, { selected: true })).toContainText('A Scale');
    await board.waitUntilOpened();
    await hands.strike(1);

    const fromUs = await song.until(-1e6);
    await playAlong(song, beats, (lane: LaneName) =>
      lane === 'scratch' ? hands.turn(2) : hands.strike(Number(lane.at(-1))),
    );
    await expectResult(page, { PGREAT: beats.length, 'EMPTY POOR': 0 });

    const inSong = board.outputs.filter(({ timeUs }) => timeUs > fromUs);
    const neonLevels = new Set(inSong.map(({ report }) => report[2]));
    expect(neonLevels.size, 'the neon fades on the beat').toBeGreaterThan(3);

    await app.close();
    expect([...board.lastOutput()!]).toEqual([5, 0, 0, 0, 0, 0]);
  });

  test('shows its controls in io-test, by their usages', async ({ rig }) => {
    const [board] = rig.boards;
    const run = rig.run(['io-test', '--json', '--seconds', '2']);
    await board.waitUntilOpened();
    board.send(oddReport({ buttons: [23], hat: 2, z: -300, wheel: -4 }));

    const { code, stdout } = await run;
    const changes = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(code).toBe(0);
    expect(changes.slice(-4)).toMatchObject([
      { device: '1209:0001', control: 'button:23', value: 1 },
      { control: 'hat', value: 2 },
      { control: 'axis:z', value: -300 },
      { control: 'axis:wheel', value: -4 },
    ]);
    expect(board.outputs).toEqual([]);
  });
});

test('the keyboard is remapped with a mouse, exported, edited and imported @long', async ({
  rig,
}) => {
  const { page } = await rig.launch();
  await expect(screenNamed(page, 'Song select')).toBeVisible();
  await page.keyboard.press('F1');
  await item(page, 'Controllers').click();
  await expect(screenNamed(page, 'Controllers')).toBeVisible();
  // As the second half of a double click, which must not leave the page.
  await item(page, 'Back').dispatchEvent('click', { detail: 2 });
  for (const name of ['Keyboard', 'Single controls']) await item(page, name).click();

  await page.getByRole('switch', { name: 'P1 KEY 2' }).click();
  await asks(page, 'Press P1 KEY 2');
  await page.keyboard.press('KeyQ');
  await expect(item(page, 'P1 KEY 2')).toContainText('Key Q');

  await page.mouse.click(640, 60, { button: 'right' });
  await item(page, 'Export').click();
  await expect(alertAbout(page, 'Keyboard-layout.json')).toBeVisible();

  const folder = join(rig.dataFolder, 'mappings');
  const exported = readFileSync(join(folder, readdirSync(folder)[0]), 'utf8');
  writeFileSync(join(folder, 'broken.json'), exported.replace('p1.key2', 'p1.key9'));
  writeFileSync(join(folder, 'edited.json'), exported.replace('KeyQ', 'KeyW'));
  const saved = () => readFileSync(join(rig.dataFolder, 'mappings.json'), 'utf8');

  for (const name of ['Import', 'broken.json']) await item(page, name).click();
  await expect(alertAbout(page, 'p1.key9')).toBeVisible();
  expect(saved()).toContain('KeyQ');

  await item(page, 'edited.json').click();
  await expect.poll(saved).toContain('KeyW');
});
