// `npm run fuzz -- [SEED [TIMES]]`: runs the fuzz tests of `npm test` many times as long.
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { CHECKOUT } from '../main/launcher/checkout.ts';
import { ensureElectron } from '../main/launcher/electron-runtime.ts';
import { exitWith } from '../main/launcher/progress.ts';

const [seed = String(randomInt(2 ** 31)), times = '100', ...rest] = process.argv.slice(2);
if (rest.length > 0 || !/^\d+$/.test(seed) || !/^[1-9]\d*$/.test(times)) {
  exitWith(new Error('Usage: npm run fuzz -- [SEED [TIMES]]'));
}

const electron = await ensureElectron().catch(exitWith);
const howToRepeat = `Seed ${seed}. To repeat this run: npm run fuzz -- ${seed} ${times}`;

// Before as well as after, since a run that hangs has no end.
console.log(howToRepeat);
const { status } = spawnSync(
  electron,
  ['node_modules/vitest/vitest.mjs', 'run', '--testTimeout=0', '.fuzz.test.'],
  {
    cwd: CHECKOUT,
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', FUZZ_SEED: seed, FUZZ_TIMES: times },
    stdio: 'inherit',
  },
);
console.log(howToRepeat);
process.exitCode = status ?? 1;
