import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { median } from '../../app/statistics.ts';
import { countHandles, readSummedPssMb } from '../bench/process-tree.ts';
import type { CabinetRig } from '../rigs/cabinet.ts';
import { runOnElectron } from '../rigs/on-electron.ts';
import type { Books } from './read-books.ts';
import { setScene, type Scene } from './scene.ts';
import { UPSETS } from './upsets.ts';

const CALM_MS = 4000;
const CALMS_BETWEEN_UPSETS = 4;
const COIN_CHANCE = 0.4;
/** No song, timer or monitor check lasts as long. */
const LONGEST_SCREEN_MS = 240_000;

export interface SoakPlan {
  readonly minutes: number;
  readonly seed: number;
  report(line: string): void;
}

type Sample = Record<'pssMb' | 'files' | 'threads', number>;

/** Fails on a hang, or on a coin or a play that is not in the books. Gives the figures. */
export async function soak(rig: CabinetRig, { minutes, seed, report }: SoakPlan) {
  const scene = await setScene(rig, seed);
  const { app, crowd, look, random } = scene;
  const names = Object.keys(UPSETS);
  const samples: Sample[] = [];
  let coins = 0;
  let upsets = 0;

  try {
    for (const startMs = Date.now(); Date.now() < startMs + 60_000 * minutes; upsets++) {
      for (let calm = 0; calm < CALMS_BETWEEN_UPSETS; calm++) {
        if (coins === 0 || random() < COIN_CHANCE) await rig.strike('F3').then(() => coins++);
        await sleep(CALM_MS);
      }
      const sample = {
        pssMb: Math.round(await readSummedPssMb(app)),
        ...(await countHandles(app)),
      };
      samples.push(sample);

      const { screen, screenSinceMs } = await look();
      expect(Date.now() - screenSinceMs, `ms on ${screen}`).toBeLessThan(LONGEST_SCREEN_MS);

      const name = names[(seed + upsets) % names.length];
      const seconds = Math.round((Date.now() - startMs) / 1000);
      report(`${seconds} s, ${Object.values(sample).join(' / ')}, on ${screen}: ${name}`);
      await UPSETS[name](scene);
    }
  } finally {
    crowd.leave();
  }

  const plays = await closeAndAudit(scene, coins);
  return { moves: crowd.moves, coins, plays, upsets, levels: levelsOf(samples) };
}

/** Gives the number of plays. A renderer that was down has not shown them all. */
async function closeAndAudit({ rig, look, exited }: Scene, coins: number) {
  const { exScores } = await look();
  await rig.strike('ctrl+q');
  expect(await Promise.race([exited, sleep(20_000, 'hung', { ref: false })])).toBe(0);

  const script = join(import.meta.dirname, 'read-books.ts');
  const books = await runOnElectron<Books>(script, join(rig.dataFolder, 'records.db'));
  expect(books.coins).toBe(coins);
  expect(Object.fromEntries(books.plays.map(({ id, exScore }) => [id, exScore]))).toMatchObject(
    exScores,
  );
  expect(new Set(books.plays.map(({ replay }) => replay)).size).toBe(books.plays.length);

  for (const { replay, exScore } of books.plays) {
    const file = join(rig.dataFolder, 'replays', replay);
    // Away from the virtual USB, which it has no use for.
    const { stdout } = await rig.run(['replay', file, '--verify', '--json'], {
      LD_PRELOAD: undefined,
    });
    expect(JSON.parse(stdout), replay).toMatchObject({ exScore, matches: true });
  }
  return books.plays.length;
}

/** The median of each measure in each quarter of the run. */
function levelsOf(samples: readonly Sample[]) {
  const quarters = [0, 1, 2, 3].map((quarter) =>
    samples.filter((_, index) => Math.floor((4 * index) / samples.length) === quarter),
  );
  const levels = (key: keyof Sample) =>
    quarters.map((part) => median(part.map((sample) => sample[key])));
  return { pssMb: levels('pssMb'), files: levels('files'), threads: levels('threads') };
}
