import type { Model } from './model.ts';

/** Of the first player, if their profile has given one. */
export function bokutachiUserOf({ game, settings }: Model): string | null {
  return settings.bokutachiUsers[game?.players[0]?.profileId ?? ''] ?? null;
}
