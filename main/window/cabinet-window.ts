import { join } from 'node:path';
import { app, BrowserWindow, powerSaveBlocker, screen, type Display, type Input } from 'electron';
import { z } from 'zod';
import {
  viewMessageSchema,
  type CabinetMessage,
  type ViewMessage,
} from '../../app/cabinet/messages.ts';
import { isSoftwareRenderer } from '../../app/devices/software-renderer.ts';
import type { Machine } from '../../app/model/machine.ts';
import { USUAL_DISPLAY } from '../../app/rules/timing/pacing.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';
import { log } from '../log.ts';
import { BUILD_FOLDER } from '../paths.ts';
import { AppFiles, PAGE_URL } from './app-files.ts';
import { CLOCK_CHANNEL, DROP_CHANNEL, MESSAGE_CHANNEL } from './channels.ts';
import { keepKeyboard } from './keep-keyboard.ts';
import { RendererGuard } from './renderer-guard.ts';
import { yieldGraphicsToSound } from './software-graphics.ts';

const WINDOW_SIZE = { width: 1280, height: 720 };
/** The operator menu shows the cursor once a mouse has moved. */
const NO_CURSOR = ':not(.has-mouse, .has-mouse *) { cursor: none !important; }';

export interface WindowOptions {
  readonly isKiosk: boolean;
  readonly isFullscreen: boolean;
  readonly displayId: number | null;
}

export interface WindowListener {
  /** While it is, no key closes the window or takes it out of fullscreen. */
  isLocked(): boolean;
  isKeyMapped(code: string): boolean;
  onDropped(paths: readonly string[]): void;
  onFullscreen(isFullscreen: boolean): void;
  onMessage(message: ViewMessage): void;
  onDisplays(facts: Pick<Machine, 'displays' | 'nominalHz' | 'hasVsync'>): void;
}

/** The window, and the checked border between the main process and its renderer. */
export class CabinetWindow {
  /** The only files that the page can read. */
  readonly files = new AppFiles();

  readonly #options: WindowOptions;
  readonly #window: BrowserWindow;
  readonly #guard: RendererGuard;
  readonly #asked = Promise.withResolvers<undefined>();
  readonly #attached = Promise.withResolvers<undefined>();
  #listener: WindowListener | null = null;
  /** A page that has just loaded needs the whole state before any change to it. */
  #isPageReady = false;

