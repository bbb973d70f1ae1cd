import { render } from 'preact';
import './styles/index.css';
import type { CabinetView } from '../app/cabinet/cabinet-view.ts';
import { plainNameOf } from '../app/devices/keyboard/keyboard.ts';
import { textOf } from '../app/errors.ts';
import { DEFAULT_SETTINGS } from '../app/model/settings/settings.ts';
import { forwardKeys } from './forward-keys.ts';
import { CanvasSurface } from './gpu/canvas-surface.ts';
import { FONT_WEIGHTS } from './gpu/fonts.ts';
import { menuZoom } from './gpu/menu-stage.ts';
import { loadLanguage } from './language/load-language.ts';
import { tr } from './language/translate.ts';
import { browserDisplay, pageClock } from './loop/browser-display.ts';
import { followCabinetClock } from './loop/cabinet-time.ts';
import { withHeartbeat } from './loop/heartbeat.ts';
import { runRenderLoop } from './loop/render-loop.ts';
import { Menus } from './menus.tsx';
import { byRows } from './mouse-wheel.ts';
import { FONT_FAMILY } from './theme/palette.ts';
import { View } from './view.ts';

function fitMenus(): void {
  document.body.style.setProperty('--stage-zoom', String(menuZoom()));
}

/** A new language is fetched first, so that no screen shows in the old one. */
function menusIn(element: HTMLElement): (view: CabinetView) => void {
  let latest: CabinetView | undefined;
  let loading: Promise<void> | null = null;
  const draw = (): void => render(latest && <Menus view={latest} />, element);

  return (view) => {
    const isNewLanguage = view.language !== (latest?.language ?? 'en');
    latest = view;
    if (isNewLanguage) {
      const mine = (loading = loadLanguage(view.language).then(() => {
        if (loading === mine) loading = null;
        draw();
      }));
    }
    if (!loading) draw();
  };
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

  const fontsLoaded = Promise.all(
    FONT_WEIGHTS.map((weight) => document.fonts.load(`${weight} 1em ${FONT_FAMILY}`)),
  );
  const cabinetClock = fontsLoaded.then(() => followCabinetClock(vblank));
  forwardKeys(vblank, cabinetClock, (code) => view.coinKeys.includes(plainNameOf(code)));

  const toCabinetTime = await cabinetClock;
  const surface = new CanvasSurface(canvas, DEFAULT_SETTINGS);
  const view = new View({
    bridge: vblank,
    surface,
    toCabinetTime,
    showMenus: menusIn(menus),
  });

  addEventListener(
    'wheel',
    byRows((rows) => vblank.send({ kind: 'scrolled', rows })),
  );
  // A drop is refused unless the last of these was accepted.
  addEventListener('dragenter', (event) => event.preventDefault());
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
  document.body.textContent = tr`The picture stopped, and starts again: ${textOf(error)}`;
  setTimeout(() => location.reload(), RESTART_DELAY_MS);
});
