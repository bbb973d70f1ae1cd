import type { MessagePort } from 'node:worker_threads';
import { messageOf } from '../../app/errors.ts';
import type { Call, FromThread, ToThread } from './messages.ts';
import type { DatabaseSetup } from './services.ts';
import { Store, type OpenLibrary } from './store.ts';

interface Serving {
  readonly setup: DatabaseSetup;
  readonly retryIntervalMs: number;
  readonly openLibrary: OpenLibrary;
}

/** Starts each request in the order of arrival. One that awaits does not hold up the next. */
export function serve(port: MessagePort, { setup, retryIntervalMs, openLibrary }: Serving): void {
  const send = (message: FromThread): void => port.postMessage(message);
  const store = new Store(setup, openLibrary, send);
  setInterval(() => store.retry(), retryIntervalMs);

  async function answer(call: Call): Promise<void> {
    try {
      send({ kind: 'answer', number: call.number, value: await store.call(call) });
    } catch (error) {
      send({ kind: 'failure', number: call.number, message: messageOf(error) });
    }
  }

  port.on('message', (message: ToThread) => {
    switch (message.kind) {
      case 'write':
        store.write(message.write);
        return send({ kind: 'tried', number: message.write.number });
      case 'call':
        return void answer(message.call);
      case 'close':
        store.close();
        // This ends the thread alone, once the calls that are done have been answered.
        setImmediate(() => process.exit());
    }
  });
}
