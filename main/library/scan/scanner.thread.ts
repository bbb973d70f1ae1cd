import { constants } from 'node:os';
import { workerData } from 'node:worker_threads';
import { lowerPriority } from '../../../native-io/threads/lower-priority.ts';
import { serve } from '../../../native-io/threads/serve.ts';
import { openScanner } from './scanner.ts';

lowerPriority(constants.priority.PRIORITY_BELOW_NORMAL);
serve({ calls: openScanner(workerData as string[]) });
