import type { SoundId } from '../../app/rules/chart/chart.ts';
import { frameAt } from './stream/frames.ts';
import { PLAY, QUEUE_CAPACITY, type KeysoundReceiver } from './keysound-queue.ts';
import type { Voices } from './voices.ts';

const FIELDS = 4;

/**
 * Keysound commands that wait for their frame, in order of time. Taking them off the queue early
 * lets a live press overtake the notes that autoplay has queued ahead.
 */
export class KeysoundSchedule implements KeysoundReceiver {
  /** The latest first, so that the next is taken off the end. */
  readonly #commands = new Float64Array(QUEUE_CAPACITY * FIELDS);
  #end = 0;

  get nextFrame(): number {
    return this.#end === 0 ? Infinity : this.#commands[this.#end - FIELDS]!;
  }

  receive(action: number, player: number, sound: SoundId, songTimeUs: number): void {
    const commands = this.#commands;
    if (this.#end === commands.length) return;

    const frame = frameAt(songTimeUs);
    let at = this.#end;
    while (at > 0 && commands[at - FIELDS]! <= frame) at -= FIELDS;
    commands.copyWithin(at + FIELDS, at, this.#end);
    this.#end += FIELDS;

    commands[at] = frame;
    commands[at + 1] = action;
    commands[at + 2] = player;
    commands[at + 3] = sound;
  }

  runNext(voices: Voices, bus: number): void {
    this.#end -= FIELDS;
    const action = this.#commands[this.#end + 1]!;
    const player = this.#commands[this.#end + 2]! | 0;
    const sound = this.#commands[this.#end + 3]! | 0;

    if (action === PLAY) voices.play(player, sound, bus);
    else voices.stop(player, sound);
  }
}
