// SQLite's checks block for as long as they read.
import { serve } from '../../native-io/threads/serve.ts';
import { backUp } from './back-up.ts';
import { checkBackup } from './read-backup.ts';
import { restore } from './restore.ts';

const calls = { backUp, checkBackup, restore };
export type BackupCalls = typeof calls;

serve({ calls });
