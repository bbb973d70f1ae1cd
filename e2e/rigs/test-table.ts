import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { CabinetRig } from './cabinet.ts';
import { writeSong, type Beat } from './test-song.ts';

export const md5Of = (chart: string) => createHash('md5').update(readFileSync(chart)).digest('hex');

/** Two songs, which are both its one level and its one dan. */
export async function addTable(rig: CabinetRig, beats: readonly Beat[]) {
  const md5s = ['B One', 'B Two'].map((title) =>
    md5Of(writeSong(join(rig.dataFolder, 'songs'), title, beats)),
  );
  const trophy = [{ name: 'goldmedal', missrate: 1, scorerate: 90 }];
  const course = [
    { name: 'First dan', md5: md5s, constraint: ['grade_mirror', 'gauge_lr2'], trophy },
  ];
  writeFileSync(
    join(rig.folder, 'header.json'),
    JSON.stringify({ name: 'Our table', symbol: '★', data_url: 'data.json', course }),
  );
  writeFileSync(
    join(rig.folder, 'data.json'),
    JSON.stringify(md5s.map((md5) => ({ md5, level: '1' }))),
  );
  expect((await rig.run(['table', 'add', join(rig.folder, 'header.json')])).code).toBe(0);
}
