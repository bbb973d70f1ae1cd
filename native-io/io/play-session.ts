import { laneOfInput, type InputChange } from '../../app/devices/input/cabinet-input.ts';
import { HeldInputs } from '../../app/devices/input/held-inputs.ts';
import type { PlayMoment } from '../../app/devices/lamps/strips.ts';
import type { SoundId } from '../../app/rules/chart/chart.ts';
import { columnOf, MODES, sideOf, type Lane } from '../../app/rules/chart/lanes.ts';
import { beatAt } from '../../app/rules/chart/motion.ts';
import { Engine } from '../../app/rules/play/engine.ts';
import { InputLog } from '../../app/rules/play/input-log.ts';
import type { PlayEvent } from '../../app/rules/play/play-event.ts';
import type { LogUpdate, PlayOrder } from '../../app/rules/play/play-order.ts';
import { steppingFor, type Script, type Stepping } from '../../app/rules/play/stepping.ts';
import { FULL_GAUGE } from '../../app/rules/rule-sets/play-rules.ts';
import type { Clock } from '../../app/rules/timing/clock.ts';
import { chartTimeUs } from '../../app/rules/timing/play-timing.ts';

export interface SessionPorts {
  readonly clock: Clock;
  readonly songClock: { originUs(): number };
  readonly keysounds: Record<
    'play' | 'stop',
    (player: number, sound: SoundId, songTimeUs: number) => void
  >;
}

/** Early enough for any offset: nothing of a play happens before this. */
const LOG_MARGIN_US = 2_000_000;

/** Time to see that the gauge is empty before the result comes up. */
const FAILURE_PAUSE_US = 1_200_000;

/** One player's play on the IO thread: it writes the input log, and sounds what the engine makes of it. */
export class PlaySession {
  readonly #order: PlayOrder;
  readonly #ports: SessionPorts;
  readonly #script: Script | null;
  readonly #log: InputLog;
  readonly #stepping: Stepping;
  readonly #engine: Engine;
  readonly #lanes = new HeldInputs<Lane>();
  #entriesPublished = 0;
  #endUs: number;
  #judgement: PlayMoment['judgement'] = null;

  constructor(order: PlayOrder, script: Script | null, ports: SessionPorts) {
    const { emulatedHz } = order;
    const { timing } = order.setup;
    const slowestInputUs = Math.max(0, ...Object.values(order.offsets.inputUsByDevice));

    this.#order = order;
    this.#ports = ports;
    this.#script = script;
    this.#endUs = order.songEndUs;
    this.#log = new InputLog(Math.min(order.startUs, script?.startUs ?? Infinity) - LOG_MARGIN_US);
    this.#engine = new Engine(order.chart, order.setup, (event) => this.#onEvent(event));
    this.#stepping = steppingFor(timing, this.#log, script, {
      emulatedHz,
      slowestInputUs,
      judgeOffsetUs: order.offsets.judgeUs,
    });
  }

  get isDecided(): boolean {
    return this.#engine.isDecided;
  }

  get isOver(): boolean {
    const nowUs = this.#songTimeUs(this.#ports.clock());
    if (this.isDecided) return nowUs >= this.#endUs;

    // A replay of a play that was given up stops where the player did.
    if (!this.#script?.isWrittenTo(this.#log)) return false;
    return !this.#runsAhead || nowUs >= this.#script.endUs;
  }

  /** The beat that is being heard. */
  get beat(): number {
    return beatAt(this.#order.chart, this.#songTimeUs(this.#ports.clock()));
  }

  get moment(): PlayMoment {
    const { level, rules } = this.#engine.gauge;
    return {
      beat: this.beat,
      gauge: level / FULL_GAUGE,
      clearFrom: rules.clearAt / FULL_GAUGE,
      judgement: this.#judgement,
    };
  }

  get hasUnpublishedInput(): boolean {
    return this.#entriesPublished < this.#log.entries.length;
  }

  input({ input, source, timeUs, value: sourceValue }: InputChange): void {
    const lane = laneOfInput(input);
    if (lane === undefined || this.#script) return;

    const { controls } = this.#order;
    if (controls !== null && controls !== sideOf(lane)) return;

    // In single play, either side's controls play the first side's lanes.
    const target = MODES[this.#order.chart.info.mode].sides === 1 ? columnOf(lane) : lane;
    const value = this.#lanes.set(target, `${source} ${input}`, sourceValue);
    if (value === undefined) return;

    const inputOffsetUs = this.#order.offsets.inputUsByDevice[source] ?? 0;
    this.#stepping.input({ timeUs: this.#songTimeUs(timeUs - inputOffsetUs), lane: target, value });
    this.#runEngine();
  }

  tick(): void {
    const nowUs = this.#ports.clock();
    // A script's keysounds must keep step with the background, which no offset moves.
    this.#stepping.tick(
      this.#script
        ? Math.round(this.#mixerTimeUs(nowUs) * this.#order.speed)
        : this.#songTimeUs(nowUs),
    );
    this.#runEngine();
  }

  frame(step: number): void {
    this.#stepping.frame(step);
    this.#runEngine();
  }

  publish(): LogUpdate {
    const entries = this.#log.entries.slice(this.#entriesPublished);
    this.#entriesPublished += entries.length;
    const originUs = this.#ports.songClock.originUs();
    return { entries, watermarkUs: this.#log.watermarkUs, originUs };
  }

  /** Whether the log is written before its time comes. */
  get #runsAhead(): boolean {
    return this.#script !== null && this.#order.setup.timing.kind === 'modern';
  }

  #runEngine(): void {
    this.#engine.follow(this.#log.entries, this.#log.watermarkUs);
    if (this.#engine.hasStopped) {
      this.#endUs = Math.min(this.#endUs, this.#songTimeUs(this.#ports.clock()) + FAILURE_PAUSE_US);
    }
  }

  #onEvent(event: PlayEvent): void {
    if (event.kind === 'judgement')
      this.#judgement = { grade: event.grade, atUs: this.#ports.clock() };
    if (event.kind !== 'sound' && event.kind !== 'silence') return;

    const { setup, startUs, speed } = this.#order;
    // A replay that begins in mid-song catches up in silence.
    if (this.#script && chartTimeUs(setup.timing, event.timeUs) < startUs) return;

    const timeUs = this.#runsAhead
      ? Math.round(event.timeUs / speed)
      : this.#mixerTimeUs(this.#ports.clock());
    const command = event.kind === 'sound' ? 'play' : 'stop';
    const player = this.#order.controls ?? 0;
    for (const sound of event.sounds) this.#ports.keysounds[command](player, sound, timeUs);
  }

  #mixerTimeUs(clockUs: number): number {
    return Math.round(clockUs - this.#ports.songClock.originUs());
  }

  #songTimeUs(clockUs: number): number {
    return Math.round(
      (this.#mixerTimeUs(clockUs) - this.#order.offsets.audioUs) * this.#order.speed,
    );
  }
}
