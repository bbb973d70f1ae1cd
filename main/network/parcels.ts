import { basename } from 'node:path';
import { formatReplay, type Replay } from '../../app/rules/play/replay.ts';
import type { PlayerProfile } from '../../app/model/players/player.ts';
import type { KeptPlay } from '../../app/model/records/plays.ts';
import { GUEST_PREFIX } from '../../app/net/scores/api.ts';
import type { Parcel } from '../../app/net/scores/parcel.ts';

/** Null for a guest who has given no name. One who has is the same player on every cabinet. */
export function scoreParcel(play: KeptPlay, replay: Replay, event: string | null): Parcel | null {
  const { id, profileId, name, atMs: playedAtMs } = play;
  if (name === null) return null;

  // The server has no use for this cabinet's folders.
  const { chart } = replay.setup;
  const setup = { ...replay.setup, chart: { ...chart, path: basename(chart.path) } };
  const json = JSON.stringify({
    player: { id: profileId ?? GUEST_PREFIX + name, name },
    event,
    playedAtMs,
    replay: JSON.parse(formatReplay({ ...replay, setup })) as unknown,
  });
  return { path: `scores/${id}`, json, chart: { sha256: chart.sha256, path: chart.path } };
}

export function profileParcel({ id, name, options }: PlayerProfile): Parcel {
  return { path: playerPath(id), json: JSON.stringify({ name, options }), chart: null };
}

export function playerPath(profileId: string): string {
  return `players/${encodeURIComponent(profileId)}`;
}
