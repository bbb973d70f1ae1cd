import type { ChartRanking, EventRanking } from '../../app/net/scores/rankings.ts';
import { tr } from '../language/translate.ts';
import { queryOf, type Address } from './address.ts';
import { useLive } from './use-live.ts';

export type AnyRanking = ChartRanking | EventRanking;

export function useRanking({
  chart,
  event,
  rules,
  after,
  search,
}: Address): AnyRanking | undefined {
  const query = { rules, after, search: search?.trim() };
  return useLive<AnyRanking>(
    chart
      ? `charts/${encodeURIComponent(chart)}/ranking?${queryOf(query)}`
      : `event-ranking?${queryOf({ event, ...query })}`,
  );
}

export function titleOf(ranking: AnyRanking): string {
  return 'event' in ranking ? ranking.event : ranking.title;
}

export function playersLabel({ playerCount }: AnyRanking): string {
  return playerCount === 1 ? tr`1 player` : tr`${playerCount} players`;
}
