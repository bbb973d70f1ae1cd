// What the cabinet does when devices come, go, or are given a layout from a file.
import type { Context } from '../../cabinet/events.ts';
import { withNotice } from '../../cabinet/notices.ts';
import type { CabinetState } from '../../cabinet/state.ts';
import type { Attention, ControllerStatus } from '../../devices/mapping/controller-status.ts';
import { withMappingChanges, type Mappings } from '../../devices/mapping/mappings.ts';
import type { Profile } from '../../devices/mapping/profile.ts';
import { newOperatorScreen } from '../operator-screen.ts';
import { pageOf } from '../pages.ts';
import { devicesOf } from './device-in-hand.ts';
import { deviceToOffer } from './offer-page.ts';
import { misfitOf, useProfile } from './profile-pages.ts';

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

export function withControllers(
  state: CabinetState,
  controllers: readonly ControllerStatus[],
): CabinetState {
  const mappings = withDevicesNoted(state.mappings, controllers);
  const offered = state.offered.filter((id) => controllers.some((each) => each.id === id));
  return { ...state, mappings, offered, machine: { ...state.machine, controllers } };
}

export function offerMapping(state: CabinetState, context: Context): CabinetState {
  const device = deviceToOffer(state)?.id;
  if (device === undefined) return state;

  context.run({ kind: 'cue', cue: 'confirm' });
  const screen = { ...newOperatorScreen(state, context.nowUs), page: 'new-controller' as const };
  const offered = [...state.offered, device];
  const lock = { ...state.lock, isOpen: true };
  return { ...state, offered, lock, timer: null, screen: { ...screen, device } };
}

export function importProfile(
  state: CabinetState,
  { device: id, file, profile }: { device: string; file: string; profile: Profile },
  context: Context,
): CabinetState {
  const device = devicesOf(state).find((each) => each.id === id);
  const misfit = device ? misfitOf(device, profile.layout) : 'the device is unplugged';
  if (!device || misfit) return withNotice(state, `${file} is not imported: ${misfit}.`, context);

  const mappings = withMappingChanges(state.mappings, useProfile(device, profile).mappings);
  return withNotice({ ...state, mappings }, `${device.name} now has ${file}.`, context);
}

export function attentionOf(state: CabinetState): Attention | null {
  const { screen } = state;
  if (screen.name !== 'operator' || screen.device === null) return null;

  const isOnItsPages = [screen, ...screen.trail].some(({ page }) => page.endsWith('controller'));
  if (!isOnItsPages) return null;

  const { onMovement, litOutput = null } = pageOf(state, screen);
  return { device: screen.device, isWatched: onMovement !== undefined, litOutput };
}
