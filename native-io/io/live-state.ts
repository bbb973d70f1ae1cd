import { CABINET_INPUTS, type CabinetInput } from '../../app/devices/input/cabinet-input.ts';
import { LAMPS, type Lamp, type Lights } from '../../app/devices/lamps/lamps.ts';
import type { PlayMoment, StripMoment } from '../../app/devices/lamps/strips.ts';
import type { InputValue } from '../../app/rules/play/input-log.ts';
import { GRADES } from '../../app/rules/rule-sets/grade.ts';

const PLAY = { beat: 0, gauge: 1, clearFrom: 2, grade: 3, judgedAtUs: 4 };
const FIRST_LAMP = Object.keys(PLAY).length;
const FIRST_INPUT = FIRST_LAMP + LAMPS.length;

/**
 * The lamps, the controls and the play, in memory that the IO thread writes and any other may read.
 * So a program can ask as often as it likes, and no key press waits for it.
 */
export class LiveState {
  readonly memory: SharedArrayBuffer;
  readonly #values: Float64Array;

  constructor(memory?: SharedArrayBuffer) {
    this.memory =
      memory ??
      new SharedArrayBuffer((FIRST_INPUT + CABINET_INPUTS.length) * Float64Array.BYTES_PER_ELEMENT);
    this.#values = new Float64Array(this.memory);
    if (!memory) this.setPlay(null);
  }

  setLamps(levels: Lights['levels']): void {
    LAMPS.forEach((lamp, at) => (this.#values[FIRST_LAMP + at] = levels[lamp] ?? 0));
  }

  setInput(input: CabinetInput, value: InputValue): void {
    this.#values[FIRST_INPUT + CABINET_INPUTS.indexOf(input)] = value;
  }

  setPlay(play: PlayMoment | null): void {
    const values = this.#values;
    values[PLAY.beat] = play?.beat ?? NaN;
    if (!play) return;
    values[PLAY.gauge] = play.gauge;
    values[PLAY.clearFrom] = play.clearFrom;
    values[PLAY.grade] = play.judgement ? GRADES.indexOf(play.judgement.grade) : -1;
    values[PLAY.judgedAtUs] = play.judgement?.atUs ?? 0;
  }

  levelOf(lamp: Lamp): number {
    return this.#at(FIRST_LAMP + LAMPS.indexOf(lamp));
  }

  momentAt(nowUs: number): StripMoment {
    const grade = GRADES[this.#at(PLAY.grade)];
    const play = {
      beat: this.#at(PLAY.beat),
      gauge: this.#at(PLAY.gauge),
      clearFrom: this.#at(PLAY.clearFrom),
      judgement: grade ? { grade, atUs: this.#at(PLAY.judgedAtUs) } : null,
    };
    const inputs = CABINET_INPUTS.map((input, at) => [input, this.#at(FIRST_INPUT + at)] as const);
    return {
      nowUs,
      inputs: Object.fromEntries(inputs),
      play: Number.isNaN(play.beat) ? null : play,
    };
  }

  #at(index: number): number {
    return this.#values[index] ?? 0;
  }
}
