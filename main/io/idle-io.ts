import { IDLE_PLAN } from '../../app/devices/lamps/light-show.ts';
import type { Mappings } from '../../app/devices/mapping/mappings.ts';
import type { IoSetup } from '../../native-io/io/io-messages.ts';
import { PROFILE_FOLDER } from '../paths.ts';
import { readProfiles } from '../storage/profile-files.ts';

/** The set-up of an IO thread that serves a command, with no cabinet behind it. */
export async function idleIoSetup(
  mappings: Mappings,
  options: Pick<IoSetup, 'bio2Paths' | 'isOnlyListening'>,
): Promise<IoSetup> {
  const orders = { mappings, attention: null, lights: IDLE_PLAN, isInSong: false };
  return { ...options, profiles: await readProfiles(PROFILE_FOLDER), orders };
}
