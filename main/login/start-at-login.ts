import { rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { app } from 'electron';
import type { Launch } from '../launch.ts';
import { APP_ARGUMENTS, lastingExecutable } from '../paths.ts';
import { replaceFile } from '../storage/replace-file.ts';
import { desktopEntry, launchAgent } from './entry-files.ts';

const AGENT_LABEL = 'vblank.cabinet';

/** Has the system start this cabinet at login, as a kiosk with the same folders and ports, or not. */
export async function setStartAtLogin(isOn: boolean, launch: Launch): Promise<void> {
  const path = lastingExecutable();
  const args = kioskArguments(launch);

  switch (process.platform) {
    case 'win32':
      app.setLoginItemSettings({ openAtLogin: isOn, path, args });
      return;
    case 'darwin': {
      const file = join(homedir(), 'Library', 'LaunchAgents', `${AGENT_LABEL}.plist`);
      return keepFileIf(isOn, file, launchAgent(AGENT_LABEL, [path, ...args]));
    }
    default: {
      const file = join(app.getPath('appData'), 'autostart', 'vblank.desktop');
      return keepFileIf(isOn, file, desktopEntry([path, ...args]));
    }
  }
}

function kioskArguments({ dataFolder, songFolders, bio2Paths }: Launch): string[] {
  return [
    ...(app.commandLine.hasSwitch('no-sandbox') ? ['--no-sandbox'] : []),
    ...APP_ARGUMENTS,
    ...['--cabinet', '--data-dir', dataFolder],
    ...songFolders.flatMap((folder) => ['--songs', resolve(folder)]),
    ...bio2Paths.flatMap((port) => ['--bio2', port]),
  ];
}

function keepFileIf(isWanted: boolean, file: string, text: string): Promise<void> {
  return isWanted ? replaceFile(file, text) : rm(file, { force: true });
}
