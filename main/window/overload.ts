import type { CpuInfo } from 'node:os';

const CHECKS_PER_LOOK = 4;
/** After so many, even a busy machine is no excuse. */
const MOST_LOOKS = 10;
const LEAST_IDLE_SHARE = 0.05;

interface CpuTime {
  readonly idleMs: number;
  readonly totalMs: number;
}

/** Tells a part that is starved from one that hangs. Restarting the first would only starve it more. */
export class Overload {
  readonly #readCores: () => Pick<CpuInfo, 'times'>[];
  #silentChecks = 0;
  #last: CpuTime | null = null;

  constructor(readCores: () => Pick<CpuInfo, 'times'>[]) {
    this.#readCores = readCores;
  }

  onBeat(): void {
    this.#silentChecks = 0;
    this.#last = null;
  }

  /** Call on each check. It looks at the cores only during a silence. */
  explainsSilence(): boolean {
    const looks = ++this.#silentChecks / CHECKS_PER_LOOK;
    if (!Number.isInteger(looks) || looks > MOST_LOOKS) return false;

    const [before, now] = [this.#last, this.#read()];
    this.#last = now;
    if (!before) return false;
    return now.idleMs - before.idleMs < LEAST_IDLE_SHARE * (now.totalMs - before.totalMs);
  }

  #read(): CpuTime {
    const time = { idleMs: 0, totalMs: 0 };
    for (const { times } of this.#readCores()) {
      time.idleMs += times.idle;
      time.totalMs += times.idle + times.user + times.nice + times.sys + times.irq;
    }
    return time;
  }
}
