import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { runOnElectron } from '../rigs/on-electron.ts';
import type { Books } from './read-books.ts';
import type { Scene } from './scene.ts';

/** Counts the plays in the books. A renderer that was down has not shown them all. */
export async function closeAndAudit({ rig, look, exited, counts }: Scene) {
  const { exScores } = await look();
  await rig.strike('ctrl+q');
  expect(await Promise.race([exited, sleep(20_000, 'hung', { ref: false })])).toBe(0);

  const script = join(import.meta.dirname, 'read-books.ts');
  const { plays, ...takings } = await runOnElectron<Books>(
    script,
    join(rig.dataFolder, 'records.db'),
  );
  expect(takings).toEqual({ coins: counts.coins, serviceCredits: counts.spiceCredits });
  expect(Object.fromEntries(plays.map(({ id, exScore }) => [id, exScore]))).toMatchObject(exScores);
  expect(new Set(plays.map(({ replay }) => replay)).size).toBe(plays.length);

  for (const { replay, exScore } of plays) {
    const file = join(rig.dataFolder, 'replays', replay);
    // Away from the virtual USB, which it has no use for.
    const { stdout } = await rig.run(['replay', file, '--verify', '--json'], {
      LD_PRELOAD: undefined,
    });
    expect(JSON.parse(stdout), replay).toMatchObject({ exScore, matches: true });
  }
  const atOtherRates = plays.filter(({ ratePercent }) => (ratePercent ?? 100) !== 100);
  return { plays: plays.length, playsAtOtherRates: atOtherRates.length };
}
