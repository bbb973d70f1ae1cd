import { execFileSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HelperProcess } from './helper-process.ts';

export interface ScreenOptions {
  readonly width: number;
  readonly height: number;
  /** Xvfb presents at the rate of its RandR mode. Without one it is 60 Hz. */
  readonly hz?: number;
}

const BLANKING = 100;

function setRate({ width, height, hz }: ScreenOptions, env: Record<string, string>) {
  const xrandr = (...args: (string | number)[]) =>
    execFileSync('xrandr', args.map(String), { env: { ...process.env, ...env }, stdio: 'ignore' });
  const timings = (size: number) => [size, size + 10, size + 20, size + BLANKING];
  const clockMhz = ((width + BLANKING) * (height + BLANKING) * hz!) / 1e6;

  xrandr('--newmode', 'rig', clockMhz, ...timings(width), ...timings(height));
  xrandr('--addmode', 'screen', 'rig');
  xrandr('--output', 'screen', '--mode', 'rig');
}

/** An X display of its own, with the window manager that fullscreen and focus need. */
export class Display {
  /** Add this to the environment of a process that should appear on the display. */
  readonly env: Record<string, string>;
  readonly #folder: string;
  readonly #processes: HelperProcess[];

  static async start(screen: ScreenOptions = { width: 1280, height: 720 }) {
    const folder = mkdtempSync(join(tmpdir(), 'vblank-display-'));
    // Xvfb picks a free display number, and prints it once it takes connections.
    const server = await HelperProcess.start('Xvfb', [
      ...['-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-fbdir', folder],
      ...['-screen', '0', `${screen.width}x${screen.height}x24`],
    ]);

    // On a Wayland desktop, Electron would otherwise open its window there.
    const env = { DISPLAY: `:${server.firstLine}`, WAYLAND_DISPLAY: '', XDG_SESSION_TYPE: 'x11' };
    try {
      if (screen.hz) setRate(screen, env);
      const args = ['--sm-disable', '--startup', 'echo ready'];
      return new Display(env, folder, [await HelperProcess.start('openbox', args, env), server]);
    } catch (error) {
      await server.stop();
      throw error;
    }
  }

  private constructor(env: Record<string, string>, folder: string, processes: HelperProcess[]) {
    this.env = env;
    this.#folder = folder;
    this.#processes = processes;
  }

  /** The red, green and blue that the screen itself shows now, from its XWD file. */
  pixelAt(x: number, y: number) {
    const fd = openSync(join(this.#folder, 'Xvfb_screen0'), 'r');
    const read = (offset: number) => {
      const bytes = Buffer.alloc(4);
      readSync(fd, bytes, 0, 4, offset);
      return bytes;
    };
    const [headerBytes, lineBytes, colours] = [0, 48, 76].map((at) => read(at).readUInt32BE());
    const [blue, green, red] = read(headerBytes + 12 * colours + y * lineBytes + 4 * x);
    closeSync(fd);
    return [red, green, blue];
  }

  async close() {
    for (const process of this.#processes) await process.stop();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
