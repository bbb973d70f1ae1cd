import type { Song } from '../charting/song.ts';
import { LAST_TOKEN_LOUNGE } from './last-token-lounge/song.ts';
import { PHOSPHOR_SUNRISE } from './phosphor-sunrise/song.ts';
import { RASTER_CHASE } from './raster-chase/song.ts';

export const SONGS: readonly Song[] = [PHOSPHOR_SUNRISE, RASTER_CHASE, LAST_TOKEN_LOUNGE];
