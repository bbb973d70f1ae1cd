import { cpus } from 'node:os';
import { app, type BrowserWindow } from 'electron';
import { killProcess } from '../../native-io/threads/stop-control.ts';
import { log } from '../log.ts';
import { Overload } from './overload.ts';
import { Watchdog } from '../threads/watchdog.ts';

const RESTART_DELAY_MS = 100;

/** Loads the page again when its renderer dies, and kills one that hangs. */
export class RendererGuard {
  readonly #window: BrowserWindow;
  readonly #overload = new Overload(cpus);
  readonly #watchdog = new Watchdog(
    () => this.#kill(),
    () => this.#allowForLoad(),
  );

  constructor(window: BrowserWindow, load: () => void) {
    this.#window = window;
    window.on('closed', () => this.#watchdog.stop());
    window.webContents
      .on('did-start-loading', () => this.#watchdog.start())
      .on('render-process-gone', (_event, { reason }) => {
        log.error(`The renderer is gone (${reason}) and starts again`);
        this.#watchdog.start();
        setTimeout(load, RESTART_DELAY_MS);
      });
  }

  onFrame(): void {
    this.#watchdog.beat();
    this.#overload.onBeat();
  }

  /** A window that may be out of sight is owed no frames, so there any sign of life will do. */
  onTimer(): void {
    const window = this.#window;
    if (window.isDestroyed()) return;
    const isInSight =
      window.isVisible() && !window.isMinimized() && (window.isKiosk() || window.isFocused());
    if (!isInSight) this.#watchdog.excuse();
  }

  /** An excuse, and never a beat. */
  #allowForLoad(): false {
    if (this.#overload.explainsSilence()) this.#watchdog.excuse();
    return false;
  }

  /** A page that waits for a hung GPU process looks like one that hangs itself, so both go. */
  #kill(): void {
    log.error('The renderer no longer draws');
    this.#watchdog.start();
    const gpuPid = app.getAppMetrics().find(({ type }) => type === 'GPU')?.pid;
    for (const pid of [gpuPid, this.#window.webContents.getOSProcessId()]) {
      if (pid) killProcess(pid);
    }
  }
}
