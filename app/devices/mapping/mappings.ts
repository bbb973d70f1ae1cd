import { z } from 'zod';
import type { ControllerStatus } from './controller-status.ts';
import { layoutSchema } from './layout.ts';

const text = z.string().max(500);

export const deviceMappingSchema = z.strictObject({
  name: text,
  /** Tells boards apart that borrow the same ids. It is empty for what is not a game device. */
  shape: text.default(''),
  /** The USB socket that it was last in, which tells twins apart. */
  port: text.default(''),
  /** The profile that the layout came from, until the layout is edited. */
  profile: text.nullable().default(null),
  /** Whether the layout is the usual one, taken on trust until somebody confirms it. */
  isGuess: z.boolean().default(false),
  layout: layoutSchema,
});

export type DeviceMapping = Readonly<z.infer<typeof deviceMappingSchema>>;

/** By device id: the model, and `#2`, `#3` and so on for more devices of one model. */
export type Mappings = Readonly<Record<string, DeviceMapping>>;

/** Null takes a device's mapping away. */
export type MappingChanges = Readonly<Record<string, DeviceMapping | null>>;

export function withMappingChanges(mappings: Mappings, changes: MappingChanges = {}): Mappings {
  const entries = Object.entries({ ...mappings, ...changes });
  return Object.fromEntries(entries.flatMap(([id, mapping]) => (mapping ? [[id, mapping]] : [])));
}

export interface Arrival {
  /** USB ids, serial number and interface. */
  readonly model: string;
  readonly shape: string;
  readonly port: string;
}

/**
 * Gives each device that has just appeared the id that it had before, or else a new one. A device
 * in its old socket chooses before one that has moved, so that twins do not swap.
 */
export function assignIds<Device extends Arrival>(
  arrivals: readonly Device[],
  known: Readonly<Record<string, Omit<Arrival, 'model'>>>,
  idsInUse: Iterable<string>,
): Map<Device, string> {
  const taken = new Set(idsInUse);
  const ids = new Map<Device, string>();

  const formerIds = ({ model, shape }: Device): string[] =>
    Object.keys(known).filter(
      (id) => !taken.has(id) && id.replace(/#\d+$/, '') === model && known[id]?.shape === shape,
    );
  const newId = ({ model }: Device): string => {
    for (let count = 1; ; count++) {
      const id = count === 1 ? model : `${model}#${count}`;
      if (!taken.has(id) && !Object.hasOwn(known, id)) return id;
    }
  };

  for (const choose of [
    (device: Device) => formerIds(device).find((id) => known[id]?.port === device.port),
    (device: Device) => formerIds(device)[0],
    newId,
  ]) {
    for (const device of arrivals) {
      const id = ids.get(device) ?? choose(device);
      if (id === undefined) continue;
      ids.set(device, id);
      taken.add(id);
    }
  }
  return ids;
}

/** Notes each device that has got a layout by itself, and each one's socket, so it keeps its side. */
export function withDevicesNoted(
  mappings: Mappings,
  devices: readonly ControllerStatus[],
): Mappings {
  const news = devices.flatMap(({ id, port, proposal }) => {
    const saved = mappings[id];
    if (saved) return saved.port === port ? [] : [[id, { ...saved, port }] as const];
    return proposal ? [[id, proposal] as const] : [];
  });
  return news.length === 0 ? mappings : { ...mappings, ...Object.fromEntries(news) };
}
