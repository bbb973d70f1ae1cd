import { createHash } from 'node:crypto';
import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app, Menu } from 'electron';
import { messageOf } from '../../app/errors.ts';
import { startLog } from '../log.ts';
import { dataPaths } from '../paths.ts';
import { registerAppScheme } from '../window/app-files.ts';

/** All that has to happen before Electron is ready. */
export function prepareElectron(dataFolder: string): void {
  app.setPath('userData', chromiumFolderOf(dataFolder));
  if (!app.requestSingleInstanceLock()) {
    throw new Error(`${dataFolder}: Vblank is already running with this data folder`);
  }

  // With no usable GPU, these two let Chromium fall back on software WebGL.
  app.commandLine.appendSwitch('ignore-gpu-blocklist');
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  app.commandLine.appendSwitch('disable-background-networking');
  // Otherwise Chromium gives WebGL up once the watchdog has killed three GPU processes.
  app.commandLine.appendSwitch('disable-gpu-process-crash-limit');
  app.disableDomainBlockingFor3DAPIs();

  // Until its first frame, a window on Linux has the colour of GTK's theme, and not its own.
  process.env['GTK_THEME'] = 'Adwaita:dark';

  // A skin's scripts give their results through shared memory, which our scheme's pages lack otherwise.
  enableFeature('SharedArrayBuffer');
  shedNeedlessParts();
  // On macOS it takes a menu to paste into a field.
  const isMac = process.platform === 'darwin';
  Menu.setApplicationMenu(isMac ? Menu.buildFromTemplate([{ role: 'editMenu' }]) : null);
  registerAppScheme();
  startLog(dataPaths(dataFolder).logs);
}

function enableFeature(name: string): void {
  const features = [app.commandLine.getSwitchValue('enable-features'), name];
  app.commandLine.appendSwitch('enable-features', features.filter(Boolean).join(','));
}

function shedNeedlessParts(): void {
  // The page may reach no network, so the service for that is not worth a process.
  enableFeature('NetworkServiceInProcess2');
  // GTK would load a second copy of the graphics driver, into this process, and never draw with it.
  process.env['GDK_GL'] ??= 'disable';
}

/** Chromium cannot start without writing its lock, so for a read-only disk that goes elsewhere. */
function chromiumFolderOf(dataFolder: string): string {
  const { chromium, songs } = dataPaths(dataFolder);
  try {
    for (const folder of [chromium, songs]) mkdirSync(folder, { recursive: true });
    accessSync(chromium, constants.W_OK);
    return chromium;
  } catch (error) {
    if (!statSync(dataFolder, { throwIfNoEntry: false })?.isDirectory()) {
      throw new Error(`${dataFolder}: cannot be the data folder: ${messageOf(error)}`, {
        cause: error,
      });
    }
  }

  const name = createHash('sha256').update(dataFolder).digest('hex').slice(0, 16);
  const standIn = join(tmpdir(), `vblank-${name}`);
  mkdirSync(standIn, { recursive: true, mode: 0o700 });
  return standIn;
}
