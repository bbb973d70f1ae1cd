import type { PlayRequest } from '../../app/cabinet/screens.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { eventChartsOf } from '../../app/select/wheel-state.ts';
import { loadChart } from '../charts/load-chart.ts';
import type { Database } from '../database/database.ts';
import { openReplay } from '../library/open-replay.ts';
import type { ReadySong } from './plan-play.ts';

const drawAtRandom = (range: number): number => 1 + Math.floor(Math.random() * range);

/** Reads the chart that a request means. */
export async function findSong(
  request: PlayRequest,
  state: CabinetState,
  { library }: Database,
  songFolders: readonly string[],
): Promise<Pick<ReadySong, 'loaded' | 'replay'>> {
  if (request.kind === 'replay') {
    return openReplay(request.path, { songFolders, indexedPaths: library.pathsOf });
  }

  const chart =
    request.kind === 'chart' ? request : await library.chartAt(Math.random(), eventChartsOf(state));
  if (!chart) throw new Error('There is no chart for the demo');
  return { loaded: await loadChart(chart.path, drawAtRandom), replay: null };
}
