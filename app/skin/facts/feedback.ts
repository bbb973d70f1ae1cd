import { isScratch, LANE_COUNT, sideOf } from '../../rules/chart/lanes.ts';
import type { Engine } from '../../rules/play/engine.ts';
import type { InputValue } from '../../rules/play/input-log.ts';
import type { PlayEvent } from '../../rules/play/play-event.ts';
import { GRADES } from '../../rules/rule-sets/grade.ts';
import type { JudgementFacts, LaneFacts } from './facts.ts';

/** An idle turntable goes round in 2.16 s, and a scratch adds twice that speed. */
const DEGREES_PER_US = 360 / 2_160_000;
/** A hell charge note that has not ticked for so long is over. */
const HELL_TICK_US = 300_000;

export function idleLane(): LaneFacts {
  return {
    pressedAtUs: null,
    releasedAtUs: null,
    heldAtUs: null,
    mineAtUs: null,
    hell: null,
    gradedAtUs: GRADES.map(() => null),
    latest: null,
  };
}

/** When each thing last happened, for effects to count from. None of it decides anything. */
export class Feedback {
  nowUs = 0;
  missAtUs: number | null = null;
  readonly lanes = Array.from({ length: LANE_COUNT }, idleLane);
  readonly judgements: (JudgementFacts | null)[] = [null, null];
  readonly turntableDegrees = [0, 0];

  readonly #comboBefore: number;
  readonly #values: InputValue[] = [];

  constructor(comboBefore = 0) {
    this.#comboBefore = comboBefore;
  }

  onEvent(event: PlayEvent, { score }: Engine): void {
    const { nowUs } = this;
    const lane = this.lanes[event.lane];
    if (!lane) return;

    if (event.kind === 'mine') lane.mineAtUs = nowUs;
    if (event.kind === 'hell-tick') {
      const sinceUs = lane.hell?.isHeld === event.isHeld ? lane.hell.sinceUs : nowUs;
      lane.hell = { isHeld: event.isHeld, sinceUs, latestUs: nowUs };
    }
    if (event.kind !== 'judgement') return;

    const { grade, offsetUs } = event;
    const combo = score.combo + (score.firstCombo === null ? this.#comboBefore : 0);
    const judgement = { grade, offsetUs, combo, atUs: nowUs };
    this.judgements[sideOf(event.lane)] = judgement;
    lane.gradedAtUs[GRADES.indexOf(grade)] = nowUs;
    if (grade !== 'poor') lane.latest = judgement;
    if (combo === 0) this.missAtUs = nowUs;
  }

  /** Call after the engine has caught up with the frame. */
  follow(engine: Engine, elapsedUs: number): void {
    const { nowUs } = this;
    for (const { lane: index, value, isHolding } of engine.judges) {
      const lane = this.lanes[index];
      if (!lane) continue;

      if (value !== (this.#values[index] ?? 0)) {
        lane.pressedAtUs = value === 0 ? null : nowUs;
        lane.releasedAtUs = value === 0 ? nowUs : null;
        this.#values[index] = value;
      }
      if (lane.hell && nowUs > lane.hell.latestUs + HELL_TICK_US) lane.hell = null;
      lane.heldAtUs = isHolding || lane.hell?.isHeld ? (lane.heldAtUs ?? nowUs) : null;

      if (!isScratch(index)) continue;
      const side = sideOf(index);
      const turned = elapsedUs * DEGREES_PER_US * (2 * side - 1 - 2 * value);
      this.turntableDegrees[side] = ((this.turntableDegrees[side] ?? 0) + turned) % 360;
    }
  }
}
