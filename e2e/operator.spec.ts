import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { BEAT_US, TAPS_WANTED } from '../app/screens/operator/sync/calibration.ts';
import { monotonicClock } from '../native-io/monotonic-clock.ts';
import { alertAbout, BUTTON, CabinetRig, figure, screenNamed } from './rigs/cabinet.ts';
import { KEY, Operator } from './rigs/operator.ts';
import { findOnsetsUs, toneLevel } from './rigs/recording.ts';

/** The pages below each page of the main menu. Inputs and calibration have tests below. */
const PAGES: Record<string, string[]> = {
  'Game options': ['Era', 'Output Type'],
  Screen: ['Colour bars', 'Grid'],
  Sound: ['Calibration'],
  'I/O check': ['Lamps', 'LED strips', 'SpiceAPI'],
  'Sync lab': ['Frame times', 'V-sync test', 'Response test', 'Drift of every era'],
  Library: ['Song folders', 'Failed charts', 'Tables', 'Courses'],
  Players: [],
  'Coin options': ['Modes and prices'],
  Bookkeeping: ['By hour', 'By day', 'By song'],
  'Event mode': [],
  Ranking: [],
  Phones: [],
  System: ['Factory reset'],
};
const TEST_TONES_HZ = { 'Test left': 440, 'Test right': 880 };

let rig: CabinetRig;

test.beforeEach(async () => {
  rig = await CabinetRig.start({ screen: { width: 800, height: 600 } });
});
test.afterEach(() => rig.close());

async function launchIntoMenu() {
  const launched = await rig.launch();
  return { ...launched, operator: await Operator.openMenu(rig, launched.page) };
}

test('a damaged file is named and set aside, and changes can be undone and survive a power cut @long', async () => {
  const damaged = '{ "masterVolume": 400, "keyVolume": 33 }';
  writeFileSync(join(rig.dataFolder, 'settings.json'), damaged);
  const saved = () => rig.readSettings();

  const { app, page, exited } = await rig.launch();
  await expect(alertAbout(page, '"masterVolume"')).toBeVisible();
  await expect.poll(saved).toMatchObject({ masterVolume: 100, keyVolume: 33 });

  const operator = await Operator.openMenu(rig, page);
  await operator.enter('Sound');
  await operator.change('Master volume', '90', KEY.less);
  await expect.poll(saved).toMatchObject({ masterVolume: 90 });
  await operator.backTo('Operator menu');
  await operator.select('Undo changes');
  await expect.poll(saved).toMatchObject({ masterVolume: 100 });

  await operator.enter('Sound');
  await operator.change('Music volume', '85', KEY.less);
  await expect.poll(saved).toMatchObject({ backgroundVolume: 85 });
  app.process().kill('SIGKILL');
  await exited;

  const restarted = await launchIntoMenu();
  await restarted.operator.enter('Sound');
  await expect(restarted.page.getByRole('option', { name: 'Music volume' })).toContainText('85');
  // The first warning stays until it is dismissed, and the power cut adds none.
  await expect(alertAbout(restarted.page, 'settings')).toHaveText([/settings\.damaged-1/]);
  expect(readFileSync(join(rig.dataFolder, 'settings.damaged-1.json'), 'utf8')).toBe(damaged);
});

test('every page opens, I/O check works both ways, and System shows its threads and quits', async () => {
  const { page, operator, exited } = await launchIntoMenu();

  await test.step('F1 opens the menu too', async () => {
    await operator.backTo('Song select');
    await page.keyboard.press('F1');
    await expect(screenNamed(page, 'Operator menu')).toBeVisible();
  });

  await test.step('every page opens', async () => {
    for (const [parent, children] of Object.entries(PAGES)) {
      await operator.enter(parent);
      for (const label of children) {
        await operator.enter(label);
        // Its picture is drawn on the frames that follow.
        await page.evaluate(
          () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
        );
        await operator.backTo(parent);
      }
      await operator.backTo('Operator menu');
    }
  });

  await test.step('a held key shows', async () => {
    await operator.enter('I/O check');
    await operator.enter('Inputs');
    const held = page.getByRole('switch', { checked: true });
    rig.controller.press(4);
    await expect(held).toHaveAccessibleName('P1 KEY 4');
    rig.controller.release(4);
    await expect(held).toHaveCount(0);
    await operator.holdChordUntil('I/O check');
  });

  await test.step('a lamp lights by hand', async () => {
    await operator.enter('Lamps');
    await operator.change('P1 KEY 4', 'On');
    await expect.poll(() => rig.controller.litButtons()).toEqual([4]);
    await operator.backTo('I/O check');
    await expect.poll(() => rig.controller.litButtons()).toEqual([]);
    await operator.backTo('Operator menu');
  });

  await operator.enter('System');
  for (const thread of ['IO thread', 'Audio thread', 'Render loop']) {
    await expect(figure(page, thread)).toHaveText('Running');
  }
  expect(await page.pageErrors()).toEqual([]);

  await operator.select('Quit Vblank');
  expect(await exited).toBe(0);
});

