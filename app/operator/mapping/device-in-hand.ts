import type { CabinetState } from '../../cabinet/state.ts';
import { KEYBOARD_STATUS } from '../../devices/keyboard/keyboard.ts';
import type { ControllerStatus } from '../../devices/mapping/controller-status.ts';
import { EMPTY_LAYOUT, type Layout } from '../../devices/mapping/layout.ts';
import type { DeviceMapping } from '../../devices/mapping/mappings.ts';
import { BACK, type MenuAction, type MenuPage, type PageBuilder } from '../menu.ts';
import type { OperatorScreen } from '../operator-screen.ts';

/** For a page that the device in hand may have no way to leave. */
export const BACK_WHEN_LEFT_ALONE: MenuPage['timeout'] = {
  afterUs: 30_000_000,
  action: { go: 'back' },
};

/** A device together with what it is mapped to. */
export interface DeviceInHand extends ControllerStatus {
  readonly mapping: DeviceMapping;
  readonly layout: Layout;
}

/** The keyboard, and all that is plugged in and could be told from the rest. */
export function devicesOf({ machine, mappings }: CabinetState): DeviceInHand[] {
  return [KEYBOARD_STATUS, ...machine.controllers.filter(({ id }) => id !== '')].map((status) => {
    const { id, name, shape, port, proposal } = status;
    const blank = { name, shape, port, profile: null, isGuess: false, layout: EMPTY_LAYOUT };
    const mapping = mappings[id] ?? proposal ?? blank;
    return { ...status, mapping, layout: mapping.layout };
  });
}

export function deviceInHand(
  state: CabinetState,
  screen: OperatorScreen,
): DeviceInHand | undefined {
  return devicesOf(state).find(({ id }) => id === screen.device);
}

/** Gives the device this layout, as the operator's own unless it is that of a `profile`. */
export function remap(
  { id, mapping }: DeviceInHand,
  layout: Layout,
  profile: string | null = null,
): MenuAction {
  return { mappings: { [id]: { ...mapping, profile, isGuess: false, layout } } };
}

/** A page about the device in hand, which waits while that is unplugged. */
export function devicePage(
  build: (device: DeviceInHand, screen: OperatorScreen, state: CabinetState) => MenuPage,
): PageBuilder {
  return (state, screen) => {
    const device = deviceInHand(state, screen);
    if (device) return build(device, screen, state);
    return {
      title: 'Unplugged',
      warning: 'Plug the device in again to go on.',
      items: [BACK],
      timeout: BACK_WHEN_LEFT_ALONE,
    };
  };
}
