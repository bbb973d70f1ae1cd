import { t } from '../../app/ui-text.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';
import { repeatEvery, type Job } from '../effects.ts';
import type { Speaker } from '../sound/speaker.ts';

const INTERVAL_MS = 1000;

/** Notes each thread's signs of life, for whoever looks. */
export class HealthWatch {
  readonly #speaker: Pick<Speaker, 'health'>;
  readonly #lastHeardUs = { io: monotonicClock(), view: monotonicClock() };
  #reportsPerSecond = 0;

  constructor(speaker: Pick<Speaker, 'health'>) {
    this.#speaker = speaker;
  }

  onIoHeartbeat(reportsPerSecond: number): void {
    this.#lastHeardUs.io = monotonicClock();
    this.#reportsPerSecond = reportsPerSecond;
  }

  onViewMessage(): void {
    this.#lastHeardUs.view = monotonicClock();
  }

  watch({ signal, tell }: Job<'watchHealth'>): Promise<never> {
    return repeatEvery(INTERVAL_MS, signal, () => {
      const nowUs = monotonicClock();
      const { underruns, heartbeatUs } = this.#speaker.health();
      const threads = [
        { name: t`IO thread`, silentUs: nowUs - this.#lastHeardUs.io },
        { name: t`Audio thread`, silentUs: nowUs - heartbeatUs },
        { name: t`Render loop`, silentUs: nowUs - this.#lastHeardUs.view },
      ];
      tell({ threads, underruns, reportsPerSecond: this.#reportsPerSecond });
    });
  }
}