test('the speaker tests sound on their own side, at the master volume @long', async () => {
  const { operator } = await launchIntoMenu();
  await operator.enter('Sound');

  await setSpeakers('100%', '0%');
  const left = await hearTest(operator, 'Test left');
  const rightOnLeft = await hearTest(operator, 'Test right');
  await setSpeakers('0%', '100%');
  const right = await hearTest(operator, 'Test right');
  const leftOnRight = await hearTest(operator, 'Test left');
  await operator.change('Master volume', '50', KEY.less);
  const quieter = await hearTest(operator, 'Test right');
  console.log('Test tone levels:', { left, rightOnLeft, right, leftOnRight, quieter });

  expect(Math.min(left, right)).toBeGreaterThan(0.02);
  expect(Math.max(rightOnLeft, leftOnRight)).toBeLessThan(0.002);
  expect(quieter / right).toBeGreaterThan(0.05);
  expect(quieter / right).toBeLessThan(0.7);
});

test('tapping along late to the recorded clicks gives that audio offset @real-time @long', async () => {
  const delayMs = 120;
  const { page, operator } = await launchIntoMenu();
  await operator.enter('Sound');
  await operator.enter('Calibration');
  await operator.enter('Audio offset');

  const firstTapUs = (await hearMetronomeUs()) + delayMs * 1000;
  for (let taps = 0; taps < TAPS_WANTED; taps++) {
    await setTimeout((BEAT_US - ((monotonicClock() - firstTapUs) % BEAT_US)) / 1000 + 1);
    operator.hit(4);
  }

  const offset = await figure(page, 'Offset').innerText();
  console.log(`Taps ${delayMs} ms after the recorded clicks give ${offset}`);
  // The card's recording and its report of latency differ by a buffer or two.
  expect(Math.abs(parseInt(offset) - delayMs)).toBeLessThan(40);

  // Keys still count as taps for a moment, but START does not.
  operator.hit(BUTTON.start);
  await expect(() => expect(rig.readSettings().audioOffsetMs).toBe(parseInt(offset))).toPass({
    timeout: 15_000,
  });
});

/** The recording is mono, so a side is told by turning the other speaker off. */
async function setSpeakers(left: string, right: string) {
  const args = ['set-sink-volume', '@DEFAULT_SINK@', left, right];
  await promisify(execFile)('pactl', args, { env: rig.env });
}

/** The highest level that the test's tone reaches. */
async function hearTest(operator: Operator, label: keyof typeof TEST_TONES_HZ) {
  const windowUs = 50_000;
  await operator.moveTo(label);
  const recorder = await rig.card.record();
  const startUs = monotonicClock();
  const endUs = startUs + 900_000;
  operator.hit(KEY.select);
  await recorder.until(endUs);
  const recording = await recorder.stop();

  let highest = 0;
  for (let fromUs = startUs; fromUs + 2 * windowUs < endUs; fromUs += windowUs / 5) {
    const range = { fromUs, toUs: fromUs + windowUs };
    highest = Math.max(highest, toneLevel(recording, TEST_TONES_HZ[label], range) || 0);
  }
  return highest;
}

/** The time of one click, once two have come a beat apart. */
async function hearMetronomeUs() {
  let clicksUs: number[] = [];
  await expect(async () => {
    const recorder = await rig.card.record();
    await recorder.until(monotonicClock() + 3.2 * BEAT_US);
    clicksUs = findOnsetsUs(await recorder.stop()).slice(-2);
    expect(Math.abs(clicksUs[1] - clicksUs[0] - BEAT_US)).toBeLessThan(3000);
  }).toPass({ intervals: [0], timeout: 30_000 });
  return clicksUs[1];
}
