import { randomInt } from 'node:crypto';
import { UiError } from '../../app/errors.ts';
import type { Model } from '../../app/model/model.ts';
import type { PlayRequest } from '../../app/model/song-play.ts';
import { eventChartsOf } from '../../app/model/wheel-query.ts';
import type { LinkSong } from '../../app/net/link/messages.ts';
import { t } from '../../app/ui-text.ts';
import type { LoadedChart } from '../charts/load-chart.ts';
import type { Database } from '../database/database.ts';
import { openReplay } from '../songs/open-replay.ts';
import type { ReadSong } from '../songs/song-reads.ts';
import type { ReadySong } from './plan-play.ts';

export type FoundSong = Pick<ReadySong, 'loaded' | 'replay'>;

/** Reads the chart that a request means. */
export async function findSong(
  request: PlayRequest,
  model: Model,
  { library }: Database,
  songFolders: readonly string[],
  read: ReadSong,
): Promise<FoundSong> {
  if (request.kind === 'replay') {
    return openReplay(request.path, { songFolders, indexedPaths: library.pathsOf }, read);
  }
  if (request.kind === 'link') {
    const paths = await library.pathsOf(request.song.sha256);
    return { loaded: await loadLinked(request.song, paths, read), replay: null };
  }

  const chart =
    request.kind === 'chart' ? request : await library.chartAt(Math.random(), eventChartsOf(model));
  if (!chart) throw new UiError(t`There is no chart for the demo`);
  return {
    loaded: await read('readChart', chart.path, { seed: randomInt(2 ** 31) }),
    replay: null,
  };
}

/** Every cabinet makes the same draws from the song's seed. */
async function loadLinked(
  { sha256, seed }: LinkSong,
  paths: readonly string[],
  read: ReadSong,
): Promise<LoadedChart> {
  for (const path of paths) {
    const loaded = await read('readChart', path, { seed: ~seed }).catch(() => null);
    if (loaded?.sha256 === sha256) return loaded;
  }
  throw new UiError(t`The chart that was picked is not on this cabinet, or has changed.`);
}
