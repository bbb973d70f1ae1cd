import { readdirSync, readFileSync } from 'node:fs';
import type { Worker } from 'node:worker_threads';
import { expect, type ElectronApplication } from '@playwright/test';

/** What start-gate.cjs has seen start, and not yet end. */
declare const rigThreads: Set<Worker>;

export type ThreadName =
  'io' | 'audio' | 'database' | 'cards' | 'network' | 'phone' | 'accessories';

/** Scripts that stop a thread. */
export const MISHAPS = {
  crash: `throw new Error('sabotaged')`,
  spin: 'for (;;);',
  /** In native code, where no thread can be terminated. */
  block: `const lock = process.getBuiltinModule('module')
      .createRequire(${JSON.stringify(import.meta.url)})('koffi')
      .load(null).func('int pthread_mutex_lock(void *)');
    for (const mutex = Buffer.alloc(64); ; ) lock(mutex);`,
};

/** Runs a script in one of the app's threads, through Node's inspector. */
export function runInThread(app: ElectronApplication, name: ThreadName, script: string) {
  return app.evaluate(
    async (_, { name, script }) => {
      const session = new (process.getBuiltinModule('inspector').Session)();
      session.connect();
      const threadId = [...rigThreads].findLast((thread) => thread.threadName === name)!.threadId;
      // In a song the audio thread runs no timers, but it reads the clock for each block.
      const run = `() => { ${script} }`;
      const asClock = `process.hrtime = Object.assign(${run}, { bigint: ${run} })`;
      const params = { expression: `${name === 'audio' ? asClock : `setTimeout(${run})`}, 0` };
      const message = JSON.stringify({ id: 1, method: 'Runtime.evaluate', params });

      await new Promise((resolve) => {
        session.on('NodeWorker.receivedMessageFromWorker', resolve);
        session.on('NodeWorker.attachedToWorker', ({ params: { sessionId, workerInfo } }) => {
          if (!workerInfo.title.startsWith(`[worker ${threadId}]`)) return;
          session.post('NodeWorker.sendMessageToWorker', { sessionId, message });
        });
        session.post('NodeWorker.enable', { waitForDebuggerOnStart: false });
      });
      setImmediate(() => session.disconnect());
    },
    { name, script },
  );
}

/** For a thread that never turns its event loop, where no script would run. */
export function killThread(app: ElectronApplication, name: ThreadName) {
  return app.evaluate((_, name) => {
    void [...rigThreads].findLast((thread) => thread.threadName === name)!.terminate();
  }, name);
}

export async function threadIds(app: ElectronApplication, name: ThreadName) {
  let ids: number[] = [];
  // The inspector loses its answer if the main process collects garbage just then.
  await expect(async () => {
    ids = await app.evaluate(
      (_, name) =>
        [...rigThreads]
          .filter(({ threadName }) => threadName === name)
          .map(({ threadId }) => threadId),
      name,
    );
  }).toPass({ intervals: [10], timeout: 5000 });
  return ids;
}

/** Playwright gives up a page that has crashed, so the main process reaches the new one. */
export function runInPage(app: ElectronApplication, script: string) {
  return app.evaluate(
    ({ webContents }, script) =>
      Promise.race([
        webContents.getAllWebContents()[0].executeJavaScript(script),
        new Promise((resolve) => setTimeout(resolve, 250, null)),
      ]).catch(() => null),
    script,
  );
}

export function processId(app: ElectronApplication, type: 'Tab' | 'GPU') {
  return app.evaluate(
    ({ app }, type) => app.getAppMetrics().find((metrics) => metrics.type === type)?.pid,
    type,
  );
}

/** The app's living child processes that run this script. */
export function childrenRunning(app: ElectronApplication, script: string) {
  const read = (path: string) => {
    try {
      return readFileSync(path, 'utf8');
    } catch {
      return '';
    }
  };
  return readdirSync('/proc')
    .filter((pid) => read(`/proc/${pid}/status`).includes(`\nPPid:\t${app.process().pid}\n`))
    .filter((pid) => read(`/proc/${pid}/cmdline`).includes(script))
    .map(Number);
}
