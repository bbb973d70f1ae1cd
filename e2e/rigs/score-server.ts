import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { replayOf, submissionOf } from '../../app/net/scores/submission.fixture.ts';
import { BUILD_FOLDER, CHECKOUT } from '../../main/launcher/checkout.ts';
import { ensureElectron } from '../../main/launcher/electron-runtime.ts';
import { runOnElectron } from './on-electron.ts';

const CLI = join(CHECKOUT, BUILD_FOLDER, 'cli.js');

/** The real `vblank serve`, on loopback. */
export class ServerRig {
  readonly dataFolder: string;
  readonly #moreArgs: string[];
  url = '';
  token = '';
  #child: ChildProcess | undefined;
  #scoreCount = 0;

  constructor(dataFolder: string, ...moreArgs: string[]) {
    this.#moreArgs = moreArgs;
    this.dataFolder = dataFolder;
  }

  get settings() {
    return { serverUrl: this.url, serverToken: this.token };
  }

  /** It comes back on the port that it had. */
  async start() {
    const port = this.url ? new URL(this.url).port : '0';
    const args = [
      'serve',
      '--json',
      '--port',
      port,
      '--data-dir',
      this.dataFolder,
      ...this.#moreArgs,
    ];
    const child = spawn(await ensureElectron(), [CLI, ...args], {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.#child = child;

    for await (const line of createInterface(child.stdout)) {
      const { token, url } = JSON.parse(line);
      if (token) this.token = token;
      if (url) return Object.assign(this, { url });
    }
    throw new Error('The score server did not start');
  }

  /** Runs another command on its data, and gives the one line of JSON that that prints. */
  run(...args: string[]) {
    return runOnElectron(CLI, ...args, '--json', '--data-dir', this.dataFolder, ...this.#moreArgs);
  }

  /** Gives its exit code. */
  async stop(signal: NodeJS.Signals = 'SIGKILL') {
    const child = this.#child!;
    if (child.kill(signal)) await once(child, 'exit');
    return child.exitCode;
  }

  async read(path: string) {
    return (await fetch(`${this.url}/v1/${path}`)).json();
  }

  /** Gives the status. As a cabinet does, it tries again if it has been too fast. */
  async put(path: string, body: string | Uint8Array, token = this.token): Promise<number> {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(`${this.url}/v1/${path}`, { method: 'PUT', body, headers });
    await response.arrayBuffer();
    return response.status === 429 ? this.put(path, body, token) : response.status;
  }

  async submit(song, hits: number, name: string, event: string | null = null) {
    const submission = submissionOf(replayOf(song, hits), name, event);
    const send = () => this.put(`scores/${this.#scoreCount}`, JSON.stringify(submission));
    this.#scoreCount++;
    const status = await send();
    if (status !== 409) return status;
    await this.put(`charts/${song.sha256}?format=bms`, song.text);
    return send();
  }
}
