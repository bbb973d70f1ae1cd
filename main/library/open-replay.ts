import type { Replay } from '../../app/rules/play/replay.ts';
import { loadChart, type LoadedChart } from '../charts/load-chart.ts';
import { readReplay } from '../storage/replay-file.ts';
import { walkFolders } from './scan/walk-folders.ts';

/** Where a chart that has moved is looked for. The folders need not have been scanned. */
export interface ChartPlaces {
  readonly songFolders: readonly string[];
  indexedPaths(sha256: string): Promise<string[]>;
}

/** Reads a replay and finds its chart by hash: where it was played, or else in the library. */
export async function openReplay(
  path: string,
  places: ChartPlaces,
): Promise<{ replay: Replay; loaded: LoadedChart }> {
  const replay = await readReplay(path);
  const { chart, draws } = replay.setup;

  for await (const candidate of candidates(chart, places)) {
    const loaded = await loadChart(candidate, (_, index) => draws[index] ?? 1).catch(() => null);
    if (loaded?.sha256 === chart.sha256) return { replay, loaded };
  }
  throw new Error(
    `${path}: its chart has moved or changed since it was played at ${chart.path}, and is in no song folder`,
  );
}

async function* candidates(
  { path, sha256 }: Replay['setup']['chart'],
  places: ChartPlaces,
): AsyncGenerator<string> {
  yield path;
  yield* await places.indexedPaths(sha256);
  for (const { key, files } of walkFolders(places.songFolders)) {
    yield* files.map(({ name }) => key + name);
  }
}
