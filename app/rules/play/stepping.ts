import { LANE_COUNT } from '../chart/lanes.ts';
import { timeOfStepUs, type EraTiming, type PlayTiming } from '../timing/play-timing.ts';
import type { InputLog, InputValue, LogEntry } from './input-log.ts';
import { emulatedStep } from './play-order.ts';

/** How input and the passing of time reach the log. Times are song times. */
export interface Stepping {
  input(entry: LogEntry): void;
  /** Called every few milliseconds. */
  tick(nowUs: number): void;
  /** Called for each frame that the renderer presents in an era. */
  frame(step: number): void;
}

export interface SteppingFacts {
  readonly emulatedHz: number | null;
  readonly slowestInputUs: number;
  /** Input is logged as this much earlier than it came. */
  readonly judgeOffsetUs: number;
}

export function steppingFor(
  timing: PlayTiming,
  log: InputLog,
  script: Script | null,
  cabinet: SteppingFacts,
): Stepping {
  return timing.kind === 'era'
    ? new FrameStepping(log, script, timing, cabinet)
    : new ClockStepping(log, script, cabinet);
}

/** Input that is known beforehand: autoplay, or a replay. */
export class Script {
  readonly startUs: number;
  readonly endUs: number;
  readonly #entries: readonly LogEntry[];
  #next = 0;

  constructor(entries: readonly LogEntry[], endUs: number) {
    this.#entries = entries;
    this.startUs = entries[0]?.timeUs ?? Infinity;
    this.endUs = endUs;
  }

  /** A play's last entries can lie past its last watermark, so that alone does not tell. */
  isWrittenTo(log: InputLog): boolean {
    return this.#next === this.#entries.length && log.watermarkUs >= this.endUs;
  }

  writeUpTo(log: InputLog, timeUs: number): void {
    let entry = this.#entries[this.#next];
    while (entry && entry.timeUs <= timeUs) {
      log.append(entry);
      entry = this.#entries[++this.#next];
    }
    log.completeUpTo(Math.min(timeUs, this.endUs));
  }
}

/** How long a stamped press may take to arrive. The keyboard's pass through two other threads. */
const GRACE_US = 40_000;

/** How far a script runs ahead, so that the mixer can start its sounds on their exact samples. */
const LOOKAHEAD_US = 150_000;

/** Modern timing: every press keeps its own stamp, and frames play no part. */
class ClockStepping implements Stepping {
  readonly #log: InputLog;
  readonly #script: Script | null;
  readonly #offsetUs: number;
  readonly #lagUs: number;

  constructor(log: InputLog, script: Script | null, facts: SteppingFacts) {
    this.#log = log;
    this.#script = script;
    this.#offsetUs = facts.judgeOffsetUs;
    this.#lagUs = GRACE_US + facts.slowestInputUs + facts.judgeOffsetUs;
  }

  input(entry: LogEntry): void {
    this.#log.append({ ...entry, timeUs: entry.timeUs - this.#offsetUs });
  }

  tick(nowUs: number): void {
    if (this.#script) this.#script.writeUpTo(this.#log, nowUs + LOOKAHEAD_US);
    else this.#log.completeUpTo(nowUs - this.#lagUs);
  }

  frame(): void {
    // Frames decide nothing here.
  }
}

/** An era: each frame reads the controls once. A tap that fits between two frames is lost. */
class FrameStepping implements Stepping {
  readonly #log: InputLog;
  readonly #script: Script | null;
  readonly #timing: EraTiming;
  readonly #emulatedHz: number | null;
  readonly #offsetSteps: number;
  readonly #controls = new Array<InputValue>(LANE_COUNT).fill(0);
  readonly #lastRead = new Array<InputValue>(LANE_COUNT).fill(0);
  #step = -Infinity;

  constructor(log: InputLog, script: Script | null, timing: EraTiming, facts: SteppingFacts) {
    this.#log = log;
    this.#script = script;
    this.#timing = timing;
    this.#emulatedHz = facts.emulatedHz;
    this.#offsetSteps = Math.round(facts.judgeOffsetUs / timing.frameUs);
  }

  input({ lane, value }: LogEntry): void {
    this.#controls[lane] = value;
  }

  tick(nowUs: number): void {
    if (this.#emulatedHz !== null) this.frame(emulatedStep(this.#emulatedHz, nowUs));
  }

  frame(step: number): void {
    if (step <= this.#step) return;
    this.#step = step;

    if (this.#script) {
      this.#script.writeUpTo(this.#log, timeOfStepUs(this.#timing, step));
      return;
    }

    const timeUs = timeOfStepUs(this.#timing, step - this.#offsetSteps);
    this.#controls.forEach((value, lane) => {
      if (value !== this.#lastRead[lane]) this.#log.append({ timeUs, lane, value });
      this.#lastRead[lane] = value;
    });
    this.#log.completeUpTo(timeUs);
  }
}
