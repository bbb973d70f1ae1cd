import type { OutputChoice } from '../../../app/devices/sound/output.ts';
import type { Clock } from '../../../app/rules/timing/clock.ts';
import { SoundServer } from '../pulse/sound-server.ts';
import { macOsDefaultDevice } from './macos.ts';
import { windowsDefaultDevice } from './windows.ts';

/**
 * Gives a test of whether the system's default device is still that of now. PortAudio cannot tell,
 * since it only looks at the devices as it starts.
 */
export function watchDefaultDevice(choice: OutputChoice, clock: Clock): () => boolean {
  if (choice.device !== null) return () => false;
  if (process.platform === 'linux') {
    // ALSA's default never changes. But a sound server may start late, or come back.
    const awaitsServer = choice.driver === 'automatic' && choice.hostApi === null;
    return () => awaitsServer && hasServerDevice(clock);
  }

  const read = process.platform === 'win32' ? windowsDefaultDevice : macOsDefaultDevice;
  const first = read();
  return () => read() !== first;
}

function hasServerDevice(clock: Clock): boolean {
  const server = SoundServer.connect(clock);
  try {
    return server !== null && server.sinks().length > 0;
  } finally {
    server?.close();
  }
}
