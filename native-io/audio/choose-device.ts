import {
  allowsDevice,
  isKnownAs,
  type OutputChoice,
  type OutputDevice,
} from '../../app/sound/output.ts';

export interface NumberedDevice extends OutputDevice {
  readonly id: number;
  /** The default of its own host API. */
  readonly isDefault: boolean;
}

/** The stereo outputs that one PortAudio has. */
export interface DeviceSurvey {
  readonly outputs: readonly NumberedDevice[];
  readonly defaultHostApi: string | undefined;
}

export const NO_DEVICE = 'No sound device was found';

/** The chosen device, else the default of the chosen or a preferred host API, else the system's. */
export function chooseDevice(
  choice: OutputChoice,
  { outputs, defaultHostApi }: DeviceSurvey,
): NumberedDevice | undefined {
  const defaults = [choice.hostApi, ...choice.preferredApis, defaultHostApi].flatMap((name) =>
    outputs.filter(({ hostApi, isDefault }) => isDefault && name && isKnownAs(hostApi, name)),
  );
  return [...defaults, ...outputs].find((device) => allowsDevice(choice, device)) ?? defaults[0];
}
