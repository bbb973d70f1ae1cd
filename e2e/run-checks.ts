// `npm test`: sets the machine up, runs every check even if one fails, and sums them up.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { CHECKOUT } from '../main/launcher/checkout.ts';
import { ensureElectron } from '../main/launcher/electron-runtime.ts';
import { exitWith } from '../main/launcher/progress.ts';
import { ensureRigPackages } from './rigs/packages.ts';

const SOURCE_FOLDERS = ['app', 'assets', 'main', 'native-io', 'renderer'];
const VITEST_RESULTS = '.results/vitest.json';
const PLAYWRIGHT_RESULTS = '.results/playwright.json';

interface Tally {
  passed: number;
  failed: number;
  skipped: number;
  /** Of those passed. */
  onSecondTry?: number;
}

interface Step {
  name: string;
  /** A script and its arguments, for this Node unless it runs `onElectron`. */
  command: string[];
  onElectron?: boolean;
  /** Where a test runner leaves its results, and how to count them. */
  results?: { file: string; tally: (json: string) => Tally };
}

function tallyVitest(json: string): Tally {
  const { numPassedTests: passed, numFailedTests: failed, numTotalTests } = JSON.parse(json);
  return { passed, failed, skipped: numTotalTests - passed - failed };
}

function tallyPlaywright(json: string): Tally {
  const { expected, flaky, unexpected, skipped } = JSON.parse(json).stats;
  return { passed: expected + flaky, failed: unexpected, skipped, onSecondTry: flaky };
}

const BUILD: Step = {
  name: 'build',
  command: ['main/launcher/bootstrap.js', 'main/launcher/prepare.ts'],
};

/** These run side by side. They print nothing but their faults. */
const STATIC_CHECKS: Step[] = [
  { name: 'format', command: ['node_modules/prettier/bin/prettier.cjs', '--check', '.'] },
  { name: 'lint', command: ['node_modules/eslint/bin/eslint.js', '--max-warnings=0', '.'] },
  ...SOURCE_FOLDERS.map((folder) => ({
    name: `types of ${folder}`,
    command: ['node_modules/typescript/bin/tsc', '-p', folder],
  })),
];

const TESTS: Step[] = [
  {
    name: 'unit tests',
    command: [
      ...['node_modules/vitest/vitest.mjs', 'run', '--reporter=default', '--reporter=json'],
      `--outputFile.json=${VITEST_RESULTS}`,
    ],
    onElectron: true,
    results: { file: VITEST_RESULTS, tally: tallyVitest },
  },
  {
    name: 'end-to-end tests',
    command: ['node_modules/@playwright/test/cli.js', 'test', '--config=e2e', '--forbid-only'],
    results: { file: PLAYWRIGHT_RESULTS, tally: tallyPlaywright },
  },
];

async function setUp() {
  const [form, ...rest] = process.argv.slice(2);
  if (rest.length > 0 || (form && form !== 'long')) {
    throw new Error('Usage: npm test, or npm run test:long');
  }
  if (form) process.env['VBLANK_LONG'] = '1';

  process.chdir(CHECKOUT);
  ensureRigPackages();
  return (process.env['VBLANK_ELECTRON'] = await ensureElectron());
}

async function run({ name, command, onElectron, results }: Step, electron: string) {
  console.log(`\n== ${name}`);
  if (results) rmSync(results.file, { force: true });

  const startedAtMs = performance.now();
  const child = spawn(onElectron ? electron : process.execPath, command, {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: onElectron ? '1' : undefined },
    stdio: 'inherit',
  });
  const [status] = await once(child, 'exit');
  const seconds = Math.round((performance.now() - startedAtMs) / 1000);

  const tally: Tally =
    results && existsSync(results.file)
      ? results.tally(readFileSync(results.file, 'utf8'))
      : { passed: 0, failed: 0, skipped: 0 };

  // A step that fails with no failed test to show for it counts as one failure.
  if (status !== 0) tally.failed ||= 1;
  return { name, seconds, ...tally };
}

const electron = await setUp().catch(exitWith);
const outcomes = [await run(BUILD, electron)];
outcomes.push(...(await Promise.all(STATIC_CHECKS.map((step) => run(step, electron)))));
for (const step of TESTS) outcomes.push(await run(step, electron));

console.log('\n== summary');
for (const { name, seconds, failed } of outcomes) {
  console.log(`${failed > 0 ? 'FAIL' : 'ok  '}  ${name.padEnd(20)} ${seconds} s`);
}

const total = (kind: keyof Tally) =>
  outcomes.reduce((sum, outcome) => sum + (outcome[kind] ?? 0), 0);
console.log(`${total('passed')} passed, ${total('failed')} failed, ${total('skipped')} skipped`);
if (total('onSecondTry') > 0) console.log(`${total('onSecondTry')} passed only on a second try`);
process.exitCode = total('failed') > 0 ? 1 : 0;
