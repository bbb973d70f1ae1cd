// Private sound servers at ordinary priority, with no device yet. Each listens at FOLDER/pulse/native.
import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { HelperProcess } from './helper-process.ts';

export const SOUND_SERVERS = ['pulseaudio', 'pipewire'] as const;
export type SoundServerName = (typeof SOUND_SERVERS)[number];

/** As root a server would take real-time priority, and flatter every measurement. */
export const WITHOUT_PRIORITY = [
  ...['prlimit', '--rtprio=0', '--nice=0'],
  ...(process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-sys_nice'] : []),
];

/** What it usually enables, less the parts that would take the machine's own devices. */
const WIREPLUMBER_PARTS = {
  main: 'load_module("metadata") device_defaults.enable()',
  bluetooth: '',
};

export async function startSoundServer(
  name: SoundServerName,
  folder: string,
  clientEnv: Record<string, string>,
) {
  await mkdir(join(folder, 'pulse'), { recursive: true, mode: 0o700 });
  const noBus = `unix:path=${join(folder, 'no-bus')}`;
  const env = {
    ...clientEnv,
    ...{ HOME: folder, XDG_CONFIG_HOME: folder, XDG_RUNTIME_DIR: folder, XDG_STATE_HOME: folder },
    ...{ DBUS_SYSTEM_BUS_ADDRESS: noBus, DBUS_SESSION_BUS_ADDRESS: noBus },
  };
  const start = (...command: string[]) =>
    HelperProcess.startQuiet([...WITHOUT_PRIORITY, ...command], env);

  if (name === 'pulseaudio') {
    const socket = join(folder, 'pulse/native');
    const server = await start(
      ...['pulseaudio', '-n', '--daemonize=no', '--exit-idle-time=-1', '--use-pid-file=no'],
      ...['-L', `module-native-protocol-unix auth-anonymous=1 socket=${socket}`],
    );
    return [server];
  }

  const core = await start('pipewire');
  await expect.poll(() => existsSync(join(folder, 'pipewire-0')), { intervals: [20] }).toBe(true);
  for (const [part, script] of Object.entries(WIREPLUMBER_PARTS)) {
    const scripts = join(folder, `wireplumber/${part}.lua.d`);
    await mkdir(scripts, { recursive: true });
    await writeFile(join(scripts, '90-enable-all.lua'), script);
  }
  return [core, await start('wireplumber'), await start('pipewire-pulse')];
}