  constructor(options: WindowOptions) {
    this.#options = options;
    this.#window = new BrowserWindow({
      ...placeOn(findDisplay(options.displayId), options.isKiosk),
      title: 'Vblank',
      backgroundColor: '#000000',
      useContentSize: true,
      frame: !options.isKiosk,
      fullscreen: options.isKiosk || options.isFullscreen || undefined,
      kiosk: options.isKiosk,
      webPreferences: {
        preload: join(BUILD_FOLDER, 'preload.cjs'),
        sandbox: true,
        contextIsolation: true,
        spellcheck: false,
        backgroundThrottling: false,
      },
    });

    // A controller is no activity to the system, which would blank the screen in mid-song.
    powerSaveBlocker.start('prevent-display-sleep');
    this.#guard = new RendererGuard(this.#window, () => this.#load());
    this.#window.on('close', (event) => {
      if (this.#isLocked()) event.preventDefault();
    });
    this.#watchFullscreen();
    this.#confineRenderer();
    this.#listenToRenderer();
    this.#watchDisplays();
    this.#load();
    if (process.platform === 'win32')
      keepKeyboard(this.#window).catch((error: unknown) => log.error(error));
  }

  /** Resolves once the page has shown its first frame, and waits for the cabinet. */
  get opened(): Promise<void> {
    return this.#asked.promise;
  }

  /** Lets the page go on. The listener is not called before this has returned. */
  attach(listener: WindowListener): void {
    this.#listener = listener;
    this.#attached.resolve(undefined);
    queueMicrotask(() => this.#reportDisplays());
  }

  send(message: CabinetMessage): void {
    if (!this.#isPageReady || this.#window.isDestroyed()) return;
    this.#window.webContents.send(MESSAGE_CHANNEL, message);
  }

  moveTo(displayId: number | null): void {
    const window = this.#window;
    const display = findDisplay(displayId);
    if (display.id === this.#currentDisplay().id) return;

    const wasFullScreen = window.isFullScreen();
    const move = (): void => {
      window.setContentBounds(placeOn(display, wasFullScreen));
      window.setFullScreen(wasFullScreen);
    };

    // Window managers do not move a fullscreen window, and macOS takes its time to leave that.
    window.setFullScreen(false);
    if (wasFullScreen && process.platform === 'darwin') window.once('leave-full-screen', move);
    else move();
  }

  setFullscreen(isFullscreen: boolean): void {
    if (!this.#options.isKiosk) this.#window.setFullScreen(isFullscreen);
  }

  bringToFront(): void {
    this.#window.show();
  }

  #isLocked(): boolean {
    return this.#listener?.isLocked() ?? this.#options.isKiosk;
  }

  #load(): void {
    if (this.#window.isDestroyed()) return;
    this.#window.loadURL(PAGE_URL).catch((error: unknown) => log.error(error));
  }

  #confineRenderer(): void {
    const contents = this.#window.webContents;
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
    contents.session.setPermissionCheckHandler(() => false);
    contents.on('will-navigate', (event) => {
      if (event.url !== PAGE_URL) event.preventDefault();
    });
  }

  #listenToRenderer(): void {
    const contents = this.#window.webContents;
    contents.ipc.handle(CLOCK_CHANNEL, async () => {
      // The page sends nothing before it has the time.
      this.#asked.resolve(undefined);
      await this.#attached.promise;

      // After the answer, whose delay would widen the bounds on the page's clock.
      setImmediate(() => this.#guard.onTimer());
      return monotonicClock();
    });
    contents.ipc.on(MESSAGE_CHANNEL, (_event, data: unknown) => {
      const message = viewMessageSchema.safeParse(data);
      if (!message.success) {
        return log.error(`Dropped a message from the renderer: ${message.error.message}`);
      }
      if (message.data.kind === 'ready') this.#onPageReady(message.data.gpu);
      if (message.data.kind === 'heartbeat') this.#guard.onFrame();
      this.#listener?.onMessage(message.data);
    });
    contents.ipc.on(DROP_CHANNEL, (_event, paths: unknown) =>
      this.#listener?.onDropped(z.array(z.string()).catch([]).parse(paths)),
    );
    contents.on('did-start-loading', () => (this.#isPageReady = false));
    contents.on('render-process-gone', () => (this.#isPageReady = false));
    contents.on('before-input-event', (_event, input) => this.#onKey(input));
    contents.on('console-message', ({ level, message }) => {
      if (level === 'error') log.error(`Renderer: ${message}`);
    });
    contents.on('dom-ready', () => {
      if (this.#options.isKiosk) void contents.insertCSS(NO_CURSOR);
    });
  }

  #onPageReady(gpuName: string): void {
    this.#isPageReady = true;
    if (isSoftwareRenderer(gpuName))
      yieldGraphicsToSound().catch((error: unknown) => log.warn(error));
  }

  #onKey({ type, key, code, control, meta, isAutoRepeat }: Input): void {
    if (type !== 'keyDown' || isAutoRepeat || this.#isLocked()) return;
    // Ctrl scratches, and Dvorak has its Q on one of the seven keys.
    const isChord = meta || (control && !this.#listener?.isKeyMapped(code));
    if (key.toLowerCase() === 'q' && isChord) app.quit();
    if (key === 'F11' && !this.#options.isKiosk)
      this.#window.setFullScreen(!this.#window.isFullScreen());
  }

  /** A kiosk is fullscreen by its command line, which says nothing of the next launch. */
  #watchFullscreen(): void {
    if (this.#options.isKiosk) return;
    this.#window.on('enter-full-screen', () => this.#listener?.onFullscreen(true));
    this.#window.on('leave-full-screen', () => this.#listener?.onFullscreen(false));
  }

  #watchDisplays(): void {
    const report = (): void => this.#reportDisplays();
    screen.on('display-added', report).on('display-removed', report);
    screen.on('display-metrics-changed', report);
    this.#window.on('move', report).webContents.on('dom-ready', report);
  }

  #reportDisplays(): void {
    if (this.#window.isDestroyed()) return;
    const displays = screen.getAllDisplays().map(({ id, label, size }, index) => ({
      id,
      label: `${index + 1}: ${label || `${size.width}x${size.height}`}`,
    }));
    const nominalHz = this.#currentDisplay().displayFrequency || USUAL_DISPLAY.nominalHz;
    // Whatever a driver is set to, nothing else frees Chromium's frames from the refresh.
    const hasVsync = !app.commandLine.hasSwitch('disable-frame-rate-limit');
    this.#listener?.onDisplays({ displays, nominalHz, hasVsync });
  }

  #currentDisplay(): Display {
    return screen.getDisplayMatching(this.#window.getBounds());
  }
}

function findDisplay(id: number | null): Display {
  return screen.getAllDisplays().find((display) => display.id === id) ?? screen.getPrimaryDisplay();
}

function placeOn({ bounds }: Display, fillsIt: boolean): Electron.Rectangle {
  if (fillsIt) return bounds;
  return {
    ...WINDOW_SIZE,
    x: bounds.x + Math.max(0, Math.round((bounds.width - WINDOW_SIZE.width) / 2)),
    y: bounds.y + Math.max(0, Math.round((bounds.height - WINDOW_SIZE.height) / 2)),
  };
}
