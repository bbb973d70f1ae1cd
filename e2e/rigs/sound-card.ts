import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { SAMPLE_RATE } from '../../native-io/audio/frames.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';
import { HelperProcess } from './helper-process.ts';
import { Recording, type Arrival } from './recording.ts';

const run = promisify(execFile);

const START_TIMEOUT_MS = 15_000;
const SINK = 'cabinet';
const SAMPLE_BYTES = Float32Array.BYTES_PER_ELEMENT;

/** A PulseAudio of our own. To PortAudio it is ALSA's default device, and what it plays is recorded. */
export class SoundCard {
  /** Add this to the environment of a process that should play on the card. */
  readonly env: Record<string, string>;
  readonly #folder: string;
  readonly #isRealTime: boolean;
  #server: HelperProcess | null = null;

  static async start({ isRealTime = false } = {}) {
    const card = new SoundCard(await mkdtemp(join(tmpdir(), 'vblank-sound-')), isRealTime);
    await writeFile(
      card.env.ALSA_CONFIG_PATH,
      'pcm.!default { type pulse }\nctl.!default { type pulse }\n',
    );
    await writeFile(card.env.PULSE_CLIENTCONFIG, 'autospawn = no\n');
    await card.plug();
    return card;
  }

  private constructor(folder: string, isRealTime: boolean) {
    this.#isRealTime = isRealTime;
    this.#folder = folder;
    this.env = {
      PULSE_SERVER: `unix:${join(folder, 'native')}`,
      PULSE_CLIENTCONFIG: join(folder, 'client.conf'),
      PULSE_COOKIE: join(folder, 'cookie'),
      ALSA_CONFIG_PATH: join(folder, 'asound.conf'),
    };
  }

  /** Resolves once samples are arriving. Unplugging the card ends the recording. */
  async record() {
    const parec = spawn(
      'parec',
      [
        ...[`--device=${SINK}.monitor`, '--latency-msec=1'],
        ...['--format=float32le', `--rate=${SAMPLE_RATE}`, '--channels=1'],
      ],
      { env: { ...process.env, ...this.env }, stdio: ['ignore', 'pipe', 'ignore'] },
    );
    const recorder = new Recorder(parec);
    await recorder.until(monotonicClock());
    return recorder;
  }

  async plug() {
    const folder = this.#folder;
    const args = [
      ...['-n', '--daemonize=no', '--exit-idle-time=-1', '--use-pid-file=no'],
      // As root it would take real-time priority, and flatter every measurement.
      ...['--realtime=no', '--high-priority=no'],
      ...[
        '-L',
        `module-null-sink sink_name=${SINK} rate=${SAMPLE_RATE} format=float32le norewinds=1`,
      ],
      ...['-L', `module-native-protocol-unix auth-anonymous=1 socket=${join(folder, 'native')}`],
    ];
    const env = { ...this.env, HOME: folder, XDG_CONFIG_HOME: folder, XDG_RUNTIME_DIR: folder };

    // PulseAudio prints nothing when it is ready, so it has to be asked.
    const script = 'echo $$; exec pulseaudio "$@"';
    this.#server ??= await HelperProcess.start('sh', ['-c', script, 'sh', ...args], env);
    const answers = () => run('pactl', ['info'], { env: { ...process.env, ...env } });
    await expect(answers).toPass({ intervals: [50], timeout: START_TIMEOUT_MS });

    // Only now, since it gives up a priority that it was started with.
    const pid = this.#server.firstLine;
    if (this.#isRealTime) await run('chrt', ['--all-tasks', '--rr', '--pid', '9', pid]);
  }

  async unplug() {
    await this.#server?.stop();
    this.#server = null;
  }

  async close() {
    await this.unplug();
    await rm(this.#folder, { recursive: true, force: true });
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
