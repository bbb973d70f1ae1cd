import {
  allowsDevice,
  isKnownAs,
  WASAPI,
  type OutputChoice,
  type OutputDevice,
} from '../../../app/devices/sound/output.ts';
import { t } from '../../../app/ui-text.ts';
import type { DeviceFormat } from './format-converter.ts';

export interface NumberedDevice extends OutputDevice {
  readonly id: number;
  /** The default of its own host API. */
  readonly isDefault: boolean;
  readonly ownFormat: DeviceFormat;
}

/** The stereo outputs that one PortAudio has. */
export interface DeviceSurvey {
  readonly outputs: readonly NumberedDevice[];
  readonly defaultHostApi: string | undefined;
}

export const NO_DEVICE = t`No sound device was found`;

/**
 * The chosen device, else the default of the chosen or a preferred host API, else the system's.
 * On Windows PortAudio's own default is MME, which is far slower than WASAPI.
 */
export function chooseDevice(
  choice: OutputChoice,
  { outputs, defaultHostApi }: DeviceSurvey,
): NumberedDevice | undefined {
  const hostApis = [choice.hostApi, ...choice.preferredApis, WASAPI, defaultHostApi];
  const defaults = hostApis.flatMap((name) =>
    outputs.filter(({ hostApi, isDefault }) => isDefault && name && isKnownAs(hostApi, name)),
  );
  const quickest = outputs.filter(({ hostApi }) => hostApi === WASAPI);
  const ranked = [...defaults.slice(0, 1), ...quickest, ...defaults, ...outputs];
  return ranked.find((device) => allowsDevice(choice, device)) ?? defaults[0];
}
