import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { setPriority } from 'node:os';
import { app } from 'electron';

/** Has to come before the app is ready. Without a GPU, frames are dear to send there and back. */
export function keepVideoFramesInMemory(): void {
  app.commandLine.appendSwitch('disable-gpu-memory-buffer-video-frames');
}

/** Linux reaches every GPU through one of these: Mesa's, NVIDIA's or WSL's. */
const GPU_DEVICES = ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'];

/**
 * Has to come before the app is ready. Skia paints the page and puts it together faster itself than
 * through software GL, and only where it has changed.
 */
export function composeWithoutGl(): void {
  if (process.platform !== 'linux' || GPU_DEVICES.some((path) => existsSync(path))) return;
  app.commandLine.appendSwitch('disable-gpu-compositing');
}

/** Between ordinary threads and the sound decoders. */
const NICENESS = 7;

/**
 * Software WebGL keeps every core busy, and starves the sound server. Any account may lower a
 * priority, so this helps where the sound's own cannot be raised. Linux has one for each thread.
 */
export async function yieldGraphicsToSound(): Promise<void> {
  const pid = app.getAppMetrics().find(({ type }) => type === 'GPU')?.pid;
  if (process.platform !== 'linux' || pid === undefined) return;
  for (const thread of await readdir(`/proc/${pid}/task`)) setPriority(Number(thread), NICENESS);
}
