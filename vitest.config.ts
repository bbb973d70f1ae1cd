import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{app,assets,e2e,main,native-io,renderer}/**/*.test.ts'],
    setupFiles: ['e2e/messages/equal-in-english.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
  },
});
