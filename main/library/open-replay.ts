import type { Replay } from '../../app/play/replay.ts';
import { loadChart, type LoadedChart } from '../charts/load-chart.ts';
import { readReplay } from '../storage/replay-file.ts';
import { chartFilesByFolder } from './chart-files.ts';

/** Reads a replay and finds its chart by hash: where it was played, or else in the song folders. */
export async function openReplay(
  path: string,
  songFolders: readonly string[],
): Promise<{ replay: Replay; loaded: LoadedChart }> {
  const replay = await readReplay(path);
  const { chart, draws } = replay.setup;

  for await (const candidate of candidates(chart.path, songFolders)) {
    const loaded = await loadChart(candidate, (_, index) => draws[index] ?? 1).catch(() => null);
    if (loaded?.sha256 === chart.sha256) return { replay, loaded };
  }
  throw new Error(
    `${path}: its chart has moved or changed since it was played at ${chart.path}, and is in no song folder`,
  );
}

async function* candidates(playedAt: string, folders: readonly string[]): AsyncGenerator<string> {
  yield playedAt;
  for await (const paths of chartFilesByFolder(folders, () => undefined)) yield* paths;
}
