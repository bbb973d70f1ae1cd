import { raisePriority } from '../../native-io/priority.ts';
import { serve } from '../../native-io/threads/serve.ts';

const calls = { raisePriority };
export type PriorityCalls = typeof calls;

serve({ calls });
