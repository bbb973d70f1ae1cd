import { APP_ARGUMENTS } from '../paths.ts';
import { runChild } from './run-child.ts';

/** Without a display Electron crashes before any script can say why. */
export function hasDisplay(): boolean {
  return (
    process.platform !== 'linux' || ['DISPLAY', 'WAYLAND_DISPLAY'].some((name) => process.env[name])
  );
}

/** Starts this same executable as the windowed app, and resolves to its exit code. */
export function startElectron(
  chromium: readonly string[],
  args: readonly string[],
): Promise<number> {
  // Chromium refuses to start its sandbox as root.
  const switches = process.getuid?.() === 0 ? ['--no-sandbox', ...chromium] : chromium;

  return runChild(process.execPath, [...switches, ...APP_ARGUMENTS, ...args], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
    // Standard output is kept for results.
    stdio: ['ignore', process.stderr, process.stderr],
  });
}
