// Who is at the cabinet, as part of the model.
import { cycle } from '../cycle.ts';
import { START_INPUTS } from '../devices/input/cabinet-input.ts';
import { areOpposite, sideOfInput } from '../devices/input/controls.ts';
import type { Gesture } from '../devices/input/gestures.ts';
import type { Side } from '../rules/chart/lanes.ts';
import { readerKindOf } from './cards.ts';
import { withGame, type Model } from './model.ts';
import type { PlayerOptions } from './players/options.ts';
import { playerAt, type Player, type PlayerProfile } from './players/player.ts';

export function playersOf({ game }: Model): readonly Player[] {
  return game?.players ?? [];
}

export function playerOn(model: Model, side: Side): Player | undefined {
  return playersOf(model).find((player) => player.side === side);
}

/** A player alone has both sides' controls. A shared button goes to whoever holds START. */
export function playerBehind(model: Model, gesture: Gesture): Player | undefined {
  const players = playersOf(model);
  if (players.length < 2) return players[0];
  return players[sideOfInput(gesture.input) ?? (gesture.held.has('p2.start') ? 1 : 0)];
}

export function isByOtherPlayer(model: Model, side: Side | undefined, { input }: Gesture): boolean {
  return playersOf(model).length > 1 && areOpposite(side, sideOfInput(input));
}

export function holdsStart(model: Model, { side }: Player, { held }: Gesture): boolean {
  const starts = playersOf(model).length < 2 ? START_INPUTS : [START_INPUTS[side]];
  return starts.some((start) => held.has(start));
}

export function withPlayers(model: Model, players: readonly Player[]): Model {
  return withGame(model, { players: players.toSorted((a, b) => a.side - b.side) });
}

/** Puts a player on their side, in place of whoever stood there. */
export function withPlayer(model: Model, player: Player): Model {
  return withPlayers(model, [
    ...playersOf(model).filter(({ side }) => side !== player.side),
    player,
  ]);
}

export function withOptions(model: Model, player: Player, changes: Partial<PlayerOptions>): Model {
  const options = { ...player.options, ...changes };
  const changed = withPlayer(model, { ...player, options });
  if (player.profileId === null) return changed;

  const kept = (profile: PlayerProfile): PlayerProfile =>
    profile.id === player.profileId ? { ...profile, options } : profile;
  return { ...changed, roster: model.roster?.map(kept) ?? null };
}

/** The profiles that a side can pick: not the other side's, nor in an arcade those that have a PIN. */
export function profilesFor(model: Model, side: Side): PlayerProfile[] {
  const other = playersOf(model).find((player) => player.side !== side);
  const guarded = new Set(model.game?.board && readerKindOf(model) ? model.cards.holders : []);
  return (model.roster ?? []).filter(({ id }) => id !== other?.profileId && !guarded.has(id));
}

/** The player who is so many places on from this one, among a guest and the free profiles. */
export function anotherPlayer(model: Model, player: Player, steps: number): Player {
  const profiles = profilesFor(model, player.side);
  const current = profiles.find(({ id }) => id === player.profileId) ?? null;
  return playerAt(player.side, cycle([null, ...profiles], current, steps));
}

export function homeProfileOf({ roster, settings }: Model): PlayerProfile | null {
  return roster?.find(({ id }) => id === settings.homeProfile) ?? roster?.[0] ?? null;
}
