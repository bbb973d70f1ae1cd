import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { median } from '../../app/statistics.ts';
import { countHandles, readSummedPssMb } from '../bench/process-tree.ts';
import type { CabinetRig } from '../rigs/cabinet.ts';
import { stoppableDisk } from '../rigs/stoppable-disk.ts';
import { closeAndAudit } from './audit.ts';
import { moveHome, moveToArcade } from './moves.ts';
import { setScene, type Scene } from './scene.ts';
import { NEED_A_WHOLE_SOAK, payBySpice, UPSETS } from './upsets.ts';

/** From this length on a soak is whole: it goes on until everything has happened once. */
export const WHOLE_MINUTES = 4;

const CALM_MS = 4000;
const CALMS_BETWEEN_UPSETS = 4;
const COIN_CHANCE = 0.4;
const SPICE_CREDIT_CHANCE = 0.1;
/** Out of step with the number of upsets, so that each comes to both places. */
const UPSETS_BETWEEN_MOVES = 5;
/** No song, timer or monitor check lasts as long. */
const LONGEST_SCREEN_MS = 240_000;
/** At home nothing ends a practice that loops, or a replay that stands still. */
const LONGEST_HOME_PLAY_MS = 40_000;
const LONGEST_STEP_MS = 600_000;

export interface SoakPlan {
  readonly minutes: number;
  readonly seed: number;
  report(line: string): void;
  keepLogs?(folder: string): void;
}

type Sample = Record<'pssMb' | 'files' | 'threads', number>;

/** Fails on a hang, or on a coin or a play that is not in the books. Gives the figures. */
export async function soak(rig: CabinetRig, plan: SoakPlan) {
  const isWhole = plan.minutes >= WHOLE_MINUTES;
  const diskFolder = join(rig.folder, 'disk');
  const disk = isWhole ? await stoppableDisk(diskFolder, rig.dataFolder) : null;
  try {
    const scene = await setScene(rig, plan.seed, disk);
    const samples = await trouble(scene, plan, isWhole).finally(() => scene.crowd.leave());
    const counts = {
      ...{ moves: scene.crowd.moves, upsets: samples.length },
      ...scene.counts,
      ...(await closeAndAudit(scene)),
    };
    const missing = Object.entries(counts).flatMap(([name, count]) => (count > 0 ? [] : name));
    if (isWhole) expect(missing, 'what never happened').toEqual([]);
    return { ...counts, levels: levelsOf(samples) };
  } finally {
    disk?.remove();
    plan.keepLogs?.(join(disk ? diskFolder : rig.dataFolder, 'logs'));
  }
}

/** Gives a sample from before each upset. */
async function trouble(scene: Scene, { minutes, seed, report }: SoakPlan, isWhole: boolean) {
  const { rig, app, attendant, crowd, look } = scene;
  const names = Object.keys(UPSETS).filter((name) => isWhole || !NEED_A_WHOLE_SOAK.includes(name));
  const samples: Sample[] = [];
  const startMs = Date.now();
  const isOver = () =>
    Date.now() >= startMs + 60_000 * minutes && (!isWhole || samples.length >= names.length);
  const seconds = () => Math.round((Date.now() - startMs) / 1000);

  for (let upsets = 0; !isOver(); upsets++) {
    if (upsets > 0 && upsets % UPSETS_BETWEEN_MOVES === 0) {
      const move = attendant.isAtHome ? moveToArcade : moveHome;
      report(`${seconds()} s: ${attendant.isAtHome ? 'to the arcade' : 'home'}`);
      await inTime(crowd.keepOff(rig.controllers, () => move(scene)));
    }
    await inTime(passCalmly(scene));
    const sample = { pssMb: Math.round(await readSummedPssMb(app)), ...(await countHandles(app)) };
    samples.push(sample);

    const { screen, screenSinceMs } = await look();
    expect(Date.now() - screenSinceMs, `ms on ${screen?.name}`).toBeLessThan(LONGEST_SCREEN_MS);

    const name = names[(seed + upsets) % names.length];
    report(`${seconds()} s, ${Object.values(sample).join(' / ')}, on ${screen?.name}: ${name}`);
    await inTime(UPSETS[name](scene));
  }
  return samples;
}

async function passCalmly(scene: Scene) {
  const { rig, attendant, phone, strip, look, random, counts } = scene;
  for (let calm = 0; calm < CALMS_BETWEEN_UPSETS; calm++) {
    if (counts.coins === 0 || random() < COIN_CHANCE)
      await rig.strike('F3').then(() => counts.coins++);
    if (counts.spiceCredits === 0 || random() < SPICE_CREDIT_CHANCE) await payBySpice(scene);

    const { screen, screenSinceMs } = await look();
    const isEndless = screen?.name === 'play' && Date.now() > screenSinceMs + LONGEST_HOME_PLAY_MS;
    if (isEndless && attendant.isAtHome) await rig.strike('Escape');
    await sleep(CALM_MS);
  }
  counts.stripFrames += strip.frames.splice(0, strip.frames.length - 1).length;
  expect(phone.isConnected, 'the phone is still connected').toBe(true);
}

/** SpiceAPI and the inspector would wait for an answer for ever. */
async function inTime(step: Promise<void>) {
  expect(await Promise.race([step, sleep(LONGEST_STEP_MS, 'hung', { ref: false })])).not.toBe(
    'hung',
  );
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
