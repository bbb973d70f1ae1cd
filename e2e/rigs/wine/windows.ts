import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, cpSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { bundlesOf } from '../../../main/launcher/bundles.ts';
import { BUILD_FOLDER, CHECKOUT } from '../../../main/launcher/checkout.ts';
import { ensureSystemPackages } from '../../../main/launcher/system-packages.ts';
import { runIn } from '../installing.ts';

const PARTS = [
  ...['package.json', BUILD_FOLDER, 'assets/profiles', 'assets/songs'],
  ...['7z-wasm', 'ebur128-wasm', 'koffi', 'node-hid', 'pkg-prebuilds', 'naudiodon/portaudio'].map(
    (name) => `node_modules/${name}`,
  ),
];

export const HAS_MICROMAMBA = spawnSync('micromamba', ['--version']).status === 0;

/** A path of this machine, as Wine's programs know it. */
export function onWindows(path: string) {
  return `Z:${path.replaceAll('/', '\\')}`;
}

/** The build on Windows' Node, under Wine. It shows that calls and paths are right, not how quick. */
export class Windows {
  readonly folder = mkdtempSync(join(tmpdir(), 'vblank-wine-'));
  readonly #app = join(this.folder, 'Program Files/Vblank');
  readonly #env = {
    ...process.env,
    WINEPREFIX: join(this.folder, 'wine'),
    WINEDEBUG: '-all',
    DISPLAY: '',
  };

  static async start() {
    ensureSystemPackages(['wine', 'wine64'], { trySudo: true });
    const windows = new Windows();
    await windows.#install();
    return windows;
  }

  vblank(args: string[], env = {}) {
    return this.#runNode('cli.js', args, env);
  }

  /** Runs one of probe.ts's probes, and gives its result. */
  async probe(args: string[], env = {}) {
    const { code, stdout, stderr } = await this.#runNode('probe.js', args, env);
    if (code !== 0) throw new Error(`The probe ended with ${code}: ${stderr}`);
    return JSON.parse(stdout);
  }

  /** Wine keeps its sound devices for as long as its server runs. */
  restart() {
    spawnSync('wineserver', ['--kill'], { env: this.#env });
    spawnSync('wineserver', ['--wait'], { env: this.#env });
  }

  close() {
    this.restart();
    rmSync(this.folder, { recursive: true, force: true });
  }

  async #install() {
    const { folder } = this;
    const node = ['create', '-qy', '-p', 'node/.', '-c', 'conda-forge', '--no-deps', 'nodejs=22'];
    await runIn(folder, 'env', 'CONDA_SUBDIR=win-64', 'micromamba', ...node);
    spawnSync('winecfg', ['-v', 'win10'], { env: this.#env, stdio: 'ignore' });

    for (const part of PARTS)
      cpSync(join(CHECKOUT, part), join(this.#app, part), { recursive: true });
    const { version } = JSON.parse(
      readFileSync(join(this.#app, 'node_modules/koffi/package.json'), 'utf8'),
    );
    const addon = '@koromix/koffi-win32-x64';
    const archive = (await runIn(folder, 'npm', 'pack', '--silent', `${addon}@${version}`)).trim();
    const place = join(this.#app, 'node_modules', addon);
    mkdirSync(place, { recursive: true });
    await runIn(folder, 'tar', 'xf', archive, '-C', place, '--strip-components=1');

    cpSync(join(import.meta.dirname, 'node-22.js'), join(this.#app, 'node-22.js'));
    await build({
      ...bundlesOf(CHECKOUT)[0],
      entryPoints: [join(import.meta.dirname, 'probe.ts')],
      bundle: true,
      outdir: join(this.#app, BUILD_FOLDER),
    });
  }

  /** Output goes through files, since Node cannot use Wine's pipes. */
  async #runNode(script: string, args: string[], env: object) {
    const files = ['stdout', 'stderr'].map((name) => join(this.folder, name));
    const fds = files.map((file) => openSync(file, 'w'));
    const command = [
      join(this.folder, 'node/node.exe'),
      onWindows(join(this.#app, BUILD_FOLDER, script)),
    ];
    const NODE_OPTIONS = `--no-warnings --import=${encodeURI(`file:///Z:${this.#app}/node-22.js`)}`;

    const child = spawn('wine', [...command, ...args], {
      cwd: this.folder,
      env: { ...this.#env, ...env, NODE_OPTIONS, LANG: 'C.UTF-8' },
      stdio: ['ignore', ...fds],
    });
    const [code] = await once(child, 'exit');
    fds.forEach(closeSync);
    const [stdout, stderr] = files.map((file) => readFileSync(file, 'utf8'));
    return { code, stdout, stderr };
  }
}
