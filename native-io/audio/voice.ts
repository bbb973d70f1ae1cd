import type { SoundId } from '../../app/rules/chart/chart.ts';
import { CHANNELS } from './stream/frames.ts';
import type { SoundBank } from './sound-bank.ts';

/** 4 ms: too long to click, too short to blur a retrigger. */
export const CUT_FRAMES = 192;

/** One sound on its way through a bank's samples. Voices are reused, so playing allocates nothing. */
export class Voice {
  player = 0;
  sound: SoundId = 0;
  bus = 0;
  isCut = false;

  #firstSample = 0;
  #channels = 1;
  #scale = 0.5;

  // Frames from the sound's start. The envelope rises until the first and falls after the second.
  #position = 0;
  #fadeInEnd = 0;
  #fadeOutStart = 0;
  #end = 0;

  get framesLeft(): number {
    return this.#end - this.#position;
  }

  start(bank: SoundBank, player: number, sound: SoundId, bus: number): void {
    this.player = player;
    this.sound = sound;
    this.bus = bus;
    this.isCut = false;

    this.#firstSample = bank.firstSample[sound]!;
    this.#channels = bank.channels[sound]!;
    this.#scale = bank.scale[sound]!;

    this.#position = 0;
    this.#fadeInEnd = bank.fadeInFrames[sound]!;
    this.#fadeOutStart = bank.frames[sound]!;
    this.#end = this.#fadeOutStart + bank.runOnFrames[sound]!;
  }

  /** Fades out, or ends at once if nothing of it has been heard. */
  cut(): void {
    this.isCut = true;
    if (this.#position === 0) {
      this.#end = 0;
    } else if (this.#position < this.#fadeOutStart) {
      this.#fadeOutStart = this.#position;
      this.#end = Math.min(this.#end, this.#position + CUT_FRAMES);
    }
  }

  skip(frames: number): void {
    this.#position = Math.min(this.#end, this.#position + frames);
  }

  /** Adds the next frames to `bus`, from frame `from` up to frame `to`. */
  addTo(bus: Float32Array, from: number, to: number, samples: Int16Array): void {
    const frames = Math.min(to - from, this.framesLeft);
    const position = this.#position;
    const source = this.#firstSample + position * this.#channels;
    const start = from * CHANNELS;
    const end = start + frames * CHANNELS;

    if (position < this.#fadeInEnd || position + frames > this.#fadeOutStart) {
      this.#addFading(bus, start, end, samples, source);
    } else if (this.#channels === 1) {
      this.#addMono(bus, start, end, samples, source);
    } else {
      this.#addStereo(bus, start, end, samples, source);
    }
    this.#position += frames;
  }

  #addMono(bus: Float32Array, at: number, end: number, samples: Int16Array, source: number): void {
    const scale = this.#scale;
    for (; at < end; at += CHANNELS, source++) {
      const sample = samples[source]! * scale;
      bus[at]! += sample;
      bus[at + 1]! += sample;
    }
  }

  #addStereo(
    bus: Float32Array,
    at: number,
    end: number,
    samples: Int16Array,
    source: number,
  ): void {
    const scale = this.#scale;
    for (; at < end; at += CHANNELS, source += CHANNELS) {
      bus[at]! += samples[source]! * scale;
      bus[at + 1]! += samples[source + 1]! * scale;
    }
  }

  #addFading(
    bus: Float32Array,
    at: number,
    end: number,
    samples: Int16Array,
    source: number,
  ): void {
    const channels = this.#channels;
    for (let position = this.#position; at < end; at += CHANNELS, source += channels, position++) {
      let gain = this.#scale;
      if (position < this.#fadeInEnd) gain *= position / this.#fadeInEnd;
      if (position > this.#fadeOutStart) {
        gain *= (this.#end - position) / (this.#end - this.#fadeOutStart);
      }
      bus[at]! += samples[source]! * gain;
      bus[at + 1]! += samples[source + channels - 1]! * gain;
    }
  }
}
