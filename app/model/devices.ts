// The controllers and the keyboard, each with what it is mapped to.
import { KEYBOARD_STATUS } from '../devices/keyboard/keyboard.ts';
import type { ControllerStatus } from '../devices/mapping/controller-status.ts';
import { EMPTY_LAYOUT, type Layout } from '../devices/mapping/layout.ts';
import { withDevicesNoted, type DeviceMapping } from '../devices/mapping/mappings.ts';
import { english } from '../ui-text.ts';
import { withFacts, type Model } from './model.ts';

export interface MappedDevice extends ControllerStatus {
  readonly mapping: DeviceMapping;
  readonly layout: Layout;
}

/** The keyboard, and all that is plugged in and could be told from the rest. */
export function devicesOf({ machine, mappings }: Model): MappedDevice[] {
  return [KEYBOARD_STATUS, ...machine.controllers.filter(({ id }) => id !== '')].map((status) => {
    const { id, name, shape, port, proposal } = status;
    const blank = {
      name: english(name),
      shape: english(shape),
      port,
      profile: null,
      isGuess: false,
      layout: EMPTY_LAYOUT,
    };
    const mapping = mappings[id] ?? proposal ?? blank;
    return { ...status, mapping, layout: mapping.layout };
  });
}

export function withControllers(model: Model, controllers: readonly ControllerStatus[]): Model {
  return withFacts(
    { ...model, mappings: withDevicesNoted(model.mappings, controllers) },
    'machine',
    { controllers },
  );
}

/** The game controllers that no profile knows, and that nobody has mapped. */
export function unknownDevicesOf(model: Model): MappedDevice[] {
  return devicesOf(model).filter(
    ({ id, isForGames, mapping, state }) =>
      state !== 'faulty' && (id in model.mappings ? mapping.isGuess : isForGames),
  );
}
