import type { SoundId } from '../../app/rules/chart/chart.ts';
import type { CueName } from '../../app/devices/sound/output.ts';
import { frameAt, SAMPLE_RATE } from './stream/frames.ts';
import { createSampleStore, storeSound } from './sample-store.ts';
import { createSoundBank, type SoundBank } from './sound-bank.ts';

/** A run of bell-like notes. */
interface Chime {
  /** Semitones from A at 440 Hz. */
  readonly pitches: readonly number[];
  readonly stepMs: number;
  readonly ringMs: number;
  readonly level: number;
  readonly only?: 'left' | 'right';
}

const CHIMES: Record<CueName, Chime> = {
  move: { pitches: [19], stepMs: 0, ringMs: 70, level: 0.16 },
  change: { pitches: [15, 22], stepMs: 35, ringMs: 90, level: 0.14 },
  confirm: { pitches: [10, 15, 22], stepMs: 55, ringMs: 320, level: 0.18 },
  back: { pitches: [10, 3], stepMs: 65, ringMs: 180, level: 0.18 },
  coin: { pitches: [22, 27, 34], stepMs: 60, ringMs: 600, level: 0.2 },
  clear: { pitches: [3, 7, 10, 15, 19, 22, 27], stepMs: 75, ringMs: 900, level: 0.16 },
  fail: { pitches: [-2, -6, -9, -14], stepMs: 170, ringMs: 700, level: 0.22 },
  'test-left': { pitches: [0], stepMs: 0, ringMs: 900, level: 0.4, only: 'left' },
  'test-right': { pitches: [12], stepMs: 0, ringMs: 900, level: 0.4, only: 'right' },
  'test-scale': { pitches: [3, 5, 7, 8, 10, 12, 14, 15], stepMs: 200, ringMs: 400, level: 0.35 },
};

const CUE_NAMES = Object.keys(CHIMES);
const CONCERT_A_HZ = 440;
const ATTACK_FRAMES = frameAt(1500);
const OVERTONE_LEVEL = 0.3;

export function cueSound(name: CueName): SoundId {
  return CUE_NAMES.indexOf(name);
}

export function synthesizeCues(): SoundBank {
  const store = createSampleStore();
  const files = Object.values(CHIMES).map((chime) => storeSound(store, synthesize(chime)));
  return createSoundBank(
    store,
    files.map((file) => ({ file, startUs: 0, endUs: null })),
  );
}

function synthesize({ pitches, stepMs, ringMs, level, only }: Chime): Float32Array[] {
  const stepFrames = frameAt(stepMs * 1000);
  const ringFrames = frameAt(ringMs * 1000);
  const sound = new Float32Array((pitches.length - 1) * stepFrames + ringFrames);

  pitches.forEach((pitch, step) => {
    const start = step * stepFrames;
    addBell(sound.subarray(start, start + ringFrames), CONCERT_A_HZ * 2 ** (pitch / 12), level);
  });

  if (only === undefined) return [sound];
  const silence = new Float32Array(sound.length);
  return only === 'left' ? [sound, silence] : [silence, sound];
}

function addBell(ring: Float32Array, hz: number, level: number): void {
  for (let frame = 0; frame < ring.length; frame++) {
    const phase = (2 * Math.PI * hz * frame) / SAMPLE_RATE;
    const attack = Math.min(1, frame / ATTACK_FRAMES);
    const decay = (1 - frame / ring.length) ** 3;
    const wave = Math.sin(phase) + OVERTONE_LEVEL * decay * Math.sin(2 * phase);
    ring[frame]! += level * attack * decay * wave;
  }
}
