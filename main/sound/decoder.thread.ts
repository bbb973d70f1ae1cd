import { constants } from 'node:os';
import { storeSound } from '../../native-io/audio/sample-store.ts';
import type { StoredSound } from '../../native-io/audio/sound-bank.ts';
import { lowerPriority } from '../../native-io/threads/lower-priority.ts';
import { serve } from '../../native-io/threads/serve.ts';
import { readSoundFile } from './decode-sound.ts';

const calls = {
  /** Appends the file's sound to a sample store. */
  decode: async (path: string, store: SharedArrayBuffer): Promise<StoredSound> =>
    storeSound(store, await readSoundFile(path)),
};
export type DecoderCalls = typeof calls;

lowerPriority(constants.priority.PRIORITY_LOW);
serve({ calls });
