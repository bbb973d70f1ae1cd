// A thread's end of `main/threads/thread.ts`.
import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { textOf } from '../../app/errors.ts';

/** Asks a thread to end in good order. */
export const CLOSE = 'close';

interface Serving<Command> {
  /** Each is started in the order of arrival. One that awaits does not hold up the next. */
  readonly calls?: object;
  /** For messages that get no answer. They cost no promise, so keys and sounds go this way. */
  readonly onCommand?: (command: Command) => void;
  /** It has to end the thread. */
  readonly onClose?: () => void;
}

/** Calls and their answers share the port with commands and reports. */
export function isOfCall(message: unknown): boolean {
  return typeof message === 'object' && message !== null && 't' in message;
}

/** Serves the parent thread. Gives the listener, for a thread that also polls its port. */
export function serve<Command = never>(serving: Serving<Command>): (message: unknown) => void {
  const { calls = {}, onCommand, onClose = () => process.exit() } = serving;
  const port = parentPort;
  if (!port) throw new Error('This runs only as a worker thread');

  let onCall: (message: unknown) => void;
  createBirpc(calls, {
    bind: 'functions',
    on: (listener) => void (onCall = listener),
    // An error loses its class on the way to another thread, if it can be copied at all.
    post: (answer: { e?: unknown }) =>
      port.postMessage(answer.e ? { ...answer, e: { text: textOf(answer.e) } } : answer),
  });

  function receive(message: unknown): void {
    if (message === CLOSE) onClose();
    else if (isOfCall(message)) onCall(message);
    else onCommand?.(message as Command);
  }
  port.on('message', receive);
  return receive;
}
