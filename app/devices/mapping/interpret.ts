// What a movement says about the control that the mapping screen has asked for.
import { countOf, type Range } from '../hid/report-descriptor.ts';
import { USUAL_THRESHOLD_STEPS } from '../input/turntable.ts';
import { bindingOf, shareOf, type Binding } from './binding.ts';
import type { PlatterBinding, TurntableBinding } from './layout.ts';
import type { AxisMovement, Movement } from './movement.ts';

const END_SHARE = 0.08;
/** Less than either is a jump between states, or a nudge. */
const PLATTER = { changes: 5, counts: 12 };

export function endOfRange(value: number, range: Range): 'low' | 'high' | undefined {
  const share = shareOf(value, range);
  if (share <= END_SHARE) return 'low';
  return share >= 1 - END_SHARE ? 'high' : undefined;
}

function isFar(from: number, to: number, range: Range): boolean {
  return Math.abs(to - from) > countOf(range) / 4;
}

/** A contact, or an axis that went to one end and came back, as a trigger or a stick does. */
export function buttonIn({ contacts, axes }: Movement): Binding | undefined {
  if (contacts[0]) return contacts[0];

  for (const axis of axes) {
    const { control, start, end, farthest, travel, changes, isRelative } = axis;
    const word = endOfRange(farthest, axis);
    const wentRound = changes >= PLATTER.changes && isFar(0, travel, axis);
    const cameBack = isFar(start, farthest, axis) && !isFar(start, end, axis) && !wentRound;
    if (word && cameBack && !isRelative) return bindingOf(control, word);
  }
  return undefined;
}

/** The slider has been pushed to its top. */
export function sliderIn({ axes }: Movement): Binding | undefined {
  for (const axis of axes) {
    const end = endOfRange(axis.end, axis);
    if (end && isFar(axis.start, axis.end, axis) && !axis.isRelative) {
      return bindingOf(axis.control, end === 'low' ? 'inverted' : undefined);
    }
  }
  return undefined;
}

function hasTurned({ changes, travel }: Readonly<AxisMovement>): boolean {
  return changes >= PLATTER.changes && Math.abs(travel) >= PLATTER.counts;
}

/** The turntable has made one turn clockwise. A digital one has yet to show its other way. */
export function turntableIn({ contacts, axes }: Movement): TurntableBinding | undefined {
  // An axis is better than the direction buttons that some boards send beside it.
  const platter = axes.find(hasTurned);
  if (platter) {
    return {
      kind: platter.isRelative ? 'relative' : 'absolute',
      control: platter.control,
      countsPerTurn: Math.abs(platter.travel),
      thresholdSteps: USUAL_THRESHOLD_STEPS,
      isInverted: platter.travel < 0,
    };
  }

  const jump = axes.find((axis) => !axis.isRelative && isFar(axis.start, axis.farthest, axis));
  if (jump) {
    const { control, start: rest, farthest: clockwise } = jump;
    return { kind: 'three-state', control, clockwise, rest, anticlockwise: rest };
  }
  return contacts[0] === undefined ? undefined : { kind: 'two-button', clockwise: contacts[0] };
}

/** A platter has gone on after a pause. */
export function turnedFurther(
  platter: PlatterBinding,
  { axes }: Movement,
): PlatterBinding | undefined {
  const travel = axes.find(({ control }) => control === platter.control)?.travel;
  if (!travel) return undefined;
  const counts = (platter.countsPerTurn ?? 0) + (platter.isInverted ? -travel : travel);
  return { ...platter, countsPerTurn: Math.max(1, counts) };
}

/** A digital turntable has now been turned anticlockwise. */
export function withOtherWay(
  half: TurntableBinding,
  movement: Movement,
): TurntableBinding | undefined {
  if (half.kind === 'two-button') {
    const anticlockwise = movement.contacts.find((contact) => contact !== half.clockwise);
    return anticlockwise === undefined ? undefined : { ...half, anticlockwise };
  }
  if (half.kind !== 'three-state') return undefined;

  const axis = movement.axes.find(({ control }) => control === half.control);
  if (!axis || !isFar(half.rest, axis.farthest, axis)) return undefined;

  // A switch may have neighbouring values for its two ways; a stick has to go to its other side.
  const isSwitch = axis.changes < PLATTER.changes;
  const isOtherWay = isSwitch
    ? axis.farthest !== half.clockwise
    : Math.sign(axis.farthest - half.rest) !== Math.sign(half.clockwise - half.rest);
  return isOtherWay ? { ...half, anticlockwise: axis.farthest } : undefined;
}
