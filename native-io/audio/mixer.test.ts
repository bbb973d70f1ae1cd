import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { SoundCue } from '../../app/rules/chart/chart.ts';
import { DEFAULT_VOLUMES } from '../../app/devices/sound/output.ts';
import { CHANNELS, US_PER_FRAME } from './stream/frames.ts';
import { KeysoundQueue } from './keysound-queue.ts';
import { LIMITER_DELAY_FRAMES } from './limiter.ts';
import { Mixer } from './mixer.ts';
import { createSampleStore, storeSound } from './sample-store.ts';
import { packBackground, SongTrack } from './song-track.ts';
import { createSoundBank, type SoundBank } from './sound-bank.ts';
import {
  bankOf,
  channelOf,
  largestDifference,
  largestStep,
  peakOf,
  sine,
  steady,
} from './sounds.fixture.ts';
import { MAX_VOICES } from './voices.ts';

const at = (frame: number) => Math.round(frame * US_PER_FRAME);
const NO_CLICK = 0.01;

function play(bank: SoundBank, background: SoundCue[] = [], volumes = DEFAULT_VOLUMES) {
  const keys = new KeysoundQueue();
  const track = new SongTrack(bank, packBackground(background), keys);
  const mixer = new Mixer(volumes);
  mixer.add(track);

  const mixed: number[] = [];
  /** Mixes on, and gives everything so far without the limiter's delay. */
  function mix(frames: number, blockFrames = 128) {
    const block = new Float32Array(blockFrames * CHANNELS);
    for (let done = 0; done < frames; done += blockFrames) {
      mixer.mix(block);
      mixed.push(...block);
    }
    const output = Float32Array.from(mixed.slice(LIMITER_DELAY_FRAMES * CHANNELS));
    return { left: channelOf(output, 0), right: channelOf(output, 1) };
  }
  return { keys, track, mixer, mix };
}

