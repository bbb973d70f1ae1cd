import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../app/random.ts';
import {
  DEFAULT_OUTPUT,
  DEFAULT_VOLUMES,
  DRIVERS,
  type OutputChoice,
} from '../../app/devices/sound/output.ts';
import { FIRST_FRAMES } from '../../app/devices/sound/tuning.ts';
import { AudioEngine } from './audio-engine.ts';
import { AudioHealth } from './audio-health.ts';
import type { AudioReport } from './audio-messages.ts';
import { CHANNELS, US_PER_FRAME } from './stream/frames.ts';
import { KeysoundQueue } from './keysound-queue.ts';
import { SongClock } from './song-clock.ts';
import { packBackground } from './song-track.ts';
import { bankOf, steady } from './sounds.fixture.ts';
import { WriteTimeline } from './stream/write-timeline.ts';

const SECOND = 1_000_000;
const LATENCY_US = 12_000;
const BEAT_US = SECOND / 2;
const CLICK = 0.5;

/** The engine on a simulated device, whose writes complete in late bursts of four. */
class Rig {
  nowUs = 7 * SECOND;
  devices = ['Speakers'];
  readonly health = new AudioHealth();
  readonly reports: AudioReport[] = [];
  readonly clock = new SongClock();
  /** The song time, by the song clock, at which each click was heard. */
  readonly clicksUs: number[] = [];
  loudest = 0;
  directRefusal: string | null = null;
  readonly engine: AudioEngine;

  readonly #usPerFrame: number;
  readonly #random = seededRandom(1);
  #deviceUs = 0;
  #timeline = new WriteTimeline();

  constructor({ ppm = 0, output = DEFAULT_OUTPUT } = {}) {
    this.#usPerFrame = US_PER_FRAME * (1 + ppm / 1e6);
    const backend = (driver: string) => ({
      open: async (choice: OutputChoice, framesFor) => this.#open(choice, driver, framesFor),
      listOutputs: async () => this.devices.map((name) => ({ hostApi: 'Test', name })),
      close: async () => {},
    });
    this.engine = new AudioEngine(
      { output, tunings: [], volumes: DEFAULT_VOLUMES, health: this.health.buffer },
      {
        backends: Object.fromEntries(DRIVERS.map((driver) => [driver, backend(driver)])),
        clock: () => this.nowUs,
        sleep: async (ms) => void (this.nowUs += ms * 1000),
        report: (report) => this.reports.push(report),
      },
    );
  }

  get statuses() {
    return this.reports.flatMap((report) => (report.type === 'status' ? [report.status] : []));
  }

  /** How far each click was heard from its beat. */
  get errorsUs() {
    return this.clicksUs.map((timeUs) => Math.abs(timeUs - BEAT_US * Math.round(timeUs / BEAT_US)));
  }

  startClickTrack({ isPreview = false } = {}) {
    const cues = Array.from({ length: 200 }, (_, beat) => ({ timeUs: beat * BEAT_US, sound: 0 }));
    this.clock.setOriginUs(this.nowUs + SECOND);
    this.engine.handle({
      type: 'start-song',
      song: {
        bank: bankOf([steady(CLICK, 1)]),
        background: packBackground(cues),
        isPreview,
        clock: this.clock.buffer,
        keysounds: new KeysoundQueue().buffer,
      },
    });
    return this.clock.originUs();
  }

  /** As a sound server does when headphones are plugged in. */
  move() {
    this.#timeline = new WriteTimeline();
  }

  underrun(durationUs: number) {
    this.#deviceUs += durationUs;
  }

  /** Gives the largest change that one step made to the origin. */
  async run(durationUs: number) {
    let largestStepUs = 0;
    for (const endUs = this.nowUs + durationUs; this.nowUs < endUs;) {
      const beforeUs = this.clock.originUs();
      await this.engine.step();
      largestStepUs = Math.max(largestStepUs, Math.abs(this.clock.originUs() - beforeUs));
    }
    return largestStepUs;
  }

  #open(choice: OutputChoice, driver: string, framesFor) {
    if (driver === 'direct' && this.directRefusal) throw new Error(this.directRefusal);
    const name = this.devices.find((each) => each === choice.device) ?? this.devices[0];
    if (name === undefined) throw new Error('No device');
    this.move();
    const timelineNow = () => this.#timeline;
    let writes = 0;
    this.#deviceUs = this.nowUs;

