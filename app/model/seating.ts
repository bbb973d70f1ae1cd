// Who is at the cabinet, as part of its state.
import { sideOfInput } from '../devices/input/controls.ts';
import type { CabinetState } from '../cabinet/state.ts';
import { readerKindOf } from '../cards/card-state.ts';
import type { Side } from '../rules/chart/lanes.ts';
import { cycle } from '../cycle.ts';
import { START_INPUTS } from '../devices/input/cabinet-input.ts';
import type { Gesture } from '../devices/input/gestures.ts';
import type { PlayerOptions } from './players/options.ts';
import { playerAt, type Player, type PlayerProfile } from './players/player.ts';

export function playersOf({ game }: CabinetState): readonly Player[] {
  return game?.players ?? [];
}

/** A player alone has both sides' controls. A shared button goes to whoever holds START. */
export function playerBehind(state: CabinetState, gesture: Gesture): Player | undefined {
  const players = playersOf(state);
  if (players.length < 2) return players[0];
  return players[sideOfInput(gesture.input) ?? (gesture.held.has('p2.start') ? 1 : 0)];
}

export function holdsStart(state: CabinetState, { side }: Player, { held }: Gesture): boolean {
  const starts = playersOf(state).length < 2 ? START_INPUTS : [START_INPUTS[side]];
  return starts.some((start) => held.has(start));
}

export function withPlayers(state: CabinetState, players: readonly Player[]): CabinetState {
  const bySide = players.toSorted((a, b) => a.side - b.side);
  return state.game ? { ...state, game: { ...state.game, players: bySide } } : state;
}

/** Puts a player on their side, in place of whoever stood there. */
export function withPlayer(state: CabinetState, player: Player): CabinetState {
  return withPlayers(state, [
    ...playersOf(state).filter(({ side }) => side !== player.side),
    player,
  ]);
}

export function withOptions(
  state: CabinetState,
  player: Player,
  changes: Partial<PlayerOptions>,
): CabinetState {
  const options = { ...player.options, ...changes };
  const changed = withPlayer(state, { ...player, options });
  if (player.profileId === null) return changed;

  const kept = (profile: PlayerProfile): PlayerProfile =>
    profile.id === player.profileId ? { ...profile, options } : profile;
  return { ...changed, roster: state.roster?.map(kept) ?? null };
}

/** The profiles that a side can pick: not the other side's, nor in an arcade those that have a PIN. */
export function profilesFor(state: CabinetState, side: Side): PlayerProfile[] {
  const other = playersOf(state).find((player) => player.side !== side);
  const guarded = new Set(state.game?.board && readerKindOf(state) ? state.cards.holders : []);
  return (state.roster ?? []).filter(({ id }) => id !== other?.profileId && !guarded.has(id));
}

/** The player who is so many places on from this one, among a guest and the free profiles. */
export function anotherPlayer(state: CabinetState, player: Player, steps: number): Player {
  const profiles = profilesFor(state, player.side);
  const current = profiles.find(({ id }) => id === player.profileId) ?? null;
  return playerAt(player.side, cycle([null, ...profiles], current, steps));
}

export function homeProfileOf({ roster, settings }: CabinetState): PlayerProfile | null {
  return roster?.find(({ id }) => id === settings.homeProfile) ?? roster?.[0] ?? null;
}
