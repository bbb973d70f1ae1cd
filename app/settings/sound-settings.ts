// What the settings ask of the sound.
import type { OutputChoice, Volumes } from '../sound/output.ts';
import { ERAS } from '../timing/eras.ts';
import type { Settings } from './settings.ts';

export function outputChoiceOf(settings: Settings): OutputChoice {
  const { hostApi, audioDevice: device, bufferFrames } = settings;
  const isLeftOpen = hostApi === null && device === null;
  const era = ERAS.find(({ version }) => version === settings.era);
  return {
    driver: settings.audioDriver,
    library: settings.portAudioLibrary,
    hostApi,
    device,
    preferredApis: isLeftOpen && era ? era.audioApis : [],
    isExclusive: settings.exclusiveMode,
    bufferFrames,
  };
}

export function volumesOf(settings: Settings, isDemo = false): Volumes {
  return {
    master: settings.masterVolume * (isDemo ? settings.attractVolume / 100 : 1),
    keys: settings.keyVolume,
    background: settings.backgroundVolume,
    effects: settings.effectVolume,
  };
}
