import { stepWithin } from '../../clamp.ts';
import { SIDES } from '../../rules/chart/lanes.ts';
import { playersAmong } from '../../devices/mapping/controller-status.ts';
import { sidesOf, withSidesSwapped } from '../../devices/mapping/edit-layout.ts';
import { DEBOUNCE_MS, EMPTY_LAYOUT, isEmpty } from '../../devices/mapping/layout.ts';
import { BACK, link, onlyIf, type MenuItem, type PageBuilder } from '../menu.ts';
import { conflictWarning } from './bindings-page.ts';
import {
  BACK_WHEN_LEFT_ALONE,
  devicePage,
  devicesOf,
  remap,
  type DeviceInHand,
} from './device-in-hand.ts';
import { nameableOutputs } from './lamp-pages.ts';
import { startLesson } from './lesson-page.ts';
import { wholeLesson } from './lesson.ts';
import { sidesLabel } from './part-labels.ts';

export function useLabel({ state, layout }: DeviceInHand): string {
  if (state === 'faulty') return 'Fault';
  if (isEmpty(layout)) return 'Not used';
  return state === 'starting' ? 'Starting' : sidesLabel(sidesOf(layout));
}

function layoutLabel({ mapping, layout }: DeviceInHand): string {
  if (mapping.isGuess) return 'Usual layout, unconfirmed';
  return mapping.profile ?? (isEmpty(layout) ? 'None' : 'Your own');
}

export const controllersPage: PageBuilder = (state) => {
  const devices = devicesOf(state);
  const players = playersAmong(state.machine.controllers);
  const isLopsided =
    players.length > 1 && new Set(players.flatMap(({ sides }) => sides)).size === 1;

  const deviceItem = (device: DeviceInHand): MenuItem => ({
    label: device.name,
    value: useLabel(device),
    help: device.problem ?? `Layout: ${layoutLabel(device)}.`,
    select: { screen: { device: device.id }, go: 'controller' },
  });
  const isSetAside = ({ layout, isForGames }: DeviceInHand): number =>
    Number(isEmpty(layout) && !isForGames);

  return {
    title: 'Controllers',
    warning: isLopsided ? 'All controllers play the same side. Doubles need both.' : undefined,
    items: [...devices.toSorted((a, b) => isSetAside(a) - isSetAside(b)).map(deviceItem), BACK],
  };
};

function mappingItems(device: DeviceInHand): MenuItem[] {
  const { layout } = device;
  const hasLamps = nameableOutputs(device).length > 0;
  const noLamps = 'This device has no outputs.';

  return [
    ...SIDES.map((side) => ({
      label: `Map as player ${side + 1}`,
      help: 'Asks for each control in turn, and then for each lamp.',
      select: startLesson(wholeLesson(layout, side)),
    })),
    link('Single controls', 'bindings', 'Maps one control anew, or gives it a second binding.'),
    onlyIf(
      Object.keys(layout.turntables).length > 0,
      link('Turntables', 'turntables', 'Calibration, direction and threshold.'),
      'No turntable is mapped on this device.',
    ),
    onlyIf(
      hasLamps,
      {
        label: 'Name the lamps',
        help: 'Lights each output in turn, and asks what it is.',
        select: { screen: { output: 0 }, go: 'name-lamps' },
      },
      noLamps,
    ),
    onlyIf(hasLamps, link('Single lamps', 'outputs', 'What each output shows, and how.'), noLamps),
  ];
}

function settingItems(device: DeviceInHand): MenuItem[] {
  const { layout, mapping } = device;
  const sides = sidesOf(layout);
  return [
    onlyIf(
      sides.length > 0,
      {
        label: 'Side',
        value: sidesLabel(sides),
        help: 'Swaps all that is bound to player 1 with all that is bound to player 2.',
        adjust: () => remap(device, withSidesSwapped(layout), mapping.profile),
      },
      'No key is mapped on this device.',
    ),
    {
      label: 'Debounce',
      value: `${layout.debounceMs} ms`,
      help: 'A release shorter than this is a bounce. A press is never delayed.',
      adjust(steps) {
        const debounceMs = stepWithin(DEBOUNCE_MS, layout.debounceMs, steps);
        return remap(device, { ...layout, debounceMs }, mapping.profile);
      },
    },
  ];
}

function wholeLayoutItems(device: DeviceInHand): MenuItem[] {
  const { id, link: kind, layout, proposal } = device;
  const isMapped = !isEmpty(layout);
  const unmapped = 'Nothing is mapped on this device.';

  return [
    onlyIf(
      kind !== 'keyboard',
      link('Use a profile', 'profiles', 'The layout of a known controller or board.'),
      'Profiles are for devices that are read directly.',
    ),
    onlyIf(
      isMapped,
      {
        label: 'Export',
        help: 'Writes this layout to a file in the mappings folder.',
        select: { effect: { kind: 'export-mapping', name: device.name, layout } },
      },
      unmapped,
    ),
    {
      label: 'Import',
      help: 'Takes the layout of a file in the mappings folder.',
      select: { effect: { kind: 'list-mapping-files' }, go: 'import' },
    },
    onlyIf(
      proposal !== null,
      {
        label: 'Reset',
        help: 'Goes back to the layout that it got by itself.',
        select: proposal ? { mappings: { [id]: proposal } } : undefined,
      },
      'This device gets no layout by itself.',
    ),
    onlyIf(
      isMapped && kind !== 'keyboard',
      {
        label: 'Do not use it',
        help: 'Unbinds everything. It will take another device to undo that.',
        select: remap(device, EMPTY_LAYOUT),
      },
      isMapped ? 'The keyboard is always in use.' : unmapped,
    ),
  ];
}

export const controllerPage = devicePage((device, { trail }) => ({
  title: device.name,
  timeout: trail.length === 0 && isEmpty(device.layout) ? BACK_WHEN_LEFT_ALONE : undefined,
  warning: device.problem ?? conflictWarning(device.layout),
  facts: [
    ['Use', useLabel(device)],
    ['Layout', layoutLabel(device)],
    ['Id', device.id],
  ],
  items: [...mappingItems(device), ...settingItems(device), ...wholeLayoutItems(device), BACK],
}));
