import type { Page } from '@playwright/test';
import type { Bridge } from '../../app/cabinet/messages.ts';

/** From this song time on, the page took song time 0 to be at this monotonic time. */
export interface Origin {
  readonly songUs: number;
  readonly originUs: number;
}

interface PlayWatch {
  readonly origins: Origin[];
  readonly loadingStampsMs: number[];
}

declare const vblank: Bridge;
declare const playWatch: PlayWatch;

/** Runs in the page. It asks for animation frames only until the play begins. */
async function watch() {
  const seen: PlayWatch = { origins: [], loadingStampsMs: [] };
  Object.assign(globalThis, { playWatch: seen });
  let screen = '';

  vblank.listen((message) => {
    if (message.kind === 'state') screen = message.changes.screen?.name ?? screen;
    if (message.kind !== 'log') return;

    const { watermarkUs: songUs, originUs } = message.update;
    if (originUs !== seen.origins.at(-1)?.originUs) seen.origins.push({ songUs, originUs });
  });

  while (seen.origins.length === 0) {
    const stampMs = await new Promise(requestAnimationFrame);
    if (screen === 'loading') seen.loadingStampsMs.push(stampMs);
  }
  return seen.origins[0].originUs;
}

/** Listens in on the cabinet's page, and resolves once its play has begun. */
export async function watchPlay(page: Page) {
  await page.waitForFunction(() => 'vblank' in globalThis);
  const originUs = await page.evaluate(watch);
  return { originUs, read: () => page.evaluate(() => playWatch) };
}
