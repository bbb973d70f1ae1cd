// Which songs the wheel lists, and for whom.
import { mayTrain } from './entrants.ts';
import { newWheel, type Wheel } from './library/wheel-state.ts';
import type { Shelf, WheelQuery } from './library/wheel.ts';
import { hasRivals } from './link.ts';
import { withFacts, type Model } from './model.ts';
import { playersOf } from './seating.ts';

/** Null if every chart may be played, as it may while the event's list is empty. */
export function eventChartsOf({ settings, lists }: Model): string[] | null {
  const isRestricted = settings.isEventOn && lists.event.length > 0;
  return isRestricted ? lists.event.map(({ sha256 }) => sha256) : null;
}

export function wholeLibraryQuery(shelf: Shelf): WheelQuery {
  return {
    shelf,
    sort: 'title',
    profileId: null,
    scoreKind: { rules: 'iidx', longNoteMode: 'ln' },
    keyCount: 0,
    sides: null,
    only: null,
    sharedAs: null,
    ownCourses: null,
    listsMissing: true,
  };
}

/** What a guest would be shown of a shelf. */
export function stockQueryOf(model: Model, kind: 'all' | 'courses', sides: 1 | 2): WheelQuery {
  const ownCourses = model.lists.courses;
  return {
    ...wholeLibraryQuery({ kind }),
    sides,
    only: eventChartsOf(model),
    ownCourses,
    listsMissing: false,
  };
}

export function gameQueryOf(model: Model, shelf: Shelf): WheelQuery {
  const { game, lists, link } = model;
  const [player, rival] = playersOf(model);
  const isFree = mayTrain(model);

  return {
    shelf,
    sort: player?.options.sort ?? 'title',
    profileId: player?.profileId ?? null,
    guestName: (game?.board === 'event' && !player?.profileId && player?.name) || undefined,
    scoreKind: {
      rules: model.settings.rules,
      longNoteMode: (isFree && player?.options.longNoteMode) || 'ln',
    },
    keyCount: (isFree && player?.options.keyCount) || 0,
    sides: isFree && !rival ? null : game?.isDouble ? 2 : 1,
    only: game?.board === 'event' ? eventChartsOf(model) : null,
    sharedAs: hasRivals(model) ? link.shared : null,
    ownCourses: isFree || game?.mode === 'course' ? lists.courses : null,
    listsMissing: !game?.board,
  };
}

/** Where the game in hand begins. */
export function firstWheelOf({ game }: Model): Wheel {
  return newWheel(game?.mode === 'course' ? 'courses' : 'all');
}

/** The library or the records have changed. */
export function withWheelStale(model: Model): Model {
  return withFacts(model, 'library', { version: model.library.version + 1 });
}
