import { constants } from 'node:os';
import { lowerPriority } from '../../../native-io/threads/lower-priority.ts';
import { serve } from '../../../native-io/threads/serve.ts';
import { unpackArchive } from './unpack-archive.ts';

const calls = { unpackArchive };
export type ArchiveCalls = typeof calls;

lowerPriority(constants.priority.PRIORITY_BELOW_NORMAL);
serve({ calls });
