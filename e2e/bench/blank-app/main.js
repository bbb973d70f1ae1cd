// The control for launching: a window with one word in it, so that it has a first paint.
import { app, BrowserWindow, Menu } from 'electron';

Menu.setApplicationMenu(null);

app.whenReady().then(() => {
  const window = new BrowserWindow({
    fullscreen: true,
    frame: false,
    backgroundColor: '#000000',
  });
  return window.loadFile(`${import.meta.dirname}/index.html`);
});
