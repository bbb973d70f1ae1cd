import { STANDARD_KEYS } from '../../../devices/keyboard/keyboard.ts';
import { playersAmong } from '../../../devices/mapping/controller-status.ts';
import { sidesOf, withSidesSwapped } from '../../../devices/mapping/edit-layout.ts';
import { DEBOUNCE_MS, EMPTY_LAYOUT, isEmpty } from '../../../devices/mapping/layout.ts';
import { sidesLabel } from '../../../devices/mapping/part-labels.ts';
import { devicesOf, type MappedDevice } from '../../../model/devices.ts';
import { within } from '../../../model/settings/declaration.ts';
import { SIDES } from '../../../rules/chart/lanes.ts';
import { dialItem, unless, type MenuItem } from '../../../shell/menu.ts';
import type { Opener } from '../../../shell/screen.ts';
import { english, messageAmong, t, type UiText } from '../../../ui-text.ts';
import { back, confirmed, link } from '../page/items.ts';
import { operatorPage } from '../page/page.ts';
import { bindingsPage, conflictWarning } from './bindings-page.ts';
import {
  changeMappings,
  devicePage,
  useLabel,
  USUAL_LAYOUT,
  type DeviceHost,
} from './device-page.ts';
import { nameableOutputs, nameLampsPage, outputsPage } from './lamp-pages.ts';
import { lessonPage } from './lesson-page.ts';
import { wholeLesson } from './lesson.ts';
import { importPage, profilesPage } from './profile-pages.ts';
import { provingPage } from './proving-page.ts';
import { turntablesPage } from './turntable-pages.ts';

function layoutLabel({ mapping, layout }: MappedDevice): UiText {
  if (mapping.isGuess) return t`Usual layout, unconfirmed`;
  if (mapping.profile !== null) return messageAmong([USUAL_LAYOUT, STANDARD_KEYS], mapping.profile);
  return isEmpty(layout) ? t`None` : t`Your own`;
}

export const controllersPage = operatorPage((host) => {
  const players = playersAmong(host.model.machine.controllers);
  const isLopsided =
    players.length > 1 && new Set(players.flatMap(({ sides }) => sides)).size === 1;
  const isSetAside = ({ layout, isForGames }: MappedDevice): number =>
    Number(isEmpty(layout) && !isForGames);
  const items = devicesOf(host.model)
    .toSorted((a, b) => isSetAside(a) - isSetAside(b))
    .map((device) =>
      link(
        host,
        device.name,
        controllerPage(device.id),
        device.problem ?? t`Layout: ${layoutLabel(device)}.`,
        useLabel(device),
      ),
    );

  return {
    title: t`Controllers`,
    warning: isLopsided && t`All controllers play the same side. Doubles need both.`,
    items: [...items, back(host)],
  };
});

function mappingItems({ host, device }: DeviceHost): MenuItem[] {
  const { id, layout } = device;
  const saved = host.model.mappings[id]?.layout;
  const noLamps = nameableOutputs(device).length === 0 && t`This device has no outputs.`;
  return [
    ...SIDES.map((side) => ({
      label: t`Map as player ${side + 1}`,
      help: t`Asks for each control in turn.`,
      select: () =>
        host.open(lessonPage(id, wholeLesson(layout, side)), () => {
          // The cursor would be left on starting again.
          if (host.model.mappings[id]?.layout !== saved) host.close();
        }),
    })),
    link(host, t`Try it`, provingPage(id), t`Shows each control live, and lights its lamp.`),
    link(
      host,
      t`Single controls`,
      bindingsPage(id),
      t`Maps one control anew, or gives it a second binding.`,
    ),
    unless(
      Object.keys(layout.turntables).length === 0 && t`No turntable is mapped on this device.`,
      link(host, t`Turntables`, turntablesPage(id), t`Calibration, direction and threshold.`),
    ),
    unless(
      noLamps,
      link(
        host,
        t`Name the lamps`,
        nameLampsPage(id),
        t`Lights each output in turn, and asks what it is.`,
      ),
    ),
    unless(
      noLamps,
      link(host, t`Single lamps`, outputsPage(id), t`What each output shows, and how.`),
    ),
  ];
}

function tuningItems({ device: { layout, mapping }, remap }: DeviceHost): MenuItem[] {
  const sides = sidesOf(layout);
  const debounce = {
    label: t`Debounce`,
    help: t`A release shorter than this is a bounce. A press is never delayed.`,
  };
  return [
    unless(sides.length === 0 && t`No key is mapped on this device.`, {
      label: t`Side`,
      value: sidesLabel(sides),
      help: t`Swaps all that is bound to player 1 with all that is bound to player 2.`,
      adjust: () => remap(withSidesSwapped(layout), mapping.profile),
    }),
    dialItem(
      debounce,
      within(DEBOUNCE_MS, (ms) => `${ms} ms`),
      layout.debounceMs,
      (debounceMs) => remap({ ...layout, debounceMs }, mapping.profile),
    ),
  ];
}

function wholeLayoutItems({ host, device, remap }: DeviceHost): MenuItem[] {
  const { id, name, layout, proposal } = device;
  const isKeyboard = device.link === 'keyboard';
  const unmapped = isEmpty(layout) && t`Nothing is mapped on this device.`;
  return [
    unless(
      isKeyboard && t`Profiles are for devices that are read directly.`,
      link(host, t`Use a profile`, profilesPage(id), t`The layout of a known controller or board.`),
    ),
    unless(unmapped, {
      label: t`Export`,
      help: t`Writes this layout to a file in the mappings folder.`,
      select: () => host.run('exportMapping', { name: english(name), layout }),
    }),
    link(host, t`Import`, importPage(id), t`Takes the layout of a file in the mappings folder.`),
    unless(!proposal && t`This device gets no layout by itself.`, {
      label: t`Reset`,
      help: t`Goes back to the layout that it got by itself.`,
      select: () => changeMappings(host, { [id]: proposal }),
    }),
    unless(
      unmapped || (isKeyboard && t`The keyboard is always in use.`),
      confirmed(
        host,
        t`Do not use it`,
        t`Unbinds everything. It will take another device to undo that.`,
        () => remap(EMPTY_LAYOUT),
      ),
    ),
  ];
}

export function controllerPage(id: string): Opener {
  return devicePage(id, (parts) => {
    const { host, device } = parts;
    return {
      title: device.name,
      warning: device.problem ?? conflictWarning(device.layout),
      facts: [
        [t`Use`, useLabel(device)],
        [t`Layout`, layoutLabel(device)],
        [t`Id`, id],
      ],
      items: [
        ...mappingItems(parts),
        ...tuningItems(parts),
        ...wholeLayoutItems(parts),
        back(host),
      ],
    };
  });
}
