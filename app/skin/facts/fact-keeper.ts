import { lastIndexUpTo } from '../../rules/chart/binary-search.ts';
import type { BarLine } from '../../rules/chart/chart.ts';
import { beatAt, bpmAt } from '../../rules/chart/motion.ts';
import { Engine } from '../../rules/play/engine.ts';
import type { LogEntry } from '../../rules/play/input-log.ts';
import { paceOf, paceScoreAt, type Pace } from '../../rules/play/pacemaker.ts';
import type { LogUpdate, PlayOrder } from '../../rules/play/play-order.ts';
import { HiSpeed, openShareOf, type ScrollOptions } from '../../rules/play/scroll.ts';
import { byGrade } from '../../rules/rule-sets/grade.ts';
import { FULL_GAUGE, PERCENT } from '../../rules/rule-sets/play-rules.ts';
import { chartTimeUs, engineTimeUs } from '../../rules/timing/play-timing.ts';
import type { UiText } from '../../ui-text.ts';
import type {
  BgaFacts,
  FixedFacts,
  Milestone,
  PlayerFacts,
  PlayFacts,
  ScrollFacts,
  Surroundings,
} from './facts.ts';
import { Feedback } from './feedback.ts';
import { fixedFactsOf } from './fixed-facts.ts';
import { GraphKeeper } from './graph-keeper.ts';
import { NoteScroller } from './note-scroller.ts';

export interface LookOptions extends ScrollOptions {
  readonly hidden: number;
  readonly bga: 'on' | 'dimmed' | 'off';
  readonly judgeOffsetMs: number;
}

const timeOf = (line: BarLine): number => line.timeUs;

function isScripted({ isReplay, setup }: PlayOrder): boolean {
  return isReplay || setup.options.autoplay;
}

/** One player's side of a play. It runs the same engine on the same log as the IO thread. */
export class FactKeeper {
  readonly order: PlayOrder;

  readonly #song: FixedFacts;
  readonly #best: Pace | null;
  readonly #engine: Engine;
  readonly #notes: NoteScroller;
  readonly #feedback: Feedback;
  readonly #graphs: GraphKeeper;
  readonly #earlyCounts = byGrade(() => 0);
  readonly #reachedAtUs: Partial<Record<Milestone, number | null>> = {};
  readonly #log: LogEntry[] = [];
  #watermarkUs = -Infinity;
  #hiSpeed: HiSpeed | null = null;

  constructor(order: PlayOrder, player: PlayerFacts, translate: (text: UiText) => string) {
    const { chart, setup } = order;
    this.order = order;
    this.#song = fixedFactsOf(order, player, translate);
    this.#best = paceOf({ pacemaker: 'best', targetPercent: 0 }, player.best, this.#song.noteCount);
    this.#feedback = new Feedback(order.comboBefore);
    this.#graphs = new GraphKeeper(chart);
    this.#notes = new NoteScroller(chart, order.marks);

    // A script that begins in mid-song catches up unseen.
    const fromUs = isScripted(order) ? engineTimeUs(setup.timing, order.startUs) : -Infinity;
    this.#engine = new Engine(chart, setup, (event) => {
      if (event.timeUs >= fromUs) this.#feedback.onEvent(event, this.#engine);
      if (event.kind !== 'judgement') return;
      this.#graphs.onJudgement({ ...event, noteUs: chartTimeUs(setup.timing, event.noteUs) });
      if (event.offsetUs <= 0) this.#earlyCounts[event.grade]++;
    });
  }

  /** Infinity if there has been none. */
  get sinceMissUs(): number {
    return this.#feedback.nowUs - (this.#feedback.missAtUs ?? -Infinity);
  }

  onLog({ entries, watermarkUs }: Pick<LogUpdate, 'entries' | 'watermarkUs'>): void {
    for (const entry of entries) this.#log.push(entry);
    this.#watermarkUs = watermarkUs;
  }

  step(nowUs: number, engineUs: number): void {
    // A player's press shows at once, whatever the offsets; a script waits for its time.
    const elapsedUs = nowUs - this.#feedback.nowUs;
    this.#feedback.nowUs = nowUs;
    this.#engine.follow(this.#log, this.#watermarkUs, isScripted(this.order) ? engineUs : Infinity);
    this.#feedback.follow(this.#engine, elapsedUs);
    this.#followMilestones();
  }

  factsAt(chartUs: number, options: LookOptions, around: Surroundings, bga: BgaFacts): PlayFacts {
    const { chart, pace } = this.order;
    const { score, gauge, noteCount, lamp } = this.#engine;
    const { nowUs, lanes, judgements, turntableDegrees } = this.#feedback;
    const { exScore, judgedCount, maxCombo, counts, slips } = score;
    const soFar = (of: Pace | null): number => (of ? paceScoreAt(of, judgedCount / noteCount) : 0);

    const bpm = bpmAt(chart, chartUs);
    const scroll = this.#scrollAt(bpm, options);
    const barUs = chart.barLines[lastIndexUpTo(chart.barLines, timeOf, chartUs)]?.timeUs ?? 0;
    const beats = beatAt(chart, chartUs) - beatAt(chart, barUs);

    return {
      song: this.#song,
      around,
      nowUs,
      chartUs,
      bpm,
      beatsSinceBar: beats < 0 ? (beats % 4) + 4 : beats,
      scroll,
      showsBga: options.bga !== 'off',
      judgeOffsetMs: options.judgeOffsetMs,
      score: {
        ...{ exScore, judgedCount, maxCombo, counts, slips },
        earlyCounts: this.#earlyCounts,
        bestSoFar: soFar(this.#best),
        targetSoFar: soFar(pace),
      },
      gauge: {
        kind: gauge.rules.kind,
        percent: gauge.level / PERCENT,
        clearPercent: gauge.rules.clearAt / PERCENT,
      },
      lamp,
      reachedAtUs: this.#reachedAtUs,
      lanes,
      judgements,
      turntableDegrees,
      inView: this.#notes.inViewAt(chartUs, this.#engine, scroll),
      graphs: this.#graphs,
      bga,
    };
  }

  #scrollAt(bpm: number, options: LookOptions): ScrollFacts {
    this.#hiSpeed ??= new HiSpeed(options, this.order.chart.info);
    this.#hiSpeed.follow(options, bpm);
    const lift = options.lift / 1000;
    return {
      lanesPerBeat: this.#hiSpeed.lanesPerBeat,
      cover: options.isSuddenOn ? 1 - lift - openShareOf(options) : 0,
      coverSetting: options.sudden / 1000,
      hidden: options.hidden / 1000,
      lift,
    };
  }

  #followMilestones(): void {
    const { score, gauge, noteCount, isDecided, hasStopped } = this.#engine;
    const { best, target } = this.#song;
    const ninths = (9 * score.exScore) / (2 * noteCount);
    const follow = (name: Milestone, holds: boolean): void => {
      this.#reachedAtUs[name] = holds ? (this.#reachedAtUs[name] ?? this.#feedback.nowUs) : null;
    };

    follow('fullGauge', gauge.level === FULL_GAUGE);
    follow('decided', isDecided);
    follow('stopped', hasStopped);
    follow('A', ninths >= 6);
    follow('AA', ninths >= 7);
    follow('AAA', ninths >= 8);
    follow('best', score.exScore >= (best?.exScore ?? 0));
    follow('target', score.exScore >= (target?.exScore ?? 0));
  }
}
