import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** A program that a rig keeps running, and that prints a line once it is ready. */
export class HelperProcess {
  readonly firstLine: string;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #exited: Promise<unknown>;

  static async start(program: string, args: string[], env: Record<string, string> = {}) {
    const child = spawn(program, args, { env: { ...process.env, ...env } });
    let errors = '';
    child.stderr.on('data', (text) => (errors += text));

    const exited = once(child, 'exit');
    const [firstLine] = await Promise.race([
      once(createInterface(child.stdout), 'line'),
      exited.then(() => Promise.reject(new Error(`${program} did not start: ${errors}`))),
    ]);
    return new HelperProcess(child, exited, firstLine);
  }

  /** For a program that prints nothing, and has to be asked whether it is ready. */
  static startQuiet(command: string[], env: Record<string, string> = {}) {
    return HelperProcess.start('sh', ['-c', 'echo; exec "$@"', 'sh', ...command], env);
  }

  private constructor(
    child: ChildProcessWithoutNullStreams,
    exited: Promise<unknown>,
    firstLine: string,
  ) {
    this.firstLine = firstLine;
    this.#child = child;
    this.#exited = exited;

    // A test that fails before it closes its rig must not leave the program behind.
    const kill = () => child.kill();
    process.on('exit', kill);
    child.on('exit', () => process.off('exit', kill));
  }

  get pid() {
    return this.#child.pid!;
  }

  async stop() {
    this.#child.kill();
    await this.#exited;
  }
}
