import { serve } from '../../native-io/threads/serve.ts';
import { SONG_READS } from './song-reads.ts';

serve({ calls: SONG_READS });
