import { render } from 'preact';
import { plainNameOf } from '../app/devices/keyboard/keyboard.ts';
import { messageOf } from '../app/errors.ts';
import { DEFAULT_SETTINGS } from '../app/model/settings/settings.ts';
import { forwardKeys } from './forward-keys.ts';
import { CanvasSurface } from './gpu/canvas-surface.ts';
import { FONT_WEIGHTS } from './gpu/fonts.ts';
import { menuZoom } from './gpu/menu-stage.ts';
import { browserDisplay, pageClock } from './loop/browser-display.ts';
import { followCabinetClock } from './loop/cabinet-time.ts';
import { withHeartbeat } from './loop/heartbeat.ts';
import { runRenderLoop } from './loop/render-loop.ts';
import { Menus } from './menus.tsx';
import { byRows } from './mouse-wheel.ts';
import './styles/index.css';
import { FONT_FAMILY } from './theme/palette.ts';
import { View } from './view.ts';

function fitMenus(): void {
  document.body.style.setProperty('--stage-zoom', String(menuZoom()));
}

async function start(): Promise<never> {
  fitMenus();
  addEventListener('resize', fitMenus);

  const canvas = document.body.appendChild(document.createElement('canvas'));
  const menus = document.body.appendChild(document.createElement('div'));
  // The main process has everything that is needed to pick up where this page left off.
  canvas.addEventListener('webglcontextlost', () => {
    console.error('The WebGL context is lost, so the picture starts again');
    location.reload();
  });

  await Promise.all(
    FONT_WEIGHTS.map((weight) => document.fonts.load(`${weight} 1em ${FONT_FAMILY}`)),
  );
  const toCabinetTime = await followCabinetClock(vblank);
  const surface = new CanvasSurface(canvas, DEFAULT_SETTINGS);
  const view = new View({
    bridge: vblank,
    surface,
    toCabinetTime,
    showMenus: (shown) => render(<Menus view={shown} />, menus),
  });

  forwardKeys(vblank, toCabinetTime, (code) => view.coinKeys.includes(plainNameOf(code)));
  addEventListener(
    'wheel',
    byRows((rows) => vblank.send({ kind: 'scrolled', rows })),
  );
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    vblank.dropFiles(Array.from(event.dataTransfer?.files ?? []));
  });
  vblank.listen((message) => view.receive(message));
  document.querySelector('.opening')?.remove();
  vblank.send({ kind: 'ready', gpu: surface.gpuName });
  return runRenderLoop(pageClock, withHeartbeat(browserDisplay, vblank), surface, view);
}

const RESTART_DELAY_MS = 2000;

start().catch((error: unknown) => {
  console.error(error);
  document.body.textContent = `The picture stopped, and starts again: ${messageOf(error)}`;
  setTimeout(() => location.reload(), RESTART_DELAY_MS);
});
