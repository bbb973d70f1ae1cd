// Holds one BIO2. serialport's addon runs on libuv's default loop, so it cannot live in a worker
// thread, and on the main thread it would wait whenever that does. Hence a process of its own.
import { setTimeout as sleep } from 'node:timers/promises';
import { SerialPort } from 'serialport';
import { textOf } from '../../../app/errors.ts';
import { monotonicClock } from '../../monotonic-clock.ts';
import { raisePriority } from '../../priority.ts';
import { Bio2Driver } from './bio2-driver.ts';
import { HAS_BEEN_UP, type Bio2Report } from './bio2-messages.ts';
import type { SerialLine } from './serial-line.ts';

const BAUD_RATE = 115_200;
const REOPEN_MS = 1000;
const READ_BYTES = 1024;
/** Enough for a last poll, which turns the lamps off. */
const STOP_MS = 300;

const [path = '', ...flags] = process.argv.slice(2);
let driver: Bio2Driver | null = null;
let outputs: Uint8Array | undefined;

function report(message: Bio2Report): void {
  // The callback takes the error of a parent that has gone, which `disconnect` deals with.
  if (process.connected) process.send?.(message, () => undefined);
}

async function openLine(): Promise<SerialLine> {
  const port = await SerialPort.binding.open({ path, baudRate: BAUD_RATE });
  // Some adapters, and every pseudo-terminal, have no control lines.
  const setBreak = (brk: boolean): Promise<void> =>
    port.set({ brk, dtr: true, rts: true }).catch(() => undefined);
  await setBreak(false);

  const buffer = Buffer.alloc(READ_BYTES);
  return {
    read: async () => buffer.subarray(0, (await port.read(buffer, 0, READ_BYTES)).bytesRead),
    write: (bytes) => port.write(Buffer.from(bytes)),
    setBreak,
  };
}

async function openOnceAllowed(): Promise<SerialLine> {
  for (;;) {
    try {
      return await openLine();
    } catch (error) {
      report({ kind: 'problem', problem: textOf(error) });
      await sleep(REOPEN_MS);
    }
  }
}

/** Not `exit`, which would wait for serialport's reads: they spin on a port that has gone. */
function end(): void {
  process.kill(process.pid, 'SIGKILL');
}

process.on('message', (payload: Uint8Array) => {
  outputs = payload;
  if (driver) driver.outputs = payload;
});
process.on('disconnect', () => {
  driver?.stop();
  setTimeout(end, STOP_MS);
});
raisePriority('input');

let lastInputs: Uint8Array = new Uint8Array();
driver = new Bio2Driver(await openOnceAllowed(), {
  onInputs(payload) {
    if (Buffer.compare(payload, lastInputs) === 0) return;
    lastInputs = payload;
    report({ kind: 'inputs', payload, timeUs: monotonicClock() });
  },
  onProblem(problem) {
    lastInputs = new Uint8Array();
    report({ kind: 'problem', problem });
  },
});
if (outputs) driver.outputs = outputs;
await driver.run(flags.includes(HAS_BEEN_UP)).then(end, end);
