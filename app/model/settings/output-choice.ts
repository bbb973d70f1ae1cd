// What the settings ask of the sound.
import type { OutputChoice, Volumes } from '../../devices/sound/output.ts';
import { ERAS } from '../../rules/timing/eras.ts';
import type { Settings } from './settings.ts';

export function outputChoiceOf(settings: Settings): OutputChoice {
  const { audioDriver: driver, hostApi, audioDevice: device, bufferFrames } = settings;
  const isEras = driver !== 'automatic' && settings.usesEraHostApi && !hostApi && !device;
  const era = ERAS.find(({ version }) => version === settings.era);
  return {
    driver,
    library: driver === 'direct' ? settings.portAudioLibrary : null,
    hostApi,
    device,
    preferredApis: isEras && era ? era.audioApis : [],
    isExclusive: driver === 'direct' && settings.exclusiveMode,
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
