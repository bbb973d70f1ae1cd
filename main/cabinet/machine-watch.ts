import type { CabinetState, Machine } from '../../app/cabinet/state.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';
import type { Speaker } from '../sound/speaker.ts';

const INTERVAL_MS = 1000;

export interface WatchPorts {
  readonly speaker: Pick<Speaker, 'health'>;
  state(): CabinetState;
  tell(facts: Partial<Machine>): void;
}

/** Tells the flow the time of day and, while anyone may be looking, how the threads are. */
export class MachineWatch {
  readonly #ports: WatchPorts;
  readonly #lastHeardUs = { io: monotonicClock(), view: monotonicClock() };
  readonly #timer = setInterval(() => this.#look(), INTERVAL_MS);
  #reportsPerSecond = 0;

  constructor(ports: WatchPorts) {
    this.#ports = ports;
  }

  onIoHeartbeat(reportsPerSecond: number): void {
    this.#lastHeardUs.io = monotonicClock();
    this.#reportsPerSecond = reportsPerSecond;
  }

  onViewMessage(): void {
    this.#lastHeardUs.view = monotonicClock();
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #look(): void {
    const ports = this.#ports;
    const { screen, machine, settings } = ports.state();
    const minuteOfDay = minuteOfDayNow();
    if (minuteOfDay !== machine.minuteOfDay) ports.tell({ minuteOfDay });
    if (screen.name !== 'operator' && !(screen.name === 'play' && settings.performanceOverlay))
      return;

    const nowUs = monotonicClock();
    const { underruns, heartbeatUs } = ports.speaker.health();
    const threads = [
      { name: 'IO thread', silentUs: nowUs - this.#lastHeardUs.io },
      { name: 'Audio thread', silentUs: nowUs - heartbeatUs },
      { name: 'Render loop', silentUs: nowUs - this.#lastHeardUs.view },
    ];
    ports.tell({ threads, underruns, reportsPerSecond: this.#reportsPerSecond });
  }
}

export function minuteOfDayNow(): number {
  const now = new Date();
  return now.getHours() * 60 + now.getMinutes();
}
