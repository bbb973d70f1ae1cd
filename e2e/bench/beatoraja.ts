// The peer: an installed beatoraja, run from a copy with its default settings and no network.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { createInterface } from 'node:readline';
import type { CabinetRig } from '../rigs/cabinet.ts';

/** What it logs at each of these moments. */
const LOG = { ready: /初期化時間/, playing: /STATE_PLAYに/, scanned: /楽曲更新完了.*Time - (\d+)/ };
/** The heap that its own launch script gives it. */
const JAVA_OPTIONS = ['-Xms1g', '-Xmx4g'];
const OWNERS_FILES = /^(config(_sys)?\.json|player|table|[^/]+\.db)$/;

export class Beatoraja {
  readonly #rig: CabinetRig;
  readonly folder: string;

  constructor(rig: CabinetRig, installed: string) {
    this.#rig = rig;
    this.folder = join(rig.folder, 'beatoraja');
    const filter = (path: string) => !OWNERS_FILES.test(relative(installed, path));
    cpSync(installed, this.folder, { recursive: true, filter });
  }

  start(args: string[], config: object = {}, env = {}) {
    const cwd = this.folder;
    writeFileSync(
      join(cwd, 'config_sys.json'),
      JSON.stringify({ playername: 'player1', ...config }),
    );
    const java = existsSync(join(cwd, 'jre/bin/java')) ? 'jre/bin/java' : 'java';
    const noNetwork = process.getuid?.() === 0 ? ['--net'] : ['--net', '--map-current-user'];
    const command = [java, ...JAVA_OPTIONS, `-Duser.home=${cwd}`, '-jar', 'beatoraja.jar', ...args];

    const child = spawn('unshare', [...noNetwork, ...command], {
      cwd,
      env: {
        ...process.env,
        ...this.#rig.display.env,
        ...this.#rig.card.env,
        ...env,
        LC_ALL: 'C.UTF-8',
      },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const exited = once(child, 'exit');
    const log: string[] = [];
    const lines = createInterface(child.stderr).on('line', (line) => log.push(line));

    return {
      pid: child.pid!,
      until: (moment: keyof typeof LOG) =>
        new Promise<RegExpExecArray>((resolve, reject) => {
          lines.on('line', (line) => LOG[moment].test(line) && resolve(LOG[moment].exec(line)!));
          void exited.then(() =>
            reject(new Error(`beatoraja ended before it was ${moment}:\n${log.join('\n')}`)),
          );
        }),
      async stop() {
        child.kill('SIGKILL');
        await exited;
      },
    };
  }
}
