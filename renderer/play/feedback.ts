import { isScratch, LANE_COUNT, sideOf } from '../../app/rules/chart/lanes.ts';
import type { Engine } from '../../app/rules/play/engine.ts';
import { keepsCombo, type Grade } from '../../app/rules/rule-sets/grade.ts';
import type { Judgement, PlayEvent } from '../../app/rules/play/play-event.ts';

const IDLE_RADIANS_PER_US = 1.6e-6;
const SCRATCH_RADIANS_PER_US = 16e-6;

interface LaneFeedback {
  downAtUs: number;
  flashAtUs: number;
  flash: Grade | 'mine';
  platterRadians: number;
}

/** When each thing last happened, for the effects to fade from. None of it decides anything. */
export class Feedback {
  nowUs = 0;
  missAtUs = -Infinity;
  decidedAtUs = Infinity;
  readonly lanes = Array.from({ length: LANE_COUNT }, (): LaneFeedback => ({
    downAtUs: -Infinity,
    flashAtUs: -Infinity,
    flash: 'pgreat',
    platterRadians: 0,
  }));
  /** The latest of each side. */
  readonly judgements: ({ judgement: Judgement; combo: number; atUs: number } | null)[] = [
    null,
    null,
  ];

  readonly #comboBefore: number;

  constructor(comboBefore = 0) {
    this.#comboBefore = comboBefore;
  }

  /** How far an effect that began at a time has come: from 0 to 1, and above that once it is over. */
  progress(sinceUs: number, lengthUs: number): number {
    return (this.nowUs - sinceUs) / lengthUs;
  }

  onEvent(event: PlayEvent, engine: Engine): void {
    const lane = this.lanes[event.lane];
    if (!lane) return;

    if (event.kind === 'judgement') {
      const combo = engine.score.combo + (engine.score.firstCombo === null ? this.#comboBefore : 0);
      this.judgements[sideOf(event.lane)] = { judgement: event, combo, atUs: this.nowUs };
      if (combo === 0) this.missAtUs = this.nowUs;
    }
    if (event.kind === 'mine' || (event.kind === 'judgement' && keepsCombo(event.grade))) {
      lane.flashAtUs = this.nowUs;
      lane.flash = event.kind === 'mine' ? 'mine' : event.grade;
    }
  }

  /** Call after the engine has caught up with the frame. */
  follow(engine: Engine, elapsedUs: number): void {
    if (engine.isDecided) this.decidedAtUs = Math.min(this.decidedAtUs, this.nowUs);

    for (const { lane: index, value } of engine.judges) {
      const lane = this.lanes[index];
      if (!lane) continue;
      if (value !== 0) lane.downAtUs = this.nowUs;
      if (isScratch(index)) {
        lane.platterRadians += elapsedUs * (IDLE_RADIANS_PER_US + value * SCRATCH_RADIANS_PER_US);
      }
    }
  }
}
