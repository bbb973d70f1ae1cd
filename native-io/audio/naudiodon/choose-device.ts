import { allowsDevice, type OutputChoice, type OutputDevice } from '../../../app/sound/output.ts';
import { CHANNELS } from '../frames.ts';
import type { DeviceInfo, HostApis } from './addon.ts';

export interface NumberedDevice extends OutputDevice {
  readonly id: number;
}

export function stereoOutputs(devices: readonly DeviceInfo[]): NumberedDevice[] {
  return devices
    .filter((device) => device.maxOutputChannels >= CHANNELS)
    .map(({ id, hostAPIName, name }) => ({ id, hostApi: hostAPIName, name }));
}

/** The chosen device, else the default of the chosen host API, else the system's default. */
export function chooseDevice(
  choice: OutputChoice,
  outputs: readonly NumberedDevice[],
  { HostAPIs, defaultHostAPI }: HostApis,
): NumberedDevice | undefined {
  const defaults = [HostAPIs.find(({ name }) => name === choice.hostApi), HostAPIs[defaultHostAPI]]
    .map((hostApi) => outputs.find(({ id }) => id === hostApi?.defaultOutput))
    .filter((device) => device !== undefined);

  return [...defaults, ...outputs].find((device) => allowsDevice(choice, device)) ?? defaults[0];
}
