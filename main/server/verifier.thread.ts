import { serve } from '../../native-io/threads/serve.ts';
import { VERIFIER_CALLS } from './verifier-jobs.ts';

serve({ calls: VERIFIER_CALLS });
