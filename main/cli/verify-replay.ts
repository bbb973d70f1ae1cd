import { chartAsPlayed } from '../../app/rules/play/chart-as-played.ts';
import { simulate } from '../../app/rules/play/result.ts';
import { openReplay, type ChartPlaces } from '../songs/open-replay.ts';
import { readSongHere } from '../songs/song-reads.ts';

/** Re-simulates a replay and compares it with what the play came to. Resolves to the exit code. */
export async function runVerifyReplay(
  file: string,
  places: ChartPlaces,
  json: boolean,
): Promise<number> {
  const { replay, loaded } = await openReplay(file, places, readSongHere);
  const chart = chartAsPlayed(loaded.chart, replay.setup);
  const { exScore, hash } = simulate(chart, replay.setup, replay.log, replay.endUs);
  const { outcome } = replay;
  const matches = hash === outcome.hash && exScore === outcome.exScore;

  const verdict = `EX score ${exScore}, hash ${hash}: ${matches ? 'matches' : 'does not match'}`;
  console.log(json ? JSON.stringify({ file, exScore, hash, matches }) : verdict);
  if (matches) return 0;

  console.error(
    `${file}: its input does not give the result that it claims (EX score ${outcome.exScore})`,
  );
  return 1;
}
