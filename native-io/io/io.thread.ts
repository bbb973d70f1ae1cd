import { parentPort } from 'node:worker_threads';
import { monotonicClock } from '../monotonic-clock.ts';
import { nodeHid } from './hid/node-hid.ts';
import { IoLoop } from './io-loop.ts';
import type { IoCommand } from './io-messages.ts';

/** Input never waits for this timer: it only serves time-outs and the watermark. */
const TICK_MS = 2;

const loop = new IoLoop(nodeHid, monotonicClock, (report) => parentPort?.postMessage(report));
const timer = setInterval(() => loop.tick(), TICK_MS);

parentPort?.on('message', (command: IoCommand) => {
  if (command.kind !== 'close') return loop.command(command);
  clearInterval(timer);
  void loop.close().finally(() => parentPort?.close());
});
