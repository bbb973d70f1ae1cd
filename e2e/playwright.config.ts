import { defineConfig } from '@playwright/test';

// Playwright sets this in its workers. Beside a NO_COLOR, it makes every Node that they start warn.
delete process.env['FORCE_COLOR'];

export default defineConfig({
  testMatch: '*.spec.ts',
  grepInvert: process.env['VBLANK_LONG'] ? undefined : /@long/,
  // The tests watch frames and sound, and would disturb each other's.
  workers: 1,
  // They run in real time, and a shared machine can stall for longer than a note's window.
  retries: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  outputDir: '../.results/playwright',
  reporter: [['list'], ['json', { outputFile: '../.results/playwright.json' }]],
});
