import type { Song } from '../song.ts';
import { PHOSPHOR_SUNRISE } from './phosphor-sunrise/song.ts';

export const SONGS: readonly Song[] = [PHOSPHOR_SUNRISE];
