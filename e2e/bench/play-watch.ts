import type { Page } from '@playwright/test';
import type { Bridge } from '../../app/cabinet/messages.ts';

/** From this song time on, the page took song time 0 to be at this monotonic time. */
export interface Origin {
  readonly songUs: number;
  readonly originUs: number;
}

declare const vblank: Bridge;
declare const originsSeen: Origin[];

/** Runs in the page. */
function watch() {
  const origins: Origin[] = [];
  Object.assign(globalThis, { originsSeen: origins });

  return new Promise<number>((resolve) => {
    vblank.listen((message) => {
      if (message.kind !== 'log') return;
      const { watermarkUs: songUs, originUs } = message.update;
      if (originUs !== origins.at(-1)?.originUs) origins.push({ songUs, originUs });
      resolve(originUs);
    });
  });
}

/** Listens in on the cabinet's page, and resolves once its play has begun. */
export async function watchPlay(page: Page) {
  await page.waitForFunction(() => 'vblank' in globalThis);
  const originUs = await page.evaluate(watch);
  return { originUs, readOrigins: () => page.evaluate(() => originsSeen) };
}
