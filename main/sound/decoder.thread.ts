import { constants } from 'node:os';
import { channelsOf, storeSound } from '../../native-io/audio/sample-store.ts';
import type { StoredSound } from '../../native-io/audio/sound-bank.ts';
import { lowerPriority } from '../../native-io/threads/lower-priority.ts';
import { serve } from '../../native-io/threads/serve.ts';
import { readSoundFile } from './decode-sound.ts';
import { measureLoudness } from './loudness.ts';
import { retime, type Rate } from './retime.ts';

const calls = {
  /** Appends the file's sound to a sample store. */
  decode: async (path: string, store: SharedArrayBuffer): Promise<StoredSound> =>
    storeSound(store, await readSoundFile(path)),
  /** Appends one store's sound to another, at a rate. */
  retime: (
    from: SharedArrayBuffer,
    sound: StoredSound,
    rate: Rate,
    to: SharedArrayBuffer,
  ): StoredSound => storeSound(to, retime(channelsOf(from, sound), rate)),
  measureLoudness,
};
export type DecoderCalls = typeof calls;

lowerPriority(constants.priority.PRIORITY_LOW);
serve({ calls });
