import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { SAMPLE_RATE } from '../../native-io/audio/stream/frames.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';
import type { HelperProcess } from './helper-process.ts';
import { Recording, type Arrival } from './recording.ts';
import { startSoundServer, type SoundServerName } from './sound-servers.ts';

const run = promisify(execFile);

const START_TIMEOUT_MS = 15_000;
const SINK = 'cabinet';
const SAMPLE_BYTES = Float32Array.BYTES_PER_ELEMENT;
/** On PipeWire the recorder would otherwise set the device's period, and get its sound 5 ms late. */
const PROMPT_RECORDING = ['pulse.min.frag=48/48000', 'pulse.min.quantum=1024/48000'].map(
  (property) => `--property=${property}`,
);

export interface CardOptions {
  readonly server?: SoundServerName;
  readonly isRealTime?: boolean;
  readonly rate?: number;
  readonly channels?: number;
}

/** A sound server of our own, with a device whose sound is recorded. It is ALSA's default too. */
export class SoundCard {
  /** Add this to the environment of a process that should play on the card. */
  readonly env: Record<string, string>;
  readonly #folder: string;
  readonly #options: Required<CardOptions>;
  #servers: HelperProcess[] = [];

  static async start({
    server = 'pulseaudio',
    isRealTime = false,
    rate = SAMPLE_RATE,
    channels = 2,
  }: CardOptions = {}) {
    const folder = await mkdtemp(join(tmpdir(), 'vblank-sound-'));
    const card = new SoundCard(folder, { server, isRealTime, rate, channels });
    await writeFile(
      card.env.ALSA_CONFIG_PATH,
      'pcm.!default { type pulse }\nctl.!default { type pulse }\n',
    );
    await writeFile(card.env.PULSE_CLIENTCONFIG, 'autospawn = no\n');
    await card.plug();
    return card;
  }

  private constructor(folder: string, options: Required<CardOptions>) {
    this.#options = options;
    this.#folder = folder;
    this.env = {
      PULSE_SERVER: `unix:${join(folder, 'pulse/native')}`,
      PULSE_CLIENTCONFIG: join(folder, 'client.conf'),
      PULSE_COOKIE: join(folder, 'cookie'),
      ALSA_CONFIG_PATH: join(folder, 'asound.conf'),
    };
  }

  /** Resolves once samples are arriving. Unplugging the card ends the recording. */
  async record(sink = SINK) {
    const parec = spawn(
      'parec',
      [
        ...[`--device=${sink}.monitor`, '--latency-msec=1', ...PROMPT_RECORDING],
        ...['--format=float32le', `--rate=${SAMPLE_RATE}`, '--channels=1'],
      ],
      { env: { ...process.env, ...this.env }, stdio: ['ignore', 'pipe', 'ignore'] },
    );
    const recorder = new Recorder(parec);
    await recorder.until(monotonicClock());
    return recorder;
  }

  async plug() {
    if (this.#servers.length > 0) return;
    const { server, isRealTime } = this.#options;
    this.#servers = await startSoundServer(server, this.#folder, this.env);

    // A server prints nothing when it is ready, so it has to be asked.
    await expect(() => this.#pactl('info')).toPass({ intervals: [50], timeout: START_TIMEOUT_MS });
    await this.addDevice(SINK);
    await this.makeDefault(SINK);

    // Only now, since PulseAudio gives up a priority that it was started with.
    for (const { pid } of isRealTime ? this.#servers : []) {
      await run('chrt', ['--all-tasks', '--rr', '--pid', '9', String(pid)]);
    }
  }

  async addDevice(name: string) {
    const { rate, channels } = this.#options;
    await this.#pactl(
      ...['load-module', 'module-null-sink', `sink_name=${name}`, `rate=${rate}`],
      ...[`channels=${channels}`, 'format=float32le', 'norewinds=1'],
      `sink_properties=device.description=${name}`,
    );
  }

  async makeDefault(name: string) {
    await expect(async () => {
      await this.#pactl('set-default-sink', name);
      expect((await this.#pactl('get-default-sink')).stdout.trim()).toBe(name);
    }).toPass({ intervals: [50], timeout: START_TIMEOUT_MS });
  }

  /** Stops the server for so long, as a busy machine does. */
  async stall(durationMs: number) {
    const pids = this.#servers.map(({ pid }) => pid);
    for (const pid of pids) process.kill(pid, 'SIGSTOP');
    await sleep(durationMs);
    for (const pid of pids) process.kill(pid, 'SIGCONT');
  }

  async unplug() {
    for (const server of this.#servers.splice(0).reverse()) await server.stop();
  }

  async close() {
    await this.unplug();
    await rm(this.#folder, { recursive: true, force: true });
  }

  #pactl(...args: string[]) {
    return run('pactl', args, { env: { ...process.env, ...this.env } });
  }
}

/** Notes when each piece arrives, so the process that owns it should not block for long. */
export class Recorder {
  readonly #parec: ChildProcess;
  readonly #closed: Promise<unknown>;
  readonly #pieces: Buffer[] = [];
  readonly #arrivals: Arrival[] = [];

  constructor(parec: ChildProcess) {
    this.#parec = parec;
    this.#closed = once(parec, 'close');

    let bytes = 0;
    parec.stdout!.on('data', (piece: Buffer) => {
      bytes += piece.length;
      this.#pieces.push(piece);
      this.#arrivals.push({ samples: Math.floor(bytes / SAMPLE_BYTES), timeUs: monotonicClock() });
    });
  }

  /** Resolves once the recording reaches this monotonic time. */
  until(timeUs: number) {
    return new Promise<void>((resolve, reject) => {
      const check = () => {
        if (monotonicClock() < timeUs) return;
        this.#parec.stdout!.off('data', check);
        resolve();
      };
      this.#parec.stdout!.on('data', check);
      this.#closed.then(() => reject(new Error('The recording has ended')), reject);
    });
  }

  async stop() {
    this.#parec.kill();
    await this.#closed;

    const bytes = new Uint8Array(Buffer.concat(this.#pieces));
    const samples = new Float32Array(bytes.buffer, 0, Math.floor(bytes.length / SAMPLE_BYTES));
    return new Recording(samples, this.#arrivals);
  }
}
