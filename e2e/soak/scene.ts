import { join } from 'node:path';
import { expect } from '@playwright/test';
import { seededRandom } from '../../app/random.ts';
import { screenNamed, type CabinetRig } from '../rigs/cabinet.ts';
import { writeSong, type Beat } from '../rigs/test-song.ts';
import { Crowd } from './crowd.ts';
import { startWitness } from './witness.ts';

const SONGS = 24;
const BEATS: readonly Beat[] = ['key1', 'key2', 'key3', 'key4', 'key5', 'key7', 'scratch', null];

export type Scene = Awaited<ReturnType<typeof setScene>>;

/** A paying cabinet with two controllers and some short songs, and people at it. */
export async function setScene(rig: CabinetRig, seed: number) {
  const random = seededRandom(seed);
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)];

  for (let song = 0; song < SONGS; song++) {
    const beats = Array.from({ length: 8 + song }, () => pick(BEATS));
    writeSong(join(rig.dataFolder, 'songs'), `A Song ${song}`, ['key7', ...beats]);
  }
  rig.writeSettings({ coinMode: 'pay', stages: 2, selectSeconds: 10, timedMinutes: 3 });

  const { app, page, exited } = await rig.launch();
  await expect(screenNamed(page, 'Title')).toBeVisible({ timeout: 30_000 });
  await Promise.all(rig.controllers.map((controller) => controller.waitUntilOpened()));

  const crowd = new Crowd(rig.controllers, seededRandom(seed + 1));
  return { rig, app, exited, crowd, random, pick, look: await startWitness(app) };
}
