import { expect } from '@playwright/test';
import { cabinetTest as test } from './rigs/cabinet.ts';
import { soak, WHOLE_MINUTES } from './soak/soak.ts';

const MINUTES = process.env['VBLANK_LONG'] ? WHOLE_MINUTES : 0.5;
/** It begins with an unplugged controller, and leaves the slow change of era for last. */
const SEED = 1;

test.use({ controllers: 2 });

test(`a soak of ${MINUTES} minutes leaves no hang, and the books whole`, async ({ rig }) => {
  test.setTimeout(60_000 * (4 * MINUTES + 6));
  const { coins, upsets } = await soak(rig, { minutes: MINUTES, seed: SEED, report: console.log });
  expect(Math.min(coins, upsets)).toBeGreaterThan(0);
});
