// Loaded before the app. Playwright can hang for good if it attaches while the window is loading
// its page, so the app is told that Electron is ready only once the rig has made a file.
/* global process, require, setInterval, clearInterval */
/* eslint-disable @typescript-eslint/no-require-imports -- Electron's -r takes CommonJS. */
const { existsSync, openSync } = require('node:fs');
const { app } = require('electron');

// Playwright makes the app a session leader, which adopts the first terminal that it opens and is
// hung up with it. That must not be one that stands in for a controller.
openSync(process.env.RIG_TERMINAL, 'r');

process.argv.splice(process.argv.indexOf('-r'), 2);

// For saboteur.ts.
const threads = (globalThis.rigThreads = new Set());
process.on('worker', (thread) => threads.add(thread.once('exit', () => threads.delete(thread))));

// This early, both a signal and a call through the inspector are lost now and then.
const gate = new Promise((open) => {
  const timer = setInterval(
    () => existsSync(process.env.RIG_GATE) && open(clearInterval(timer)),
    5,
  );
});
const ready = app.whenReady();
app.whenReady = () => gate.then(() => ready);
