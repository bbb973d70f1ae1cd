import type { Side } from '../../rules/chart/lanes.ts';
import { DEFAULT_OPTIONS, toPlayerOptions, type PlayerOptions } from './options.ts';

export const MOST_PROFILES = 100;
export const FIRST_PROFILE_NAME = 'PLAYER';

/** Someone whose scores and options this cabinet keeps. */
export interface PlayerProfile {
  readonly id: string;
  readonly name: string;
  readonly options: PlayerOptions;
}

/** Someone who is at the cabinet. A guest has no profile, so their options go when they do. */
export interface Player {
  readonly side: Side;
  readonly profileId: string | null;
  /** Null until a guest has been asked, and empty if they gave none. */
  readonly name: string | null;
  readonly options: PlayerOptions;
  /** The plays of this credit, for a guest to sign afterwards. */
  readonly playIds: readonly string[];
  readonly exScore: number;
  /** A slotted reader holds their card until the game is over. */
  readonly hasCardIn: boolean;
}

export function newProfile(id: string, name: string): PlayerProfile {
  return { id, name, options: DEFAULT_OPTIONS };
}

/** From a disk or a network, where its options may be anything. */
export function toPlayerProfile(stored: {
  id: string;
  name: string;
  options?: unknown;
}): PlayerProfile {
  return { id: stored.id, name: stored.name, options: toPlayerOptions(stored.options) };
}

export function playerAt(side: Side, profile: PlayerProfile | null): Player {
  return {
    side,
    profileId: profile?.id ?? null,
    name: profile?.name ?? null,
    options: profile?.options ?? DEFAULT_OPTIONS,
    playIds: [],
    exScore: 0,
    hasCardIn: false,
  };
}

export function nameOf({ name }: Pick<Player, 'name'>): string {
  return name || 'GUEST';
}

export function sideLabel(side: Side): string {
  return `${side + 1}P`;
}
