// What the cabinet shows. It is noted in the main process, which outlives every renderer.
import { expect, type ElectronApplication } from '@playwright/test';
import type { CabinetMessage } from '../../app/cabinet/messages.ts';
import type { ScreenView } from '../../app/cabinet/screens.ts';
import { inEnglish } from '../../app/ui-text.fixture.ts';

export interface Seen {
  screen: ScreenView | null;
  screenSinceMs: number;
  warnings: readonly string[];
  /** Of every score that a result screen has shown, by the id of its play. */
  exScores: Record<string, number>;
}

declare const rigSeen: Seen;

/** Runs in the main process. */
function noteMessages({ webContents }: typeof import('electron')) {
  const seen: Seen = { screen: null, screenSinceMs: Date.now(), warnings: [], exScores: {} };
  const [contents] = webContents.getAllWebContents();
  const send = contents.send.bind(contents);
  Object.assign(globalThis, { rigSeen: seen });

  contents.send = (channel, message: CabinetMessage) => {
    send(channel, message);
    if (message.kind !== 'view') return;

    const { screen = seen.screen, warnings = seen.warnings } = message.changes;
    if (screen?.name !== seen.screen?.name) seen.screenSinceMs = Date.now();
    Object.assign(seen, { screen, warnings });
    for (const { playId, result } of screen?.name === 'result' ? screen.scores : []) {
      if (playId) seen.exScores[playId] = result.exScore;
    }
  };
}

/** Gives a function that tells what has been seen so far. */
export async function startWitness(app: ElectronApplication) {
  await app.evaluate(noteMessages);

  return async () => {
    let seen!: Seen;
    // The inspector loses its answer if the main process collects garbage just then.
    await expect(async () => {
      seen = await app.evaluate(() => rigSeen);
    }).toPass({ intervals: [10], timeout: 10_000 });
    return inEnglish(seen) as Seen;
  };
}
