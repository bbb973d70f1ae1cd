import type { CabinetState } from '../../cabinet/state.ts';
import { playersAmong } from '../../devices/mapping/controller-status.ts';
import { EMPTY_LAYOUT } from '../../devices/mapping/layout.ts';
import type { MenuAction, MenuItem } from '../menu.ts';
import { devicePage, devicesOf, remap, type DeviceInHand } from './device-in-hand.ts';
import { wholeLesson } from './lesson.ts';

/** A cabinet left alone goes back to its songs. */
const PATIENCE_US = 20_000_000;

/** A game controller that no profile knows and that nobody has been asked about. */
export function deviceToOffer(state: CabinetState): DeviceInHand | undefined {
  return devicesOf(state).find(({ id, isForGames, mapping, state: deviceState }) => {
    const isUnknown = id in state.mappings ? mapping.isGuess : isForGames;
    return isUnknown && deviceState !== 'faulty' && !state.offered.includes(id);
  });
}

export const offerPage = devicePage((device, { noisy }, { machine }) => {
  const { isGuess } = device.mapping;
  const isFirstSideTaken = playersAmong(machine.controllers).some(({ sides }) => sides.includes(0));
  const side = device.sides[0] ?? (isFirstSideTaken ? 1 : 0);

  // The lesson takes this page's place, and the device is still being watched.
  const map: MenuAction = {
    screen: {
      page: 'learn',
      lesson: wholeLesson(device.layout, side),
      trail: [{ page: 'controller', cursor: 0 }],
    },
  };
  const trust: MenuAction = { ...remap(device, device.layout, 'Usual layout'), go: 'back' };
  const trustItem: MenuItem = {
    label: 'Use the usual layout',
    help: 'Buttons 1 to 7 are the keys, 9 to 12 are E1 to E4, and X is the turntable.',
    select: trust,
  };

  // Without START and EFFECT, a wrong guess could never be put right from the controller itself.
  const isTapEnough = isGuess && device.controls.includes(device.layout.buttons.effect?.[0] ?? '');
  const advice = isTapEnough
    ? 'Tap any of its buttons to use the usual layout, or hold one to map it.'
    : 'Press any of its buttons to map it.';

  return {
    title: 'New controller',
    warning: device.problem ?? (noisy ? advice : 'One moment: hands off the controller.'),
    facts: [
      ['Name', device.name],
      ['Has', device.shape],
    ],
    items: [
      { label: 'Map it now', help: 'Asks for each control in turn.', select: map },
      ...(isGuess ? [trustItem] : []),
      { label: 'Not now', help: 'Asks again when it is next plugged in.', select: { go: 'back' } },
      {
        label: 'Never use it',
        help: 'It can still be mapped later, in the operator menu.',
        select: { ...remap(device, EMPTY_LAYOUT), go: 'back' },
      },
    ],
    onMovement({ contacts, isHeld }) {
      if (contacts.length === 0) return undefined;
      return isTapEnough && !isHeld ? trust : map;
    },
    timeout: { afterUs: PATIENCE_US, action: { go: 'back' } },
  };
});
