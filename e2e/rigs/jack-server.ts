import { execFile, execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { ensureSystemPackages } from '../../main/launcher/system-packages.ts';
import { SAMPLE_RATE } from '../../native-io/audio/stream/frames.ts';
import { HelperProcess } from './helper-process.ts';

const run = promisify(execFile);
const WAV_HEADER_BYTES = 44;

/** A JACK server of our own on the dummy driver, with the system's PortAudio, which can reach it. */
export class JackServer {
  readonly env: Record<string, string>;
  readonly library: string;
  readonly #folder: string;
  readonly #server: HelperProcess;

  static async start(folder: string) {
    ensureSystemPackages(['jackd2', 'libportaudio2'], { trySudo: true });
    const env = { JACK_DEFAULT_SERVER: basename(folder), JACK_NO_START_SERVER: '1' };
    const command = `jackd --no-realtime -d dummy --rate ${SAMPLE_RATE} --period 512`;
    const server = await HelperProcess.start('sh', ['-c', `echo started; exec ${command}`], env);

    await run('jack_wait', ['--wait', '--timeout', '15'], { env: { ...process.env, ...env } });
    return new JackServer(folder, env, server);
  }

  private constructor(folder: string, env: Record<string, string>, server: HelperProcess) {
    const files = execFileSync('dpkg', ['--listfiles', 'libportaudio2'], { encoding: 'utf8' });
    this.library = files.split('\n').find((file) => file.endsWith('/libportaudio.so.2'))!;
    this.env = env;
    this.#folder = folder;
    this.#server = server;
  }

  /** The loudest sample, from 0 to 1, that PortAudio's left port gives in the next second. */
  async peak() {
    const file = join(this.#folder, 'jack.wav');
    await run('jack_rec', ['-f', file, '-d', '1', '-b', '16', 'PortAudio:out_0'], {
      env: { ...process.env, ...this.env },
    });
    const { buffer } = new Uint8Array((await readFile(file)).subarray(WAV_HEADER_BYTES));
    return new Int16Array(buffer).reduce((peak, sample) => Math.max(peak, sample), 0) / 2 ** 15;
  }

  stop() {
    return this.#server.stop();
  }
}
