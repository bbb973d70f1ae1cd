// The control: the least that an Electron app can do and still fill the screen with WebGL.
import { app, BrowserWindow, Menu } from 'electron';

app.commandLine.appendSwitch('ignore-gpu-blocklist');
Menu.setApplicationMenu(null);

app.whenReady().then(() => {
  const window = new BrowserWindow({
    fullscreen: true,
    frame: false,
    backgroundColor: '#000000',
    webPreferences: { backgroundThrottling: false },
  });
  return window.loadFile(`${import.meta.dirname}/index.html`);
});
