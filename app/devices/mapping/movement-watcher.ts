import { countOf } from '../hid/report-descriptor.ts';
import { bindingOf, HAT_DIRECTIONS, hatQuarters, type Binding } from './binding.ts';
import { isHat, isOnOff, rangeOfPlatter, type ControlKind } from './control-values.ts';
import { endOfRange } from './interpret.ts';
import type { AxisMovement, Movement } from './movement.ts';

/** Hands have the first half of this to let go. What moves in the second half is noise. */
const REST_US = 1_000_000;
const MOST_CHANGES_AT_REST = 2;
/** An axis that wanders over more of its range than this is a sensor or a counter. */
const MOST_JITTER_SHARE = 1 / 8;
/** On an axis with no more values than this, one count is no jitter. */
const COARSE_COUNTS = 16;

const CONTACTS_SETTLE_US = 40_000;
const AXES_SETTLE_US = 400_000;
const HOLD_US = 1_000_000;
const LONGEST_MOVEMENT_US = 15_000_000;

export type WatchNews =
  | { readonly kind: 'rested'; readonly noisy: readonly string[] }
  | { readonly kind: 'moved'; readonly movement: Movement };

interface Track {
  readonly control: ControlKind;
  /** The latest value that was more than jitter. */
  value: number;
  lowest: number;
  highest: number;
  changesAtRest: number;
  isNormallyClosed: boolean;
}

interface Underway {
  readonly beganUs: number;
  readonly contacts: Set<Binding>;
  readonly closed: Set<Track>;
  readonly axes: Map<Track, AxisMovement>;
  contactsSettleUs: number;
  axesSettleUs: number;
}

/** Learns how a device behaves at rest, and from then on cuts what happens into movements. */
export class MovementWatcher {
  readonly #restedAtUs: number;
  readonly #onNews: (news: WatchNews) => void;
  readonly #tracks = new Map<string, Track>();
  #isResting = true;
  #underway: Underway | null = null;

  constructor(startUs: number, onNews: (news: WatchNews) => void) {
    this.#restedAtUs = startUs + REST_US;
    this.#onNews = onNews;
  }

  read(control: ControlKind, value: number, timeUs: number): void {
    this.tick(timeUs);
    const track = this.#trackOf(control, value);

    if (this.#isResting) this.#readAtRest(track, value, timeUs);
    else if (isNoisy(track)) return;
    else if (isContact(control)) this.#readContact(track, value, timeUs);
    else this.#readAxis(track, value, timeUs);
  }

  tick(timeUs: number): void {
    if (this.#isResting && timeUs >= this.#restedAtUs) this.#endRest();

    const underway = this.#underway;
    if (!underway) return;
    const settleUs = Math.max(underway.contactsSettleUs, underway.axesSettleUs);
    if (timeUs >= Math.min(settleUs, underway.beganUs + LONGEST_MOVEMENT_US)) this.#end(underway);
  }

  #trackOf(control: ControlKind, value: number): Track {
    const rest = control.isRelative ? 0 : value;
    const track = this.#tracks.get(control.name) ?? {
      control,
      value: rest,
      lowest: rest,
      highest: rest,
      changesAtRest: 0,
      isNormallyClosed: false,
    };
    this.#tracks.set(control.name, track);
    return track;
  }

  #readAtRest(track: Track, value: number, timeUs: number): void {
    track.value = value;
    if (timeUs < this.#restedAtUs - REST_US / 2) {
      track.lowest = track.highest = track.control.isRelative ? 0 : value;
      return;
    }
    track.lowest = Math.min(track.lowest, value);
    track.highest = Math.max(track.highest, value);
    track.changesAtRest++;
  }

  #endRest(): void {
    this.#isResting = false;
    const tracks = [...this.#tracks.values()];
    for (const track of tracks)
      track.isNormallyClosed = isOnOff(track.control) && track.value === 1;

    const noisy = tracks.filter(isNoisy).map(({ control }) => control.name);
    this.#onNews({ kind: 'rested', noisy });
  }

  #readContact(track: Track, value: number, timeUs: number): void {
    const contact = contactAt(track, value);
    if (!contact && !this.#underway?.closed.has(track)) return;

    const underway = this.#begin(timeUs);
    if (contact) underway.contacts.add(contact);
    underway.closed[contact ? 'add' : 'delete'](track);
    underway.contactsSettleUs = timeUs + (underway.closed.size > 0 ? HOLD_US : CONTACTS_SETTLE_US);
  }

  #readAxis(track: Track, value: number, timeUs: number): void {
    const { control } = track;
    const from = control.isRelative ? 0 : track.value;
    if (Math.abs(value - from) <= jitterOf(track)) return;
    track.value = value;

    const underway = this.#begin(timeUs);
    const axis = underway.axes.get(track) ?? newAxisMovement(control, from);
    underway.axes.set(track, axis);

    const counts = countOf(rangeOfPlatter(control));
    const wraps = control.isRelative ? 0 : Math.round((value - from) / counts);
    axis.travel += value - from - wraps * counts;
    axis.changes++;
    axis.end = value;
    if (Math.abs(value - axis.start) > Math.abs(axis.farthest - axis.start)) axis.farthest = value;

    // An axis that has gone to an end may be a button that is about to be let go.
    const isPushed = endOfRange(value, axis) !== endOfRange(axis.start, axis);
    underway.axesSettleUs = timeUs + (isPushed ? HOLD_US : AXES_SETTLE_US);
  }

  #begin(timeUs: number): Underway {
    return (this.#underway ??= {
      beganUs: timeUs,
      contacts: new Set(),
      closed: new Set(),
      axes: new Map(),
      contactsSettleUs: timeUs,
      axesSettleUs: timeUs,
    });
  }

  #end({ contacts, closed, axes }: Underway): void {
    this.#underway = null;

    // One that stays open was not normally closed after all: a finger was on it at the start.
    for (const track of closed) {
      if (!track.isNormallyClosed) continue;
      track.isNormallyClosed = false;
      contacts.delete(bindingOf(track.control.name, 'low'));
    }

    const movement = { contacts: [...contacts], axes: [...axes.values()], isHeld: closed.size > 0 };
    if (contacts.size + axes.size > 0) this.#onNews({ kind: 'moved', movement });
  }
}

function isContact(control: ControlKind): boolean {
  return isOnOff(control) || isHat(control) || control.name.startsWith('key:');
}

function isNoisy({ control, lowest, highest, changesAtRest }: Track): boolean {
  if (changesAtRest <= MOST_CHANGES_AT_REST) return false;
  return isContact(control) || highest - lowest > MOST_JITTER_SHARE * countOf(control);
}

function jitterOf({ control, lowest, highest }: Track): number {
  const least = control.isRelative || countOf(control) <= COARSE_COUNTS ? 0 : 1;
  const measured = Math.min(2 * (highest - lowest), 2 * MOST_JITTER_SHARE * countOf(control));
  return Math.max(least, measured);
}

function contactAt({ control, isNormallyClosed }: Track, value: number): Binding | undefined {
  if (isHat(control)) {
    const direction = HAT_DIRECTIONS[hatQuarters(value, control) ?? -1];
    return direction && bindingOf(control.name, direction);
  }
  if (isNormallyClosed) return value === 0 ? bindingOf(control.name, 'low') : undefined;
  return value === 0 ? undefined : control.name;
}

function newAxisMovement(control: ControlKind, start: number): AxisMovement {
  const { name, minimum, maximum, isRelative } = control;
  const still = { start, end: start, farthest: start, travel: 0, changes: 0 };
  return { control: name, minimum, maximum, isRelative, ...still };
}
