// `npm run soak`: the real app among random players and mishaps.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { numberBetween } from '../../main/cli/arguments.ts';
import { build } from '../../main/launcher/build.ts';
import { CHECKOUT } from '../../main/launcher/checkout.ts';
import { report } from '../../main/launcher/progress.ts';
import { CabinetRig } from '../rigs/cabinet.ts';
import { ensureRigPackages } from '../rigs/packages.ts';
import { soak, WHOLE_MINUTES } from './soak.ts';

/** From the second quarter, when the caches have filled, to the last. */
const MOST_GROWTH = 1.05;

const options = new Command('npm run soak --')
  .option('--minutes <n>', 'how long it runs', numberBetween(WHOLE_MINUTES, 10_000), 60)
  .option('--seed <n>', 'of the songs, buttons and coins', numberBetween(0, 2 ** 31), 1)
  .parse()
  .opts<{ minutes: number; seed: number }>();

const keepLogs = (folder: string) =>
  cpSync(folder, join(CHECKOUT, '.results/soak-logs'), { recursive: true });

ensureRigPackages();
await build(CHECKOUT);
const rig = await CabinetRig.start({ controllers: 2 });

try {
  report('Each line gives memory in MB / open files / threads, and the next mishap.');
  const { levels, ...counts } = await soak(rig, { ...options, report, keepLogs });
  console.log('Nothing hung, and every coin and play is in the books.', counts);

  for (const [measure, quarters] of Object.entries(levels)) {
    const isFlat = quarters[3] <= MOST_GROWTH * quarters[1];
    console.log(`${measure}, by quarter: ${quarters.join(', ')} (${isFlat ? 'flat' : 'GROWING'})`);
    if (!isFlat) process.exitCode = 1;
  }
} finally {
  await rig.close();
}
