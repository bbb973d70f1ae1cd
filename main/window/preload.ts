import { contextBridge, ipcRenderer, webFrame, webUtils } from 'electron';
import type { Bridge, CabinetMessage } from '../../app/cabinet/messages.ts';
import { BRIDGE_NAME, CLOCK_CHANNEL, DROP_CHANNEL, MESSAGE_CHANNEL } from './channels.ts';

const bridge: Bridge = {
  send: (message) => ipcRenderer.send(MESSAGE_CHANNEL, message),
  listen(listener) {
    ipcRenderer.on(MESSAGE_CHANNEL, (_event, message: CabinetMessage) => listener(message));
  },
  // The page never handles a path, so it can name none that the user has not dropped.
  dropFiles(files) {
    const paths = files.map((file) => webUtils.getPathForFile(file as File));
    ipcRenderer.send(DROP_CHANNEL, paths.filter(Boolean));
  },
  clearCache: () => webFrame.clearCache(),
  readClockUs: () => ipcRenderer.invoke(CLOCK_CHANNEL) as Promise<number>,
};

contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge);
