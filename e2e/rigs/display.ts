import { HelperProcess } from './helper-process.ts';

/** An X display of its own, with the window manager that fullscreen and focus need. */
export class Display {
  /** Add this to the environment of a process that should appear on the display. */
  readonly env: Record<string, string>;
  readonly #processes: HelperProcess[];

  static async start({ width, height } = { width: 1280, height: 720 }) {
    // Xvfb picks a free display number, and prints it once it takes connections.
    const server = await HelperProcess.start('Xvfb', [
      ...['-displayfd', '1', '-nolisten', 'tcp', '-noreset'],
      ...['-screen', '0', `${width}x${height}x24`],
    ]);

    // On a Wayland desktop, Electron would otherwise open its window there.
    const env = { DISPLAY: `:${server.firstLine}`, WAYLAND_DISPLAY: '', XDG_SESSION_TYPE: 'x11' };
    try {
      const args = ['--sm-disable', '--startup', 'echo ready'];
      return new Display(env, [await HelperProcess.start('openbox', args, env), server]);
    } catch (error) {
      await server.stop();
      throw error;
    }
  }

  private constructor(env: Record<string, string>, processes: HelperProcess[]) {
    this.env = env;
    this.#processes = processes;
  }

  async close() {
    for (const process of this.#processes) await process.stop();
  }
}
