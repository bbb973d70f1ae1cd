import { constants, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { messageOf } from '../../app/errors.ts';
import { storeSound } from '../../native-io/audio/sample-store.ts';
import { readSoundFile } from './decode-sound.ts';
import type { DecodeReply, DecodeRequest } from './decoder-pool.ts';

async function decode({ path, store }: DecodeRequest): Promise<DecodeReply> {
  try {
    return { sound: storeSound(store, await readSoundFile(path)) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

// It yields to the picture. Only Linux has a priority per thread; elsewhere the cabinet would slow.
if (process.platform === 'linux') {
  setPriority(constants.priority.PRIORITY_LOW);
}

parentPort?.on('message', (request: DecodeRequest) => {
  void decode(request).then((reply) => parentPort?.postMessage(reply));
});
