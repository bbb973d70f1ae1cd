import type { Clock } from '../app/timing/clock.ts';

export interface Display {
  /** Never wakes before the deadline. */
  sleepUntil(deadlineUs: number): Promise<void>;
  /** Shows what was drawn for this many refreshes, and gives the time of the last v-sync. */
  present(swapInterval: number): Promise<number>;
}

export interface Surface {
  beginScene(): void;
  setRenderTarget(): void;
  clear(): void;
  endScene(): void;
}

export interface Game {
  readonly pace: { readonly minimumFrameUs: number; readonly swapInterval: number };
  step(refreshUs: number): void;
}

/** The loop of an arcade cabinet. */
export async function runRenderLoop(
  clock: Clock,
  display: Display,
  surface: Surface,
  game: Game,
): Promise<never> {
  let refreshUs = await display.present(1);

  for (;;) {
    // The refresh's own time can be a frame old, and a deadline counted from it would not hold.
    const startUs = clock();

    surface.beginScene();
    surface.setRenderTarget();
    surface.clear();
    game.step(refreshUs);
    surface.endScene();

    await display.sleepUntil(startUs + game.pace.minimumFrameUs);
    refreshUs = await display.present(game.pace.swapInterval);
  }
}
