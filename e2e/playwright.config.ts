import { defineConfig } from '@playwright/test';

// Playwright sets this in its workers. Beside a NO_COLOR, it makes every Node that they start warn.
delete process.env['FORCE_COLOR'];

const SKIPPED = process.env['VBLANK_LONG'] ? [] : [/@long/];
/** In the name of each test that may be tried twice, as a shared machine can stall past a note. */
const REAL_TIME = /@real-time/;

export default defineConfig({
  testMatch: '*.spec.ts',
  grepInvert: SKIPPED,
  // The tests watch frames and sound, and would disturb each other's.
  workers: 1,
  projects: [
    { grepInvert: [...SKIPPED, REAL_TIME] },
    { name: 'real time', grep: REAL_TIME, retries: 1 },
  ],
  timeout: 120_000,
  expect: { timeout: 15_000 },
  outputDir: '../.results/playwright',
  reporter: [['list'], ['json', { outputFile: '../.results/playwright.json' }]],
});
