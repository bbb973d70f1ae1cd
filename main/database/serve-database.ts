import { parentPort } from 'node:worker_threads';
import { serve } from '../../native-io/threads/serve.ts';
import type { DatabaseSetup } from '../library/library-service.ts';
import type { DatabaseCalls, FromThread, Write } from './messages.ts';
import { Store, type OpenLibrary } from './store.ts';

interface Serving {
  readonly setup: DatabaseSetup;
  readonly retryIntervalMs: number;
  readonly openLibrary: OpenLibrary;
}

export function serveDatabase({ setup, retryIntervalMs, openLibrary }: Serving): void {
  const report = (message: FromThread): void => parentPort?.postMessage(message);
  const store = new Store(setup, openLibrary, report);
  setInterval(() => store.retry(), retryIntervalMs);

  serve({
    calls: {
      call: (call) => store.call(call),
      copyIfChanged: () => store.copyIfChanged(),
    } satisfies DatabaseCalls,
    onCommand(write: Write) {
      store.write(write);
      report({ kind: 'tried', number: write.number });
    },
    onClose() {
      store.close();
      // This ends the thread alone, once the calls that are done have been answered.
      void store.copyIfChanged().then(() => setImmediate(() => process.exit()));
    },
  });
}
