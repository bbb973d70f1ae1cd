import { stepWithin } from '../../clamp.ts';
import { BUTTON_INPUTS, isAmong, type TurntableInput } from '../../devices/input/cabinet-input.ts';
import { countsPerStep, STEPS_PER_TURN } from '../../devices/input/turntable.ts';
import { inverted, partsBoundTo, withEntries } from '../../devices/mapping/edit-layout.ts';
import {
  isPlatter,
  rowsOf,
  THRESHOLD_STEPS,
  type PlatterBinding,
  type TurntableBinding,
} from '../../devices/mapping/layout.ts';
import { BACK, type MenuAction, type MenuItem } from '../menu.ts';
import { devicePage, remap, type DeviceInHand } from './device-in-hand.ts';
import { entryLabel, partLabel } from './part-labels.ts';

const FEWEST_COUNTS_PER_TURN = 12;
const PATIENCE_US = 30_000_000;

function withPlatter(
  device: DeviceInHand,
  part: TurntableInput,
  changes: Partial<Omit<PlatterBinding, 'kind'>>,
): MenuAction {
  const bindings = device.layout.turntables[part] ?? [];
  const platter = bindings.find(isPlatter);
  const changed = bindings.map((each) => (each === platter ? { ...platter, ...changes } : each));
  return remap(device, withEntries(device.layout, part, changed));
}

function thresholdLabel({
  thresholdSteps,
  countsPerTurn = STEPS_PER_TURN,
}: PlatterBinding): string {
  const degrees = (360 * thresholdSteps * countsPerStep(countsPerTurn)) / countsPerTurn;
  return `${degrees.toFixed(1)}°`;
}

function itemsFor(
  device: DeviceInHand,
  part: TurntableInput,
  bindings: readonly TurntableBinding[],
): MenuItem[] {
  const player = partLabel(part).slice(0, 2);
  const platter = bindings.find(isPlatter);
  const invert: MenuItem = {
    label: `${player} direction`,
    value: platter ? (platter.isInverted ? 'Inverted' : 'Normal') : bindings.map(entryLabel).join(),
    help: 'Swaps clockwise and anticlockwise.',
    adjust: () => remap(device, withEntries(device.layout, part, bindings.map(inverted))),
  };
  if (!platter) return [invert];

  const calibrate: MenuItem = {
    label: `${player} calibrate`,
    value: platter.countsPerTurn ? `${platter.countsPerTurn} counts a turn` : 'Not calibrated',
    help: 'Measures one full turn, so that the threshold is a true angle.',
    select: { screen: { turn: { part, counts: 0 }, noisy: null }, go: 'full-turn' },
  };
  const threshold: MenuItem = {
    label: `${player} threshold`,
    value: thresholdLabel(platter),
    help: 'How far it has to move to start or reverse a scratch. Raise it if it scratches alone.',
    adjust: (steps) =>
      withPlatter(device, part, {
        thresholdSteps: stepWithin(THRESHOLD_STEPS, platter.thresholdSteps, steps),
      }),
  };
  return [calibrate, invert, threshold];
}

export const turntablesPage = devicePage((device) => {
  const rows = rowsOf(device.layout.turntables);
  return {
    title: 'Turntables',
    facts: rows.map(([part, bindings]) => [
      partLabel(part),
      bindings.map(({ kind }) => kind).join(', '),
    ]),
    items: [...rows.flatMap(([part, bindings]) => itemsFor(device, part, bindings)), BACK],
  };
});

/** Adds up what the platter travels, pauses and corrections included, until a key is pressed. */
export const fullTurnPage = devicePage((device, { turn, noisy }) => {
  const title = 'One full turn';
  if (!turn) return { title, items: [BACK] };

  const { layout } = device;
  const control = layout.turntables[turn.part]?.find(isPlatter)?.control;
  const finish = (counts: number): MenuAction => {
    const calibration = { countsPerTurn: Math.abs(counts), isInverted: counts < 0 };
    const isTurn = calibration.countsPerTurn >= FEWEST_COUNTS_PER_TURN;
    return { ...(isTurn && withPlatter(device, turn.part, calibration)), go: 'back' };
  };

  return {
    title,
    warning: noisy
      ? `Turn ${partLabel(turn.part)} clockwise, exactly once. Then press any key.`
      : 'One moment: hands off the controller.',
    facts: [['Counts so far', String(turn.counts)]],
    items: [
      { label: 'Done', help: 'Takes this as one turn.', select: finish(turn.counts) },
      { ...BACK, label: 'Cancel' },
    ],
    onMovement({ axes, contacts }) {
      const counts = turn.counts + (axes.find((axis) => axis.control === control)?.travel ?? 0);
      const parts = contacts.flatMap((contact) => partsBoundTo(layout, contact));
      const isKeyPressed = parts.some((part) => isAmong(BUTTON_INPUTS, part));
      return isKeyPressed ? finish(counts) : { screen: { turn: { ...turn, counts } } };
    },
    timeout: { afterUs: PATIENCE_US, action: { go: 'back' } },
  };
});