    const device = { hostApi: 'Test', name };

    return {
      device,
      bufferFrames: framesFor(device) ?? FIRST_FRAMES,
      get timeline() {
        return timelineNow();
      },
      latencyUs: LATENCY_US,
      marginUs: LATENCY_US,
      isOutdated: () => choice.device === null && name !== this.devices[0],
      close: async () => {},
      write: (block: Float32Array) => {
        if (!this.devices.includes(name)) throw new Error('No device');
        this.#hear(block);

        const frames = block.length / CHANNELS;
        this.#deviceUs += frames * this.#usPerFrame;
        if (writes++ % 4 === 0) {
          this.nowUs = this.#deviceUs + 3 * frames * this.#usPerFrame + 3000 * this.#random() ** 3;
        }
        this.nowUs = Math.max(this.nowUs, this.#deviceUs);
        const ranDry = this.#timeline.noteWrite(frames, this.nowUs);
        return driver === 'naudiodon' ? Promise.resolve(ranDry) : ranDry;
      },
    };
  }

  #hear(block: Float32Array) {
    this.loudest = Math.max(this.loudest, ...block);
    const frame = block.indexOf(CLICK) / CHANNELS;
    const heardUs = this.#deviceUs + LATENCY_US + frame * this.#usPerFrame;
    if (frame >= 0) this.clicksUs.push(heardUs - this.clock.originUs());
  }
}

it('is silent while a moved stream settles, and then tells of it as a new one', async () => {
  const rig = new Rig();
  rig.startClickTrack();
  while (rig.clicksUs.length === 0) await rig.engine.step();

  rig.move();
  await rig.run(BEAT_US / 1.25);
  expect([rig.clicksUs.length, rig.statuses.length]).toEqual([1, 2]);
});

describe('the song clock', () => {
  it.each([-300, 300])('follows a device that is off by %d ppm, smoothly', async (ppm) => {
    const rig = new Rig({ ppm });
    const firstOriginUs = rig.startClickTrack();

    expect(await rig.run(30.2 * SECOND)).toBeLessThan(20);
    expect(rig.clicksUs).toHaveLength(59);
    expect(Math.max(...rig.errorsUs)).toBeLessThan(300);
    expect((rig.clock.originUs() - firstOriginUs) / 30 / ppm).toBeCloseTo(1, 1);
    expect(rig.health.read().underruns).toBe(0);
  });

  it.each([
    { underrunUs: 15_000, movesUs: 15_000 },
    { underrunUs: 200_000, movesUs: 0 },
  ])('moves by $movesUs µs after an underrun of $underrunUs', async ({ underrunUs, movesUs }) => {
    const rig = new Rig();
    const firstOriginUs = rig.startClickTrack();
    await rig.run(2 * SECOND);
    rig.underrun(underrunUs);

    expect(await rig.run(SECOND)).toBeLessThan(150);
    await rig.run(2 * SECOND);
    expect(Math.max(...rig.errorsUs.slice(-3))).toBeLessThan(300);
    expect(Math.abs(rig.clock.originUs() - firstOriginUs - movesUs)).toBeLessThan(2000);
    expect(rig.health.read().underruns).toBe(1);
  });
});

