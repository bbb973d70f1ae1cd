import { join } from 'node:path';
import { expect } from '@playwright/test';
import {
  BUTTON,
  cabinetTest as test,
  expectResult,
  screenNamed,
  songsListed,
} from './rigs/cabinet.ts';
import { judgementsDuring } from './rigs/screen-pixels.ts';
import {
  BEAT_US,
  EARLY_US,
  followSong,
  isHeard,
  playAlong,
  writeSong,
  type LaneName,
} from './rigs/test-song.ts';
import { PAD_BUTTON, XboxPad } from './rigs/xbox-pad.ts';

const SCRATCH_STEPS = 4;

const buttonOf = (lane: LaneName) => Number(lane.at(-1));

test('a controller alone picks and plays a song, and its replay agrees @real-time', async ({
  rig,
}) => {
  // Each grade comes several times running, so that a slow screenshot cannot miss it.
  const onTime = ['key1', 'scratch', 'key2', 'key3'] as const;
  const early = ['key4', 'key5', 'key6'] as const;
  const beats = [...onTime, null, null, null, ...early, 'key7', null, 'key7'] as const;
  const figures = { PGREAT: 4, GREAT: 3, GOOD: 0, BAD: 0, POOR: 2, 'EMPTY POOR': 0, FAST: 3 };

  const songs = join(rig.folder, 'songs');
  writeSong(songs, 'A Decoy', ['key7']);
  writeSong(songs, 'A Scale', beats);
  const { app, page } = await rig.launch(['--songs', songs]);
  const song = await followSong(page);
  const recorder = await rig.card.record();

  await test.step('the turntable scrolls and a key starts the song', async () => {
    await rig.controller.waitUntilOpened();
    await expect(songsListed(page, { selected: true })).toContainText('A Decoy');
    rig.controller.turn(SCRATCH_STEPS);
    await expect(songsListed(page, { selected: true })).toContainText('A Scale');
    await rig.tap(1);
  });

  const fromUs = await song.until(-2 * BEAT_US);
  const hit = (lane: LaneName) =>
    lane === 'scratch' ? rig.controller.turn(SCRATCH_STEPS) : rig.tap(buttonOf(lane));
  const hitEarly = async (lane: (typeof early)[number]) => {
    await song.until(beats.indexOf(lane) * BEAT_US + EARLY_US);
    await hit(lane);
  };
  const ended = song.until((beats.length + 1) * BEAT_US);
  const playing = Promise.all([playAlong(song, onTime, hit), ...early.map(hitEarly), ended]);

  expect(await judgementsDuring(playing, page)).toEqual(['pgreat', 'great', 'poor']);
  await expectResult(page, { ...figures, 'EX score': 11, 'Max combo': 7 });

  await test.step('the keys that were pressed lit up, and were heard', async () => {
    // The result's jingle comes a second after the last note.
    const range = { fromUs, toUs: (await ended) - BEAT_US };
    const lit = rig.controller.lampHistory
      .filter(({ timeUs }) => timeUs > range.fromUs && timeUs < range.toUs)
      .flatMap(({ buttons }) => buttons);
    expect(new Set(lit.filter((button) => button !== BUTTON.start))).toEqual(
      new Set([1, 2, 3, 4, 5, 6]),
    );

    const recording = await recorder.stop();
    const lanes = [...onTime, ...early, 'key7'] as const;
    expect(lanes.filter((lane) => isHeard(recording, lane, range))).toEqual([...onTime, ...early]);
  });

  await app.close();
  const [replay] = rig.replays();

  await test.step('the replay verifies from another data folder', async () => {
    const elsewhere = ['--data-dir', join(rig.folder, 'elsewhere')];
    const { code, stdout } = await rig.run(['replay', replay, '--verify', '--json', ...elsewhere]);
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ exScore: 11, matches: true });
  });

  await test.step('the replay is shown to the same result', async () => {
    const shown = await rig.launch(['replay', replay]);
    await (await followSong(shown.page)).until(beats.length * BEAT_US);
    await expectResult(shown.page, figures);
    expect(await shown.exited).toBe(0);
    expect(rig.replays()).toEqual([replay]);
  });
});

const KEYBOARD_SIDES = [
  { side: 'left', tag: [], keys: { key1: 'z', key4: 'd', key7: 'v', scratch: 'Shift_L' } },
  {
    side: 'right',
    tag: '@long',
    keys: { key1: 'm', key4: 'l', key7: 'slash', scratch: 'Control_R' },
  },
] as const;

for (const { side, tag, keys } of KEYBOARD_SIDES) {
  test(`the keyboard plays on the ${side} side @real-time`, { tag }, async ({ rig }) => {
    const beats = ['key1', 'scratch', 'key4', 'key7'] as const;
    rig.controller.unplug();
    writeSong(join(rig.folder, 'songs'), 'A Scale', beats);
    const { page } = await rig.launch(['--songs', join(rig.folder, 'songs')]);
    const song = await followSong(page);

    await expect(screenNamed(page, 'Song select')).toBeVisible();
    await rig.strike(keys.key1);
    await song.until(-BEAT_US);

    const playing = playAlong(song, beats, (lane) => rig.strike(keys[lane as keyof typeof keys]));
    expect(await judgementsDuring(playing, page, side)).toEqual(['pgreat']);
    await expectResult(page, { PGREAT: 4, 'Miss count': 0 });
  });
}

test.describe('with two controllers', () => {
  test.use({ controllers: 2 });

  test('each plays its side of a doubles chart @real-time @long', async ({ rig }) => {
    const beats = ['key1', 'rightKey7', 'scratch', 'rightScratch', 'key7', 'rightKey1'] as const;
    const { page } = await rig.launch(['play', writeSong(rig.folder, 'Doubles', beats)]);
    const [left, right] = rig.controllers;
    await Promise.all([left.waitUntilOpened(), right.waitUntilOpened()]);

    await playAlong(await followSong(page), beats, (lane) => {
      const controller = lane.startsWith('right') ? right : left;
      return /scratch/i.test(lane)
        ? controller.turn(SCRATCH_STEPS)
        : controller.set([buttonOf(lane)]);
    });

    await expectResult(page, { PGREAT: 6, 'Miss count': 0 });
    // START blinks on the result.
    await expect
      .poll(() => [left.litButtons(), right.litButtons()], { intervals: [50] })
      .toEqual([[7], [1]]);
  });
});

test('a controller in Xbox mode plays a song @real-time @long', async ({ rig }) => {
  rig.controller.unplug();
  const pad = new XboxPad(rig.usb);
  const beats = ['key1', 'key2', 'key1', 'key2'] as const;
  const { page } = await rig.launch(['play', writeSong(rig.folder, 'Pad', beats)]);

  await playAlong(await followSong(page), beats, (lane) => {
    for (const isDown of [true, false])
      pad.setButton(lane === 'key1' ? PAD_BUTTON.a : PAD_BUTTON.b, isDown);
  });
  await expectResult(page, { 'EX score': 8 });
  pad.unplug();
});
