import type { Model } from '../../app/model/model.ts';
import type { PlayRequest } from '../../app/model/song-play.ts';
import { eventChartsOf } from '../../app/model/wheel-query.ts';
import type { LinkSong } from '../../app/net/link/messages.ts';
import { seededRandom } from '../../app/random.ts';
import { loadChart, type LoadedChart } from '../charts/load-chart.ts';
import type { Database } from '../database/database.ts';
import { openReplay } from '../library/open-replay.ts';
import type { ReadySong } from './plan-play.ts';

const drawAtRandom = (range: number): number => 1 + Math.floor(Math.random() * range);

/** Reads the chart that a request means. */
export async function findSong(
  request: PlayRequest,
  model: Model,
  { library }: Database,
  songFolders: readonly string[],
): Promise<Pick<ReadySong, 'loaded' | 'replay'>> {
  if (request.kind === 'replay') {
    return openReplay(request.path, { songFolders, indexedPaths: library.pathsOf });
  }
  if (request.kind === 'link') {
    const paths = await library.pathsOf(request.song.sha256);
    return { loaded: await loadLinked(request.song, paths), replay: null };
  }

  const chart =
    request.kind === 'chart' ? request : await library.chartAt(Math.random(), eventChartsOf(model));
  if (!chart) throw new Error('There is no chart for the demo');
  return { loaded: await loadChart(chart.path, drawAtRandom), replay: null };
}

/** Every cabinet makes the same draws from the song's seed. */
async function loadLinked(
  { sha256, seed }: LinkSong,
  paths: readonly string[],
): Promise<LoadedChart> {
  for (const path of paths) {
    const random = seededRandom(~seed);
    const loaded = await loadChart(path, (range) => 1 + Math.floor(random() * range)).catch(
      () => null,
    );
    if (loaded?.sha256 === sha256) return loaded;
  }
  throw new Error('The chart that was picked has gone from this cabinet, or has changed.');
}
