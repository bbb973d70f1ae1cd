// Loaded before an app. Prints when its page reached the BENCH_MOMENT, by the wall clock.
/* global console, process, require */
/* eslint-disable @typescript-eslint/no-require-imports -- Electron's -r takes CommonJS. */
const { app } = require('electron');

process.argv.splice(process.argv.indexOf('-r'), 2);

const NOW = 'performance.timeOrigin + performance.now()';

/** Each runs in the page, and calls `resolve`. */
const MOMENTS = {
  // The first contentful paint would also count a canvas that is still black.
  text: `new PerformanceObserver((list) => resolve(performance.timeOrigin + list.getEntries()[0].startTime))
    .observe({ type: 'largest-contentful-paint', buffered: true })`,
  // The frame after the one that has a song under the cursor.
  wheel: `(function look() {
    const isThere = document.querySelector('.wheel [aria-selected=true]');
    requestAnimationFrame(isThere ? () => resolve(${NOW}) : look);
  })()`,
  play: `vblank.listen(({ kind }) => kind === 'log' && resolve(${NOW}))`,
};

const moment = process.env.BENCH_MOMENT;
app.once('web-contents-created', (_event, contents) => {
  contents.once('dom-ready', async () => {
    const timeMs = await contents.executeJavaScript(
      `new Promise((resolve) => { ${MOMENTS[moment]} })`,
    );
    console.log(`reached ${timeMs}`);
    if (moment !== 'play') app.quit();
  });
});
