import { filter } from './filters.ts';
import { eachChannel, gainOf, SAMPLE_RATE, samplesIn, type Sound } from './sound.ts';

/** Effects are baked into each keysound, because a BMS player has none of its own. */
export type Effect = (sound: Sound, beatSeconds: number) => Sound;

function extended(sound: Sound, seconds: number): Sound {
  return eachChannel(sound, (samples) => {
    const longer = new Float32Array(samples.length + samplesIn(seconds));
    longer.set(samples);
    return longer;
  });
}

/** From -1 (left) to 1 (right). */
export function pan(position: number): Effect {
  return (sound) =>
    eachChannel(sound, (samples, channel) => {
      const gain = Math.sqrt(1 + channel * position);
      return samples.map((sample) => sample * gain);
    });
}

export function lowCut(cutoffHz: number): Effect {
  return (sound) =>
    eachChannel(sound, (samples) => {
      const highPass = filter('high');
      return samples.map((sample) => highPass(sample, cutoffHz));
    });
}

/** Ducks on every beat to make room for the kick. The sound must start on a beat. */
export function pump(depth: number): Effect {
  return (sound, beatSeconds) =>
    eachChannel(sound, (samples) =>
      samples.map((sample, index) => {
        const phase = (index / SAMPLE_RATE / beatSeconds) % 1;
        const recovering = Math.max(0, 1 - phase / 0.6);
        const ducking = Math.max(0, (phase - 0.96) / 0.04);
        return sample * (1 - depth * Math.max(recovering ** 1.5, ducking));
      }),
    );
}

const ECHO_COUNT = 3;
const ECHO_TONE_HZ = 3500;

/** Darkened repeats that bounce between left and right, each `feedback` times the last. */
export function echo(beats: number, feedback: number): Effect {
  return (sound, beatSeconds) => {
    const [left, right] = sound;
    const tone = filter('low');
    const source = left.map((sample, index) => tone((sample + right[index]!) / 2, ECHO_TONE_HZ));
    const output = extended(sound, (ECHO_COUNT + 1) * beats * beatSeconds);

    for (let repeat = 1; repeat <= ECHO_COUNT; repeat++) {
      const target = output[repeat % 2]!;
      const offset = samplesIn(repeat * beats * beatSeconds);
      const gain = feedback ** repeat;
      source.forEach((sample, index) => (target[offset + index]! += sample * gain));
    }
    return output;
  };
}

/** Primes, so that the reflections do not pile up into a tone. */
const REVERB_LINE_SAMPLES = [1087, 1283, 1511, 1789, 2053, 2399, 2741, 3163];
const DIFFUSER_SAMPLES = [113, 241, 389, 557];
const DIFFUSION = 0.62;
const REVERB_BRIGHTNESS = 0.6;
const REVERB_LOW_CUT_HZ = 280;

/** A feedback delay network whose tail falls by 60 dB in `seconds`. */
export function reverb(seconds: number, mix: number): Effect {
  return (sound) => {
    const output = extended(sound, seconds);
    const [left, right] = output;
    const highPass = filter('high');
    const send = DIFFUSER_SAMPLES.reduce(
      diffused,
      left.map((sample, index) => highPass((sample + right[index]!) / 2, REVERB_LOW_CUT_HZ)),
    );
    const lines = REVERB_LINE_SAMPLES.map((length) => ({
      memory: new Float32Array(length),
      loss: gainOf((-60 * length) / samplesIn(seconds)),
      level: 0,
    }));

    send.forEach((input, index) => {
      let sum = 0;
      for (const line of lines) {
        const delayed = line.memory[index % line.memory.length]! * line.loss;
        line.level += (delayed - line.level) * REVERB_BRIGHTNESS;
        sum += line.level;
      }

      // A Householder reflection feeds every line to all the others and loses no energy.
      lines.forEach(({ memory, level }, number) => {
        memory[index % memory.length] =
          level - (2 * sum) / lines.length + (number & 2 ? input : -input);
        output[number % 2]![index]! += (level * mix) / 2;
      });
    });
    return output;
  };
}

/** An all-pass filter, which smears a click into a burst. */
function diffused(samples: Float32Array, length: number): Float32Array {
  const memory = new Float32Array(length);
  return samples.map((sample, index) => {
    const delayed = memory[index % length]!;
    const stored = sample + DIFFUSION * delayed;
    memory[index % length] = stored;
    return delayed - DIFFUSION * stored;
  });
}
