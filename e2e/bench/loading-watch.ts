import type { Page } from '@playwright/test';
import type { Bridge } from '../../app/cabinet/messages.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';

interface LoadingWatch {
  /** The animation frames of the loading screen. */
  readonly stampsMs: number[];
  /** On the cabinet's clock, which is the monotonic one. */
  readonly firstFrameUs: number;
}

declare const vblank: Bridge;
declare const loadingWatch: Promise<LoadingWatch>;

/** Runs in the page. */
function watch() {
  const stampsMs: number[] = [];
  let screen = '';
  let hasLog = false;

  vblank.listen((message) => {
    if (message.kind === 'view') screen = message.changes.screen?.name ?? screen;
    if (message.kind === 'log') hasLog = true;
  });

  const seen = (async (): Promise<LoadingWatch> => {
    // The play is drawn from the first frame that has its log.
    while (!hasLog) {
      const stampMs = await new Promise(requestAnimationFrame);
      if (screen === 'loading') stampsMs.push(stampMs);
    }
    // A task runs once every callback of that frame has, the cabinet's own included.
    await new Promise((resolve) => setTimeout(resolve));
    return { stampsMs, firstFrameUs: await vblank.readClockUs() };
  })();
  Object.assign(globalThis, { loadingWatch: seen });
}

/** Gives a function that presses to start a song, and times that until its first frame is drawn. */
export async function watchLoading(page: Page) {
  await page.evaluate(watch);

  return async (press: () => void) => {
    const pressUs = monotonicClock();
    press();
    const { stampsMs, firstFrameUs } = await page.evaluate(() => loadingWatch);
    return { ms: (firstFrameUs - pressUs) / 1000, stampsMs };
  };
}
