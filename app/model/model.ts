import type { Slider } from '../devices/input/cabinet-input.ts';
import type { Mappings } from '../devices/mapping/mappings.ts';
import type { Profile } from '../devices/mapping/profile.ts';
import type { Tunings } from '../devices/sound/tuning.ts';
import type { MonitorReading } from '../rules/timing/monitor-check.ts';
import type { Cards } from './cards.ts';
import type { Game } from './game.ts';
import type { Lists } from './library/lists.ts';
import { NEW_LIBRARY, type LibraryStatus } from './library/status.ts';
import type { Wheel } from './library/wheel-state.ts';
import { NEW_LINK, type LinkState } from './link.ts';
import type { Machine } from './machine.ts';
import type { PairedPhone } from './phones.ts';
import type { PlayerProfile } from './players/player.ts';
import type { LedgerEntry, Purse } from './records/books.ts';
import type { Settings } from './settings/settings.ts';
import type { PlayRequest } from './song-play.ts';

/** The facts of the cabinet, whatever is showing. What a change leaves alone keeps its identity. */
export interface Model extends StoredParts {
  readonly machine: Machine;
  readonly library: LibraryStatus;
  readonly sliders: Readonly<Partial<Record<Slider, number>>>;
  readonly cards: Cards;
  readonly link: LinkState;
  /** The monitor check in force since this start. */
  readonly reading: MonitorReading | null;
  /** The conditions of a check that was skipped. */
  readonly skippedCheck: string | null;

  /** Less what is held. */
  readonly purse: Purse;
  /** Credits of a game that has not played a song yet. The books still have them in the purse. */
  readonly heldCredits: readonly LedgerEntry[];
  /** Null until the records are open. */
  readonly roster: readonly PlayerProfile[] | null;
  /** Null while nobody is at the cabinet. */
  readonly game: Game | null;
  /** The one play that the command line asked for, after which the cabinet quits. */
  readonly singlePlay: PlayRequest | null;
}

/** What is read from files at the start. */
export interface StoredParts {
  readonly settings: Settings;
  readonly lists: Lists;
  readonly mappings: Mappings;
  readonly profiles: readonly Profile[];
  /** The latest monitor check of any start. */
  readonly savedReading: MonitorReading | null;
  readonly tunings: Tunings;
  /** Not among the settings, so that no backup holds their keys and no undo pairs one again. */
  readonly phones: readonly PairedPhone[];
  readonly wheel: Wheel;
}

export function newModel(
  stored: StoredParts,
  machine: Machine,
  singlePlay: PlayRequest | null,
): Model {
  return {
    ...stored,
    machine,
    library: NEW_LIBRARY,
    sliders: {},
    cards: { readers: [], holders: [] },
    link: NEW_LINK,
    reading: stored.settings.reuseMonitorCheck ? stored.savedReading : null,
    skippedCheck: null,
    purse: { coins: 0, serviceCredits: 0 },
    heldCredits: [],
    roster: null,
    game: null,
    singlePlay,
  };
}

/** Changes some fields of one part. */
export function withFacts<
  Part extends 'settings' | 'lists' | 'machine' | 'library' | 'cards' | 'link',
>(model: Model, part: Part, facts: Partial<Model[Part]>): Model {
  return { ...model, [part]: { ...model[part], ...facts } };
}

export function withGame(model: Model, changes: Partial<Game>): Model {
  return { ...model, game: model.game && { ...model.game, ...changes } };
}
