import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import {
  parentPort,
  receiveMessageOnPort,
  workerData,
  type MessagePort,
} from 'node:worker_threads';
import { monotonicClock } from '../monotonic-clock.ts';
import { raisePriority } from '../priority.ts';
import { isOfCall, serve } from '../threads/serve.ts';
import { AudioEngine } from './audio-engine.ts';
import { AudioHealth } from './audio-health.ts';
import type { AudioCalls, AudioCommand, AudioReport, AudioThreadData } from './audio-messages.ts';
import { collectGarbage } from './collect-garbage.ts';
import { DeviceProcesses } from './device-process/device-processes.ts';
import { serveDevice } from './device-server.ts';
import { DirectBackend } from './direct-backend.ts';
import { NaudiodonBackend } from './naudiodon/backend.ts';
import { HeldConnection } from './pulse/held-connection.ts';
import { warmUpMixer } from './warm-up.ts';

const HEARTBEAT_MS = 100;

async function runAudioThread(port: MessagePort, data: AudioThreadData): Promise<void> {
  const entry = new URL(import.meta.url);
  const held = new HeldConnection(data.connection);
  const direct = new DirectBackend(new DeviceProcesses(entry), monotonicClock, held);
  const naudiodon = new NaudiodonBackend(new DeviceProcesses(entry), monotonicClock);
  const backends = { automatic: direct, direct, naudiodon };
  const report = (message: AudioReport): void => {
    if (message.type === 'songs-released') collectGarbage();
    port.postMessage(message);
  };
  const engine = new AudioEngine(data, { backends, clock: monotonicClock, sleep, report });
  const health = new AudioHealth(data.health);
  let isClosing = false as boolean;

  const receive = serve({
    calls: { listOutputs: (choice) => engine.listOutputs(choice) } satisfies AudioCalls,
    onCommand: (command: AudioCommand) => engine.handle(command),
    onClose() {
      isClosing = true;
      void engine.close().then(() => process.exit());
    },
  });

  /** Returns what has to be waited for, once there is anything. */
  const playOn = (): Promise<void> | undefined => {
    while (!isClosing) {
      const waiting = engine.step();
      if (waiting) return waiting;
      if (!engine.maySkipEventLoop) return nextTurn();

      health.beat(monotonicClock());
      const received = receiveMessageOnPort(port);
      if (!received) continue;
      receive(received.message);
      // A call is begun by a promise's callback, which cannot run inside this loop.
      if (isOfCall(received.message)) return Promise.resolve();
    }
    return undefined;
  };

  setInterval(() => health.beat(monotonicClock()), HEARTBEAT_MS);
  // A stream on this thread would outlive it, and keep the device from its successor.
  process.on('exit', () => void engine.close());

  warmUpMixer();
  // Before any stream opens, so that on Linux the threads and the process that serve it inherit it.
  raisePriority('audio');
  while (!isClosing) await playOn();
}

// The backends start this same file as their device processes.
if (parentPort === null) serveDevice();
else void runAudioThread(parentPort, workerData as AudioThreadData);
