import { parentPort } from 'node:worker_threads';
import { monotonicClock } from '../monotonic-clock.ts';
import { nodeHid } from './hid/node-hid.ts';
import { IoLoop } from './io-loop.ts';
import type { IoCommand } from './io-messages.ts';

const loop = new IoLoop(nodeHid, monotonicClock, (report) => parentPort?.postMessage(report));
let timer = setTimeout(tick);

function tick(): void {
  loop.tick();
  timer = setTimeout(tick, loop.tickIntervalMs);
}

parentPort?.on('message', (command: IoCommand) => {
  if (command.kind !== 'close') return loop.command(command);
  clearTimeout(timer);
  void loop.close().finally(() => parentPort?.close());
});
