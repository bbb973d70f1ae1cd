// What befalls the cabinet. Each resolves once the cabinet is over it, and fails if it never is.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { connectSpice } from '../rigs/accessories.ts';
import { killThread, processId, runInPage, threadIds, type ThreadName } from '../rigs/saboteur.ts';
import type { VirtualController } from '../rigs/virtual-controller.ts';
import { AFTER_A_SONG, RECOVERY } from './patience.ts';
import type { Scene } from './scene.ts';
import { TABLE_NAME } from './song-site.ts';

const LONGEST_ABSENCE_MS = 5000;
const ERA_CHOICES = 32;

const DRAWS = 'new Promise((tell) => requestAnimationFrame(() => tell(true)))';

async function untilLampsFollow({ crowd }: Scene, controller: VirtualController) {
  const lightsUp = async () => {
    controller.set([]);
    await expect.poll(() => controller.litButtons(), { timeout: 1000 }).not.toContain(4);
    controller.set([4]);
    await expect.poll(() => controller.litButtons(), { timeout: 1000 }).toContain(4);
  };
  await crowd.keepOff([controller], () => expect(lightsUp).toPass(RECOVERY));
  controller.set([]);
}

async function untilSounding({ look }: Scene, isSounding: boolean) {
  const isSilent = async () => (await look()).warnings.some((text) => text.startsWith('No sound'));
  await expect.poll(isSilent, RECOVERY).toBe(!isSounding);
}

async function replaceThread({ app }: Scene, name: ThreadName) {
  const [before] = await threadIds(app, name);
  await killThread(app, name);
  await expect
    .poll(async () => (await threadIds(app, name)).at(-1) ?? 0, RECOVERY)
    .toBeGreaterThan(before);
}

async function replaceProcess({ app }: Scene, type: 'Tab' | 'GPU') {
  const before = (await processId(app, type))!;
  // Without its GPU process a page draws on for a moment, and then loads again.
  await expect.poll(() => runInPage(app, 'window.isOld = true'), RECOVERY).toBe(true);
  process.kill(before, 'SIGKILL');
  await expect.poll(async () => (await processId(app, type)) ?? before, RECOVERY).not.toBe(before);
  await expect
    .poll(
      () =>
        runInPage(app, `!window.isOld && !!document.querySelector('body > canvas') && ${DRAWS}`),
      RECOVERY,
    )
    .toBe(true);
}

async function changeEra({ attendant, random, pick }: Scene) {
  await attendant.inOperatorMenu(async () => {
    await attendant.enter(/^Game options/);
    await attendant.enter(/^Era/);
    const steps = 1 + Math.floor(random() * (ERA_CHOICES - 1));
    for (let step = 0; step < steps; step++) await attendant.more();
    await attendant.enter(/^Use /);
    await attendant.back();
    if (pick([true, false])) await attendant.select(/^Return to modern/);
  });
}

/** The crowd is back before the song has come. */
async function downloadSong({ rig, attendant, crowd, phone, site, counts }: Scene) {
  const chartCount = await site.publish();
  const tableShows = async (value: string) => {
    await phone.tap('Library', 'Tables');
    await expect
      .poll(() => phone.valueAt(TABLE_NAME), AFTER_A_SONG)
      .toMatch(new RegExp(`^${value} of ${chartCount}$`));
    await phone.backToMenu();
  };

  await crowd.keepOff(rig.controllers, () =>
    attendant.inOperatorMenu(async () => {
      for (const label of [/^Library/, /^Tables/, new RegExp(TABLE_NAME)])
        await attendant.enter(label);
      await attendant.select(/^Bring up to date/);
      await tableShows('\\d+');
      await attendant.select(/^Download what is missing/);
    }),
  );
  await tableShows(String(chartCount));
  counts.downloads++;
}

/** A guest is shown no warning, but the phone is. */
async function stallDisk(scene: Scene) {
  const { rig, disk, phone, counts, random } = scene;
  const isWarned = () => phone.state!.warnings.some((text) => text.includes('does not answer'));

  disk!.stop();
  try {
    await payBySpice(scene);
    await expect.poll(isWarned, AFTER_A_SONG).toBe(true);
    await sleep(random() * LONGEST_ABSENCE_MS);
  } finally {
    disk!.resume();
  }
  await expect.poll(isWarned, RECOVERY).toBe(false);
  for (const controller of rig.controllers) await untilLampsFollow(scene, controller);
  counts.diskStalls++;
}

export async function payBySpice({ spice, counts }: Scene) {
  await spice.call('coin.insert', 1);
  counts.spiceCredits++;
}

/** It dies with a button held, which must not stay down. */
async function replaceAccessories(scene: Scene) {
  const { rig, spice, strip, counts } = scene;
  const stripShowsKey = () => strip.frames.at(-1)?.[3] === 'ffffff';
  const press = async () => {
    await spice.call('buttons.write', ['P1 3', 1]);
    await expect.poll(stripShowsKey, RECOVERY).toBe(true);
    counts.spicePresses++;
  };

  await press();
  await replaceThread(scene, 'accessories');
  spice.call = await connectSpice(spice.port);
  await expect.poll(stripShowsKey, RECOVERY).toBe(false);
  await press();
  await spice.call('buttons.write_reset');
  await untilLampsFollow(scene, rig.controller);
}

export const NEED_A_WHOLE_SOAK = ['song downloaded', 'data disk stalled'];

export const UPSETS: Record<string, (scene: Scene) => Promise<void>> = {
  'era changed': (scene) => scene.crowd.keepOff(scene.rig.controllers, () => changeEra(scene)),

  async 'controller unplugged'(scene) {
    const controller = scene.pick(scene.rig.controllers);
    await scene.crowd.keepOff([controller], async () => {
      controller.unplug();
      await sleep(scene.random() * LONGEST_ABSENCE_MS);
      controller.plug();
      await controller.waitUntilOpened();
    });
    await untilLampsFollow(scene, controller);
  },

  async 'sound device gone'(scene) {
    await scene.rig.card.unplug();
    await untilSounding(scene, false);
    await sleep(scene.random() * LONGEST_ABSENCE_MS);
    await scene.rig.card.plug();
    await untilSounding(scene, true);
  },

  async 'IO thread killed'(scene) {
    await scene.crowd.keepOff(scene.rig.controllers, () => replaceThread(scene, 'io'));
    for (const controller of scene.rig.controllers) await untilLampsFollow(scene, controller);
  },

  async 'audio thread killed'(scene) {
    await replaceThread(scene, 'audio');
    await untilSounding(scene, true);
  },

  'database thread killed': (scene) => replaceThread(scene, 'database'),
  'renderer killed': (scene) => replaceProcess(scene, 'Tab'),
  'GPU process killed': (scene) => replaceProcess(scene, 'GPU'),
  'song downloaded': downloadSong,

  async 'phone thread killed'(scene) {
    await replaceThread(scene, 'phone');
    await scene.phone.connect();
    expect(String(await scene.phone.download('books'))).toMatch(/^hour,/m);
    scene.counts.phoneBooks++;
  },

  'accessories thread killed': (scene) =>
    scene.crowd.keepOff(scene.rig.controllers, () => replaceAccessories(scene)),
  'data disk stalled': stallDisk,
};
