import { APP_FOLDER } from '../paths.ts';
import { runChild } from './run-child.ts';

/** Sound is written through libuv's pool, where it must never queue behind file reads. */
const THREAD_POOL_SIZE = '16';

/** Without a display Electron crashes before any script can say why. */
export function hasDisplay(): boolean {
  return (
    process.platform !== 'linux' ||
    Boolean(process.env['DISPLAY'] ?? process.env['WAYLAND_DISPLAY'])
  );
}

/** Starts this same executable as the windowed app, and resolves to its exit code. */
export function startElectron(
  chromium: readonly string[],
  args: readonly string[],
): Promise<number> {
  // Chromium refuses to start its sandbox as root.
  const switches = process.getuid?.() === 0 ? ['--no-sandbox', ...chromium] : chromium;

  return runChild(process.execPath, [...switches, APP_FOLDER, ...args], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, UV_THREADPOOL_SIZE: THREAD_POOL_SIZE },
    // Native libraries print to standard output, which is kept for results.
    stdio: ['ignore', process.stderr, process.stderr],
  });
}
