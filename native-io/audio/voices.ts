import type { SoundId } from '../../app/rules/chart/chart.ts';
import { samplesOf } from './sample-store.ts';
import type { SoundBank } from './sound-bank.ts';
import { Voice } from './voice.ts';

export const MAX_VOICES = 256;
/** A voice that is cut still needs a slot while it fades. */
const SLOTS = 2 * MAX_VOICES;

/** Everything that sounds from one bank: one voice per player and sound. */
export class Voices {
  readonly #bank: SoundBank;
  readonly #samples: Int16Array;
  /** The first `#busy` are in use. */
  readonly #slots = Array.from({ length: SLOTS }, () => new Voice());
  #busy = 0;

  constructor(bank: SoundBank) {
    this.#bank = bank;
    this.#samples = samplesOf(bank.samples);
  }

  get isSilent(): boolean {
    return this.#busy === 0;
  }

  play(player: number, sound: SoundId, bus: number): void {
    if (!this.#bank.frames[sound]) return;

    this.stop(player, sound);
    // The voice nearest to its end is the smallest loss, and is never a long backing track.
    if (this.#countUncut() === MAX_VOICES) this.#slots[this.#nearestToEnd(false)]!.cut();
    if (this.#busy === SLOTS) this.#free(this.#nearestToEnd(true));

    this.#slots[this.#busy++]!.start(this.#bank, player, sound, bus);
  }

  stop(player: number, sound: SoundId): void {
    for (let slot = 0; slot < this.#busy; slot++) {
      const voice = this.#slots[slot]!;
      if (voice.sound === sound && voice.player === player && !voice.isCut) voice.cut();
    }
  }

  /** Adds each voice to its own bus, from frame `from` up to frame `to`. */
  addTo(buses: readonly Float32Array[], from: number, to: number): void {
    for (let slot = this.#busy - 1; slot >= 0; slot--) {
      const voice = this.#slots[slot]!;
      voice.addTo(buses[voice.bus]!, from, to, this.#samples);
      if (voice.framesLeft === 0) this.#free(slot);
    }
  }

  /** Lets time pass unheard. */
  skip(frames: number): void {
    for (let slot = this.#busy - 1; slot >= 0; slot--) {
      const voice = this.#slots[slot]!;
      voice.skip(frames);
      if (voice.framesLeft === 0) this.#free(slot);
    }
  }

  #countUncut(): number {
    let count = 0;
    for (let slot = 0; slot < this.#busy; slot++) {
      if (!this.#slots[slot]!.isCut) count++;
    }
    return count;
  }

  #nearestToEnd(isCut: boolean): number {
    let nearest = -1;
    for (let slot = 0; slot < this.#busy; slot++) {
      const voice = this.#slots[slot]!;
      if (voice.isCut !== isCut) continue;
      if (nearest < 0 || voice.framesLeft < this.#slots[nearest]!.framesLeft) nearest = slot;
    }
    return nearest;
  }

  #free(slot: number): void {
    const voice = this.#slots[slot]!;
    this.#slots[slot] = this.#slots[--this.#busy]!;
    this.#slots[this.#busy] = voice;
  }
}
