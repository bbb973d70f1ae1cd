// The page's first script. It puts the logo up before the rest is parsed and WebGL is started.
import { applyPalette, FONT_FAMILY } from './theme/palette.ts';

/** A window that is out of sight may get no frame. */
const LONGEST_WAIT_MS = 500;

applyPalette(document.body.style);

await document.fonts.load(`800 1em ${FONT_FAMILY}`).catch(console.error);
document.querySelector('.opening')?.removeAttribute('hidden');

// This entry comes once the logo is on the screen. Until then, WebGL would queue up ahead of it.
await new Promise((resolve) => {
  new PerformanceObserver(resolve).observe({ type: 'largest-contentful-paint' });
  setTimeout(resolve, LONGEST_WAIT_MS);
});
document.head.append(
  Object.assign(document.createElement('script'), { type: 'module', src: 'main.js' }),
);
