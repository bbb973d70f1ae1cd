// What befalls the cabinet. Each resolves once the cabinet is over it, and fails if it never is.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { KEY } from '../rigs/operator.ts';
import { killThread, processId, runInPage, threadIds, type ThreadName } from '../rigs/saboteur.ts';
import type { VirtualController } from '../rigs/virtual-controller.ts';
import type { Scene } from './scene.ts';

const RECOVERY = { intervals: [100], timeout: 30_000 };
const LONGEST_ABSENCE_MS = 5000;
/** The longest song, or monitor check, stands between an operator and the menu. */
const MENU_WAIT_MS = 200_000;
const ERA_CHOICES = 32;

const SELECTED_LINE = `document.querySelector('[role=option][aria-selected=true]')?.innerText`;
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
  await expect.poll(async () => (await look()).isSounding, RECOVERY).toBe(isSounding);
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
  process.kill(before, 'SIGKILL');
  await expect.poll(async () => (await processId(app, type)) ?? before, RECOVERY).not.toBe(before);
  await expect
    .poll(() => runInPage(app, `!!document.querySelector('body > canvas') && ${DRAWS}`), RECOVERY)
    .toBe(true);
}

async function changeEra({ rig, app, look, random, pick }: Scene) {
  const hit = (key: number) => [[key], []].forEach((keys) => rig.controller.set(keys));
  const isInMenu = async () => (await look()).screen === 'operator';

  async function moveTo(label: RegExp) {
    const line = () => runInPage(app, SELECTED_LINE);
    await expect(async () => {
      const shown = await line();
      expect(shown).toBeTruthy();
      if (label.test(shown)) return;
      hit(KEY.down);
      await expect.poll(line, { intervals: [20], timeout: 2000 }).not.toBe(shown);
      throw new Error(`The menu is on "${shown}", not on ${label}`);
    }).toPass({ ...RECOVERY, intervals: [0] });
  }

  async function enter(label: RegExp) {
    await moveTo(label);
    hit(KEY.select);
    await expect
      .poll(async () => label.test((await runInPage(app, SELECTED_LINE)) ?? ''), RECOVERY)
      .toBe(false);
  }

  await expect(async () => {
    if (!(await isInMenu())) await rig.strike('F1');
    await expect.poll(isInMenu, { timeout: 3000 }).toBe(true);
  }).toPass({ timeout: MENU_WAIT_MS });

  await enter(/^Game options/);
  await enter(/^Era/);
  const steps = 1 + Math.floor(random() * (ERA_CHOICES - 1));
  for (let step = 0; step < steps; step++) hit(KEY.more);
  await enter(/^Use /);
  hit(KEY.back);
  if (pick([true, false])) await moveTo(/^Return to modern/).then(() => hit(KEY.select));
  await moveTo(/^Game mode/);
  hit(KEY.select);
  await expect.poll(isInMenu, RECOVERY).toBe(false);
}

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
};
