import { constants, getPriority, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { messageOf } from '../../app/errors.ts';
import { storeSound } from '../../native-io/audio/sample-store.ts';
import { readSoundFile } from './decode-sound.ts';
import type { DecodeReply, DecodeRequest } from './decoder-pool.ts';

/** A third of the share of any other thread: it yields to the picture, and is not starved by it. */
const NICENESS = 5;

async function decode({ path, store }: DecodeRequest): Promise<DecodeReply> {
  try {
    return { sound: storeSound(store, await readSoundFile(path)) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

// Only on Linux does a thread have a priority of its own; elsewhere this would slow the cabinet.
if (process.platform === 'linux') {
  setPriority(Math.min(getPriority() + NICENESS, constants.priority.PRIORITY_LOW));
}

parentPort?.on('message', (request: DecodeRequest) => {
  void decode(request).then((reply) => parentPort?.postMessage(reply));
});
