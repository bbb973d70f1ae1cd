import type { Chart } from '../chart/chart.ts';
import { LANE_COUNT } from '../chart/lanes.ts';
import { judgedNoteCount } from '../chart/long-note.ts';
import { GRADES } from '../rule-sets/grade.ts';
import { gaugesOf, type GaugeRules, type PlayRules } from '../rule-sets/play-rules.ts';
import {
  inEngineTime,
  stepAtOrAfter,
  timeOfStepUs,
  type PlayTiming,
} from '../timing/play-timing.ts';
import { Gauge } from './gauge.ts';
import type { LogEntry } from './input-log.ts';
import { LaneHazards } from './lane-hazards.ts';
import { LaneJudge } from './lane-judge.ts';
import { LaneNotes } from './lane-notes.ts';
import type { PlayEvent, PlayListener } from './play-event.ts';
import { Score } from './score.ts';
import { StateHash } from './state-hash.ts';

export type PlayLamp = 'failed' | Exclude<GaugeRules['kind'], 'hazard'> | 'full-combo';

export interface EngineSetup {
  readonly rules: PlayRules;
  readonly timing: PlayTiming;
}

/**
 * One player's game. Chart, setup and input log alone decide its events; how the calls to `follow`
 * fall in time decides nothing.
 */
export class Engine {
  readonly score: Score;
  /** Lowest first. */
  readonly gauges: readonly Gauge[];
  /** The highest that would clear the song now, or else the lowest. */
  gauge: Gauge;
  readonly noteCount: number;
  /** Both are indexed by lane. */
  readonly notes: readonly LaneNotes[];
  readonly judges: readonly LaneJudge[];

  readonly #timing: PlayTiming;
  readonly #playsOn: boolean;
  readonly #listener: PlayListener;
  readonly #history = new StateHash();
  #entriesRead = 0;
  /** Kept, so that a call with nothing to do asks no lane. */
  #busyStepUs: number;

  constructor(chart: Chart, { rules, timing }: EngineSetup, listener: PlayListener) {
    const timedChart = inEngineTime(chart, timing);
    const emit: PlayListener = (event) => this.#emit(event);

    this.score = new Score(rules.judge.emptyPoorBreaksCombo);
    this.gauges = gaugesOf(rules).map((each) => new Gauge(each));
    this.gauge = this.#activeGauge();
    this.#playsOn = rules.shiftGauges !== undefined;
    this.noteCount = judgedNoteCount(chart);
    this.notes = Array.from({ length: LANE_COUNT }, (_, lane) => new LaneNotes(timedChart, lane));
    this.judges = this.notes.map(
      (notes) => new LaneJudge(notes, new LaneHazards(timedChart, notes, emit), rules.judge, emit),
    );
    this.#timing = timing;
    this.#listener = listener;
    this.#busyStepUs = this.#nextBusyStepUs();
  }

  /** Whether the gauge has ended the song. */
  get hasStopped(): boolean {
    return this.gauge.hasFailed && !this.#playsOn;
  }

  /** Whether every note has its judgement, or the gauge has ended the song. */
  get isDecided(): boolean {
    return this.hasStopped || this.score.judgedCount === this.noteCount;
  }

  /** What the play comes to if it ends now. */
  get lamp(): PlayLamp {
    if (!this.isDecided || this.gauge.hasFailed) return 'failed';
    const { kind } = this.gauge.rules;
    if (this.score.maxCombo === this.noteCount || kind === 'hazard') return 'full-combo';
    return this.gauge.isClear ? kind : 'failed';
  }

  /** A fingerprint of every event so far and of the state that they led to. */
  get hash(): string {
    const hash = this.#history.copy().add(this.gauge.level).add(this.score.maxCombo);
    for (const grade of GRADES) hash.add(this.score.counts[grade]);
    return hash.toString();
  }

  /**
   * Catches up with a growing log, but not past `nowUs`. An entry is judged as soon as it is there;
   * what follows from the absence of one, such as a miss, waits for the watermark.
   */
  follow(log: readonly LogEntry[], watermarkUs: number, nowUs = Infinity): void {
    let entry = log[this.#entriesRead];
    while (entry && entry.timeUs <= nowUs) {
      this.#stepTo(entry.timeUs);
      this.judges[entry.lane]?.input(entry.timeUs, entry.value);
      this.#busyStepUs = this.#nextBusyStepUs();
      entry = log[++this.#entriesRead];
    }
    this.#stepTo(Math.min(watermarkUs, nowUs));
  }

  /** Runs the steps up to a time. Those in which nothing falls due change nothing, and are free. */
  #stepTo(timeUs: number): void {
    while (this.#busyStepUs <= timeUs) {
      for (const judge of this.judges) judge.settle(this.#busyStepUs);
      this.#busyStepUs = this.#nextBusyStepUs();
    }
  }

  /** NaN when nothing is left, which no time is past. */
  #nextBusyStepUs(): number {
    let dueUs = Infinity;
    for (const judge of this.judges) dueUs = Math.min(dueUs, judge.nextDueUs);
    if (dueUs === Infinity) return NaN;
    return timeOfStepUs(this.#timing, stepAtOrAfter(this.#timing, dueUs));
  }

  #activeGauge(): Gauge {
    return this.gauges.reduce((lower, higher) => (higher.isClear ? higher : lower));
  }

  #emit(event: PlayEvent): void {
    if (this.hasStopped) return;

    for (const gauge of this.gauges) gauge.apply(event);
    this.gauge = this.#activeGauge();
    this.#history.add(event.timeUs).add(event.lane).add(this.gauge.level);
    if (event.kind === 'judgement') {
      this.score.add(event);
      this.#history.add(GRADES.indexOf(event.grade)).add(event.offsetUs);
    }
    this.#listener(event);
  }
}
