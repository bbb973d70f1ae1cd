import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './free-port.ts';

const DEBIAN_FOLDER = '/usr/lib/postgresql';

/** Debian keeps the server's programs off the path. */
function programPath(name: string) {
  if (!existsSync(DEBIAN_FOLDER)) return name;
  const newest = Math.max(...readdirSync(DEBIAN_FOLDER).map(Number));
  return join(DEBIAN_FOLDER, String(newest), 'bin', name);
}

/** PostgreSQL refuses to run as root. */
function account() {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/** A real PostgreSQL of its own, on loopback. */
export class PostgresRig {
  readonly #folder = mkdtempSync(join(tmpdir(), 'vblank-postgres-'));
  readonly #options = { ...account(), cwd: this.#folder };
  #port = 0;
  #databaseCount = 0;

  static async start() {
    const rig = new PostgresRig();
    const { uid, gid } = rig.#options;
    if (uid) chownSync(rig.#folder, uid, gid!);
    rig.#port = await freePort();
    await rig.#run(
      'initdb',
      '-D',
      '.',
      '-U',
      'vblank',
      '-A',
      'trust',
      '-E',
      'UTF8',
      '--no-locale',
      '--no-sync',
    );
    process.on('exit', rig.close);
    await rig.#start();
    return rig;
  }

  /** Gives the address of an empty one. */
  async newDatabase() {
    const name = `scores${++this.#databaseCount}`;
    await this.#run('createdb', '-h', '127.0.0.1', '-p', String(this.#port), '-U', 'vblank', name);
    return `postgres://vblank@127.0.0.1:${this.#port}/${name}`;
  }

  /** With no checkpoint, so that it has to recover. */
  async crashAndRestart() {
    await this.#run('pg_ctl', '-D', '.', '-m', 'immediate', 'stop');
    await this.#start();
  }

  readonly close = () => {
    process.off('exit', this.close);
    execFileSync(programPath('pg_ctl'), ['-D', '.', '-m', 'immediate', 'stop'], this.#options);
    rmSync(this.#folder, { recursive: true });
  };

  #start() {
    const settings = `-h 127.0.0.1 -p ${this.#port} -c unix_socket_directories=`;
    return this.#run('pg_ctl', '-D', '.', '-l', 'log', '-o', settings, 'start');
  }

  #run(name: string, ...args: string[]) {
    return promisify(execFile)(programPath(name), args, this.#options);
  }
}
