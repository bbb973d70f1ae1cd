import { sidesOf } from '../../../devices/mapping/edit-layout.ts';
import { isEmpty, type Layout } from '../../../devices/mapping/layout.ts';
import { withMappingChanges, type MappingChanges } from '../../../devices/mapping/mappings.ts';
import type { Movement } from '../../../devices/mapping/movement.ts';
import { sidesLabel } from '../../../devices/mapping/part-labels.ts';
import { devicesOf, type MappedDevice } from '../../../model/devices.ts';
import type { Click } from '../../../shell/menu-controls.ts';
import type { Host, Opener } from '../../../shell/screen.ts';
import { t, type UiText } from '../../../ui-text.ts';
import { back } from '../page/items.ts';
import { operatorPage, type Page } from '../page/page.ts';

/** For a page that the device in hand may have no way to leave. */
export const PATIENCE_SECONDS = 30;

export const USUAL_LAYOUT = t`Usual layout`;

/** Controls that move by themselves; null until the device has been watched at rest. */
export type Noise = readonly string[] | null;

export interface DeviceHost {
  readonly host: Host;
  readonly device: MappedDevice;
  readonly cursor: number;
  readonly noisy: Noise;
  readonly obey: (click: Click) => void;
  /** Gives the device a layout, as the operator's own unless it is that of a `profile`. */
  readonly remap: (layout: Layout, profile?: string | null) => void;
}

export interface DevicePage extends Page {
  /** While a page has this, the device is watched, and does not work the menu. */
  onMovement?(movement: Movement): void;
  /** The output that is lit alone. */
  readonly litOutput?: string;
}

export function changeMappings(host: Host, changes: MappingChanges): void {
  host.model = { ...host.model, mappings: withMappingChanges(host.model.mappings, changes) };
}

/** A page about one device, which waits while that is unplugged. */
export function devicePage(
  id: string,
  build: (parts: DeviceHost) => DevicePage,
  noisy: Noise = null,
): Opener {
  return operatorPage((host, cursor, obey) => {
    const device = devicesOf(host.model).find((each) => each.id === id);
    if (!device) {
      return {
        title: t`Unplugged`,
        warning: t`Plug the device in again to go on.`,
        items: [back(host)],
        seconds: PATIENCE_SECONDS,
      };
    }

    const remap: DeviceHost['remap'] = (layout, profile = null) =>
      changeMappings(host, { [id]: { ...device.mapping, profile, isGuess: false, layout } });
    const page = build({ host, device, cursor, noisy, obey, remap });
    return {
      ...page,
      traits: {
        attention: {
          device: id,
          isWatched: 'onMovement' in page,
          litOutput: page.litOutput ?? null,
        },
      },
      onWatched(news) {
        if (news.kind === 'rested') noisy = news.noisy;
        else page.onMovement?.(news.movement);
      },
    };
  });
}

export function useLabel({ state, layout }: MappedDevice): UiText {
  if (state === 'faulty') return t`Fault`;
  if (isEmpty(layout)) return t`Not used`;
  return state === 'starting' ? t`Starting` : sidesLabel(sidesOf(layout));
}
