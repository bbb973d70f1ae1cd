// SQLite's check of a copy blocks for as long as it reads.
import { serve } from '../../native-io/threads/serve.ts';
import { takeCopy } from '../sqlite/copies.ts';
import { failureAt } from '../sqlite/failures.ts';
import { withRemedy } from './store/sqlite-store.ts';

const calls = {
  copy: (path: string) =>
    takeCopy(path).catch((error: unknown) => {
      throw failureAt(path, withRemedy(path, error));
    }),
};
export type CopierCalls = typeof calls;

serve({ calls });
