import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { monotonicClock } from '../monotonic-clock.ts';
import { AudioEngine } from './audio-engine.ts';
import { AudioHealth } from './audio-health.ts';
import type { AudioCommand, AudioReport, AudioThreadData } from './audio-messages.ts';
import { collectGarbage } from './collect-garbage.ts';
import { NaudiodonBackend } from './naudiodon/backend.ts';
import { serveDevice } from './naudiodon/device-server.ts';
import { askForRealTime, raisePriority } from '../priority.ts';
import { warmUpMixer } from './warm-up.ts';

const HEARTBEAT_MS = 100;

async function runAudioThread(port: MessagePort, data: AudioThreadData): Promise<never> {
  const backend = new NaudiodonBackend(new URL(import.meta.url));
  const report = (message: AudioReport): void => {
    if (message.type === 'songs-released') collectGarbage();
    port.postMessage(message);
  };
  const engine = new AudioEngine(data, { backend, clock: monotonicClock, sleep, report });

  port.on('message', (command: AudioCommand | 'close') => {
    if (command === 'close') void backend.close().then(() => process.exit());
    else engine.handle(command);
  });

  const health = new AudioHealth(data.health);
  setInterval(() => health.beat(monotonicClock()), HEARTBEAT_MS);

  warmUpMixer();
  // Before the device's process starts, so that all its threads inherit it.
  await askForRealTime();
  for (;;) await engine.step();
}

raisePriority();

// The backend starts this same file as the process that holds the device.
if (parentPort === null) serveDevice();
else void runAudioThread(parentPort, workerData as AudioThreadData);
