import { clamp } from '../../clamp.ts';
import type { PlayEvent } from './play-event.ts';
import { FULL_GAUGE, PERCENT, type GaugeRules } from '../rule-sets/play-rules.ts';

export class Gauge {
  readonly rules: GaugeRules;
  level: number;
  hasFailed: boolean;

  constructor(rules: GaugeRules) {
    this.rules = rules;
    this.level = rules.start;
    this.hasFailed = rules.start < rules.failBelow;
  }

  get isClear(): boolean {
    return !this.hasFailed && this.level >= this.rules.clearAt;
  }

  apply(event: PlayEvent): void {
    if (this.hasFailed) return;
    const { change } = this.rules;
    if (event.kind === 'judgement') {
      this.#add(this.#withMercy(change[event.grade]));
    } else if (event.kind === 'hell-tick') {
      this.#add(this.#withMercy(Math.trunc(change[event.isHeld ? 'great' : 'bad'] / 2)));
    } else if (event.kind === 'mine') {
      this.#add(-Math.round(event.damagePercent * PERCENT));
    }
  }

  #withMercy(amount: number): number {
    if (amount >= 0) return amount;
    const mercy = this.rules.mercy.find(({ below }) => this.level < below);
    return mercy ? Math.trunc((amount * mercy.percent) / 100) : amount;
  }

  #add(amount: number): void {
    this.level = clamp(this.level + amount, this.rules.floor, FULL_GAUGE);
    if (this.level < this.rules.failBelow) {
      this.level = 0;
      this.hasFailed = true;
    }
  }
}
