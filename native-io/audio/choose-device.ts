import {
  allowsDevice,
  isKnownAs,
  WASAPI,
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

/**
 * The chosen device, else the default of the chosen or a preferred host API, else the system's.
 * On Windows PortAudio's own default is MME, which is far slower than WASAPI.
 */
function chooseDevice(
  choice: OutputChoice,
  { outputs, defaultHostApi }: DeviceSurvey,
): NumberedDevice | undefined {
  const hostApis = [choice.hostApi, ...choice.preferredApis, WASAPI, defaultHostApi];
  const defaults = hostApis.flatMap((name) =>
    outputs.filter(({ hostApi, isDefault }) => isDefault && name && isKnownAs(hostApi, name)),
  );
  return [...defaults, ...outputs].find((device) => allowsDevice(choice, device)) ?? defaults[0];
}

/** Gives what `open` makes of the best device, or undefined if there is none. */
export function openChosen<Opened>(
  choice: OutputChoice,
  survey: DeviceSurvey,
  open: (device: NumberedDevice) => Opened,
): Opened | undefined {
  const device = chooseDevice(choice, survey);
  try {
    return device && open(device);
  } catch (error) {
    // The built-in PortAudio cannot resample for WASAPI, so a device set to 44.1 kHz refuses it.
    const mayGiveWay = device?.hostApi === WASAPI && choice.hostApi !== WASAPI;
    const outputs = survey.outputs.filter(({ hostApi }) => hostApi !== WASAPI);
    const next = mayGiveWay && chooseDevice(choice, { ...survey, outputs });
    if (!next) throw error;
    return open(next);
  }
}
