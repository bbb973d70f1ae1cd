import type { Clock } from '../../app/rules/timing/clock.ts';
import type { Pacing } from '../../app/rules/timing/pacing.ts';

export interface Display {
  /** Never wakes before the deadline. */
  sleepUntil(deadlineUs: number): Promise<void>;
  /** Shows what was drawn, and gives the time of the v-sync. */
  present(): Promise<number>;
}

export interface Surface {
  beginScene(): void;
  setRenderTarget(): void;
  clear(): void;
  endScene(): void;
}

export interface Game {
  readonly pace: Pick<Pacing, 'sleepUs' | 'onRefresh'>;
  step(refreshUs: number): void;
}

/** The loop of an arcade cabinet. */
export async function runRenderLoop(
  clock: Clock,
  display: Display,
  surface: Surface,
  game: Game,
): Promise<never> {
  let refreshUs = await display.present();

  for (;;) {
    // The refresh's own time can be a frame old, and a deadline counted from it would not hold.
    const startUs = clock();

    surface.beginScene();
    surface.setRenderTarget();
    surface.clear();
    game.step(refreshUs);
    surface.endScene();

    await display.sleepUntil(startUs + game.pace.sleepUs);
    do refreshUs = await display.present();
    while (!game.pace.onRefresh(refreshUs));
  }
}
