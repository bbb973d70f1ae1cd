import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, CabinetMessage } from '../../app/cabinet/messages.ts';
import { BRIDGE_NAME, CLOCK_CHANNEL, MESSAGE_CHANNEL } from './channels.ts';

const bridge: Bridge = {
  send: (message) => ipcRenderer.send(MESSAGE_CHANNEL, message),
  listen(listener) {
    ipcRenderer.on(MESSAGE_CHANNEL, (_event, message: CabinetMessage) => listener(message));
  },
  readClockUs: () => ipcRenderer.invoke(CLOCK_CHANNEL) as Promise<number>,
};

contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge);
