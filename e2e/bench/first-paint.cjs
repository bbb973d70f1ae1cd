// Loaded before an app. Prints when its page first had text on the screen, by the wall clock.
/* global console, process, require */
/* eslint-disable @typescript-eslint/no-require-imports -- Electron's -r takes CommonJS. */
const { app } = require('electron');

process.argv.splice(process.argv.indexOf('-r'), 2);

// The first contentful paint would also count a canvas that is still black.
const FIRST_TEXT = `new Promise((resolve) => {
  new PerformanceObserver((list) => resolve(performance.timeOrigin + list.getEntries()[0].startTime))
    .observe({ type: 'largest-contentful-paint', buffered: true });
})`;

app.once('web-contents-created', (_event, contents) => {
  contents.once('dom-ready', async () => {
    console.log(`painted ${await contents.executeJavaScript(FIRST_TEXT)}`);
    app.quit();
  });
});
