import { z } from 'zod';
import { DRIVER_LABELS, framesLabel } from '../../devices/sound/output-labels.ts';
import { BUFFER_SIZES, DEFAULT_OUTPUT, DRIVERS, type Driver } from '../../devices/sound/output.ts';
import { choice, range, stored, toggle } from './declaration.ts';

const VOLUME = { lowest: 0, highest: 100, step: 5 };
const name = z.string().max(500).nullable();

interface Output {
  readonly audioDriver: Driver;
}

export const SOUND_SETTINGS = {
  audioDriver: {
    ...choice(DRIVERS, DEFAULT_OUTPUT.driver, (driver) => DRIVER_LABELS[driver]),
    label: 'Output',
    help: 'Automatic finds the quickest sound that has no gaps.',
  },
  portAudioLibrary: {
    ...stored(z.string().max(4096).nullable(), DEFAULT_OUTPUT.library),
    label: 'PortAudio library',
    help: 'Choose one that has ASIO or JACK.',
    idleBecause: ({ audioDriver }: Output) =>
      audioDriver !== 'direct' && 'Only the direct output can use another.',
  },
  hostApi: {
    ...stored(name, DEFAULT_OUTPUT.hostApi),
    label: 'Host API',
    help: "The system's way to the sound card.",
  },
  usesEraHostApi: toggle(false),
  audioDevice: {
    ...stored(name, DEFAULT_OUTPUT.device),
    label: 'Device',
    help: 'If it is ever missing, the default one plays.',
  },
  exclusiveMode: {
    ...toggle(DEFAULT_OUTPUT.isExclusive),
    label: 'Exclusive mode',
    help: 'Sounds sooner, and no other program can use the device.',
  },
  bufferFrames: {
    ...choice<number>(BUFFER_SIZES, DEFAULT_OUTPUT.bufferFrames, framesLabel),
    label: 'Buffer size',
    help: 'Smaller sounds sooner. Raise it if the sound crackles.',
    idleBecause: ({ audioDriver }: Output) =>
      audioDriver === 'automatic' && 'Automatic tunes it for each device, between games.',
  },
  masterVolume: {
    ...range(VOLUME, 100),
    label: 'Master volume',
    help: 'Everything that the cabinet plays.',
  },
  keyVolume: {
    ...range(VOLUME, 100),
    label: 'Keysound volume',
    help: 'The sounds that the player makes.',
  },
  backgroundVolume: {
    ...range(VOLUME, 100),
    label: 'Music volume',
    help: 'The sounds that play by themselves.',
  },
  effectVolume: {
    ...range(VOLUME, 70),
    label: 'Menu volume',
    help: 'Menu sounds, and the tests below.',
  },
  levelsLoudness: {
    ...toggle(true),
    label: 'Level songs',
    help: 'Plays every song and preview at one loudness.',
  },
  attractVolume: {
    ...range(VOLUME, 60),
    label: 'Attract volume',
    help: 'The demo play, on top of the master volume.',
  },
};