describe('the device', () => {
  it.each(DRIVERS)('may go and return under %s, and the song is in time', async (driver) => {
    const rig = new Rig({ output: { ...DEFAULT_OUTPUT, driver } });
    rig.startClickTrack();
    await rig.run(2.2 * SECOND);

    rig.devices = [];
    expect(await rig.run(5 * SECOND)).toBeLessThan(20);
    rig.devices = ['Speakers'];
    await rig.run(2 * SECOND);

    expect(rig.statuses.map(({ state }) => state)).toEqual(['playing', 'silent', 'playing']);
    expect(rig.clicksUs.map((timeUs) => Math.floor(timeUs / BEAT_US + 0.5))).toEqual([
      0, 1, 2, 13, 14, 15, 16,
    ]);
    expect(Math.max(...rig.errorsUs)).toBeLessThan(300);
  });

  it('does not save up menu sounds while it is absent', async () => {
    const rig = new Rig();
    rig.devices = [];
    rig.engine.handle({ type: 'cue', name: 'test-scale' });
    await rig.run(SECOND);
    rig.devices = ['Speakers'];
    await rig.run(SECOND);
    expect(rig.loudest).toBe(0);

    rig.engine.handle({ type: 'cue', name: 'move' });
    await rig.run(SECOND / 10);
    expect(rig.loudest).toBeGreaterThan(0.1);
  });

  it('is stood in for by the default until the chosen one appears', async () => {
    const rig = new Rig({ output: { ...DEFAULT_OUTPUT, device: 'DAC' } });
    await rig.run(SECOND);
    rig.devices.push('DAC');
    await rig.run(4 * SECOND);

    expect(rig.statuses).toMatchObject([
      { device: 'Speakers', fallback: 'The chosen output is not there' },
      { device: 'DAC', fallback: null },
    ]);
  });

  it('is stood in for by naudiodon while it refuses, and tried again between songs', async () => {
    const rig = new Rig({ output: { ...DEFAULT_OUTPUT, driver: 'direct', bufferFrames: 64 } });
    rig.directRefusal = 'Device unavailable';
    rig.startClickTrack();
    await rig.run(SECOND);
    rig.directRefusal = null;
    await rig.run(31 * SECOND);
    const fallback = 'The chosen output does not open: Device unavailable';
    expect(rig.statuses).toMatchObject([{ driver: 'naudiodon', bufferFrames: 128, fallback }]);

    rig.engine.handle({ type: 'stop-song', fadeMs: 0 });
    await rig.run(SECOND);
    expect(rig.statuses[1]).toMatchObject({ driver: 'direct', bufferFrames: 64, fallback: null });
  });

  it('is reopened for another buffer size', async () => {
    const direct = { ...DEFAULT_OUTPUT, driver: 'direct' } as const;
    const rig = new Rig({ output: direct });
    await rig.run(SECOND);
    rig.engine.handle({ type: 'set-output', choice: { ...direct, bufferFrames: 256 } });
    await rig.run(SECOND);
    expect(rig.statuses).toMatchObject([{ bufferFrames: 128 }, { bufferFrames: 256 }]);
  });

  it("follows the system's default during a preview, and after a song but not in it", async () => {
    const rig = new Rig();
    rig.startClickTrack({ isPreview: true });
    await rig.run(SECOND);
    rig.devices.unshift('Headphones');
    await rig.run(SECOND);
    expect(rig.statuses.at(-1)).toMatchObject({ device: 'Headphones', fallback: null });

    rig.startClickTrack();
    rig.devices.unshift('HDMI');
    await rig.run(5 * SECOND);
    expect(rig.statuses).toHaveLength(2);
    rig.engine.handle({ type: 'stop-song', fadeMs: 0 });
    await rig.run(SECOND);
    expect(rig.statuses.at(-1)).toMatchObject({ device: 'HDMI', fallback: null });
  });

  it('takes a tuned size only in silence, and only if it is its own', async () => {
    const rig = new Rig();
    const tunings = [
      { hostApi: 'Test', name: 'Headphones', frames: 512 },
      { hostApi: 'Test', name: 'Speakers', frames: 96 },
    ];
    rig.startClickTrack({ isPreview: true });
    await rig.run(SECOND);
    rig.engine.handle({ type: 'set-tunings', tunings });
    await rig.run(3 * SECOND);
    expect(rig.statuses).toMatchObject([{ bufferFrames: 128 }]);

    rig.engine.handle({ type: 'stop-song', fadeMs: 0 });
    await rig.run(SECOND);
    expect(rig.statuses).toMatchObject([{ bufferFrames: 128 }, { bufferFrames: 96 }]);
  });
});

it.each([[['Speakers']], [[]]])(
  'lets go of a stopped song, with the devices %j',
  async (devices) => {
    const rig = new Rig();
    rig.devices = devices;
    rig.startClickTrack();
    await rig.run(SECOND);
    expect(rig.reports).not.toContainEqual({ type: 'songs-released' });

    rig.engine.handle({ type: 'stop-song', fadeMs: 300 });
    await rig.run(2 * SECOND);
    expect(rig.reports.at(-1)).toEqual({ type: 'songs-released' });
  },
);

it('lets go of songs that follow each other with no silence between them', async () => {
  const rig = new Rig();
  for (let song = 0; song < 7; song++) {
    rig.startClickTrack();
    await rig.run(SECOND / 10);
  }
  expect(rig.reports.filter(({ type }) => type === 'songs-released')).toHaveLength(3);
});
