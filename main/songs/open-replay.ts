import { UiError } from '../../app/errors.ts';
import type { Replay } from '../../app/rules/play/replay.ts';
import { t } from '../../app/ui-text.ts';
import type { LoadedChart } from '../charts/load-chart.ts';
import { readReplay } from '../storage/replay-file.ts';
import type { ReadSong } from './song-reads.ts';

/** Where a chart that has moved is looked for. The folders need not have been scanned. */
export interface ChartPlaces {
  readonly songFolders: readonly string[];
  indexedPaths(sha256: string): Promise<string[]>;
}

/** Reads a replay and finds its chart by hash: where it was played, or else in the library. */
export async function openReplay(
  path: string,
  places: ChartPlaces,
  read: ReadSong,
): Promise<{ replay: Replay; loaded: LoadedChart }> {
  const replay = await readReplay(path);
  const { chart, draws, engineVersion } = replay.setup;

  for await (const candidate of candidates(chart, places, read)) {
    const loaded = await read('readChart', candidate, draws, engineVersion).catch(() => null);
    if (loaded?.sha256 === chart.sha256) return { replay, loaded };
  }
  throw new UiError(
    t`${path}: its chart has moved or changed since it was played at ${chart.path}, and is in no song folder`,
  );
}

async function* candidates(
  { path, sha256 }: Replay['setup']['chart'],
  places: ChartPlaces,
  read: ReadSong,
): AsyncGenerator<string> {
  yield path;
  yield* await places.indexedPaths(sha256);
  for (const folder of places.songFolders) {
    const found = await read('findByHash', folder, sha256);
    if (found !== null) yield found;
  }
}