describe('timing', () => {
  it('starts background and queued sounds on their sample, mono on both sides', () => {
    const bank = bankOf([steady(0.5, 3)], [steady(0.25, 2), steady(-0.25, 2)]);
    const { keys, mix } = play(bank, [{ timeUs: at(127), sound: 0 }]);
    keys.play(0, 1, at(301));

    const { left, right } = mix(512);
    expect([...left.keys()].filter((frame) => left[frame] !== 0)).toEqual([
      127, 128, 129, 301, 302,
    ]);
    expect([left[127], right[127], left[301], right[301]]).toEqual([0.5, 0.5, 0.25, -0.25]);
  });

  it('starts a live press in the next block from its beginning, ahead of queued notes', () => {
    const { keys, mix } = play(bankOf([Float32Array.of(0.5, 0.1)], [steady(0.1, 1)]));
    keys.play(1, 1, at(5000));
    mix(256);
    keys.play(0, 0, at(10));

    expect(mix(128).left.indexOf(0.5)).toBe(256);
  });

  it('gives the same samples whatever the block size', () => {
    const bank = bankOf([sine(440, 900)], [sine(90, 400), sine(700, 400)], [steady(0.9, 50)]);
    const cue = fc.record({ timeUs: fc.nat(at(1500)), sound: fc.nat(2) });

    fc.assert(
      fc.property(fc.array(cue, { maxLength: 30 }), (cues) => {
        cues.sort((a, b) => a.timeUs - b.timeUs);
        const [small, large] = [32, 1024].map((size) => play(bank, cues).mix(2048, size).left);
        expect(largestDifference(small, large)).toBeLessThan(1e-5);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  it('resumes a long sound in place after moving on unheard, rising from silence', () => {
    const tone = sine(100, 9000);
    const { track, mix } = play(bankOf([tone]), [{ timeUs: at(1000), sound: 0 }]);
    track.moveTo(4000);

    const { left } = mix(1024);
    expect(largestDifference(left.subarray(128), tone.subarray(3128))).toBeLessThan(1e-4);
    expect(Math.abs(left[0])).toBeLessThan(NO_CLICK);
  });
});

describe('voices', () => {
  it('cuts a sound that the same player retriggers, and lets two players overlap', () => {
    const { keys, mix } = play(bankOf([steady(0.2, 5000)]), [{ timeUs: 0, sound: 0 }]);
    keys.play(0, 0, at(500));
    keys.play(1, 0, at(1000));

    const { left } = mix(2048);
    expect(left[900]).toBeCloseTo(0.2);
    expect(left[1500]).toBeCloseTo(0.4);
  });

  it.each(['stop', 'play'] as const)('fades a voice that `%s` cuts at its crest', (action) => {
    const { keys, mix } = play(bankOf([sine(50, 9000)]));
    keys.play(0, 0, 0);
    keys[action](0, 0, at(240));

    const { left } = mix(1024);
    expect(left[240]).toBeCloseTo(0.5);
    expect(largestStep(left)).toBeLessThan(NO_CLICK);
    expect(left[480]).toBeCloseTo(action === 'stop' ? 0 : 0.5);
  });

  it('steals the voice nearest to its end, without a click', () => {
    const quiet = Array.from({ length: MAX_VOICES }, () => [steady(0.001, 9000)]);
    const { keys, mix } = play(bankOf([steady(0.5, 3000)], ...quiet));
    for (let sound = 0; sound < MAX_VOICES; sound++) keys.play(0, sound, 0);
    keys.play(0, MAX_VOICES, at(500));

    const { left } = mix(1024);
    expect(left[400]).toBeCloseTo(0.5 + 0.001 * (MAX_VOICES - 1), 4);
    expect(left[900]).toBeCloseTo(0.001 * MAX_VOICES, 4);
    expect(largestStep(left)).toBeLessThan(NO_CLICK);
  });

  it('takes more triggers than it has slots, and ignores unknown sounds', () => {
    const { keys, mix } = play(bankOf([steady(0.001, 9000)]));
    for (let player = 0; player < 2000; player++) keys.play(player, 0, at(player >> 4));
    keys.play(0, 7, 0);

    expect(mix(1024).left[900]).toBeCloseTo(0.001 * MAX_VOICES, 4);
  });
});

describe('slices', () => {
  const tone = sine(50, 3000);
  const store = createSampleStore();
  const file = storeSound(store, [tone]);
  const bank = createSoundBank(store, [
    { file, startUs: 0, endUs: at(240) },
    { file, startUs: at(240), endUs: at(1200) },
    { file, startUs: at(1200), endUs: null },
    { file, startUs: at(5000), endUs: null },
  ]);

  it('add up to the file when played in a row', () => {
    const cues = [0, 240, 1200, 1300].map((frame, sound) => ({ timeUs: at(frame), sound }));
    expect(largestDifference(tone, play(bank, cues).mix(3200).left)).toBeLessThan(1e-4);
  });

  it('begin and end without a click when played alone', () => {
    const { left } = play(bank, [{ timeUs: at(100), sound: 1 }]).mix(2048);
    expect(peakOf(left)).toBeCloseTo(0.5);
    expect(largestStep(left)).toBeLessThan(NO_CLICK);
    expect(peakOf(left.subarray(1130))).toBe(0);
  });
});

describe('levels', () => {
  it('stays under -0.1 dBFS however much sounds at once, by gain and not by clipping', () => {
    const { keys, mix } = play(bankOf([sine(200, 20_000, 1)]));
    for (let player = 0; player < 40; player++) keys.play(player, 0, at(100));

    const { left } = mix(10_000);
    expect(peakOf(left)).toBeLessThan(10 ** (-0.1 / 20));
    const clean = sine(200, 20_000, peakOf(left));
    expect(largestDifference(left.subarray(1100), clean.subarray(1000))).toBeLessThan(0.01);
  });

  it('comes back to full level after a peak', () => {
    const bank = bankOf([steady(0.5, 48_000)], [steady(3, 10)]);
    const { left } = play(
      bank,
      [0, 1].map((sound) => ({ timeUs: at(sound * 500), sound })),
    ).mix(48_000);
    expect(left[600]).toBeLessThan(0.15);
    expect(left[47_000]).toBeCloseTo(0.5, 3);
  });

  it('has a volume for keys and one for the background, and glides to a new master volume', () => {
    const bank = bankOf([steady(0.4, 9000)], [steady(0.4, 9000)]);
    const volumes = { ...DEFAULT_VOLUMES, background: 50 };
    const { keys, mixer, mix } = play(bank, [{ timeUs: 0, sound: 0 }], volumes);
    keys.play(0, 1, 0);
    mix(512);
    mixer.setVolumes({ ...volumes, master: 0 });

    const { left } = mix(512);
    expect([left[100], left[900]]).toEqual([expect.closeTo(0.5), 0]);
    expect(largestStep(left)).toBeLessThan(NO_CLICK);
  });

  it('fades a song out, and then lets go of it', () => {
    const { track, mixer, mix } = play(bankOf([steady(0.5, 9000)]), [{ timeUs: 0, sound: 0 }]);
    mix(128);
    track.fadeOut(at(2560));

    expect(mix(1408).left[128 + 1280]).toBeCloseTo(0.25);
    expect(mixer.isIdle).toBe(false);
    expect(mix(1408).left.at(-1)).toBe(0);
    expect(mixer.isIdle).toBe(true);
  });

  it('plays the left speaker test on the left alone', () => {
    const { mixer, mix } = play(bankOf());
    mixer.cue('test-left');

    const { left, right } = mix(1024);
    expect(peakOf(left)).toBeGreaterThan(0.2);
    expect(peakOf(right)).toBe(0);
  });
});
