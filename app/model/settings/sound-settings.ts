import { z } from 'zod';
import { DRIVER_LABELS, framesLabel } from '../../devices/sound/output-labels.ts';
import { BUFFER_SIZES, DEFAULT_OUTPUT, DRIVERS, type Driver } from '../../devices/sound/output.ts';
import { t } from '../../ui-text.ts';
import { choice, range, stored, toggle } from './declaration.ts';

const VOLUME = { lowest: 0, highest: 100, step: 5 };
const name = z.string().max(500).nullable();

interface Output {
  readonly audioDriver: Driver;
}

export const SOUND_SETTINGS = {
  audioDriver: {
    ...choice(DRIVERS, DEFAULT_OUTPUT.driver, (driver) => DRIVER_LABELS[driver]),
    label: t`Output`,
    help: t`Automatic finds the quickest sound that has no gaps.`,
  },
  portAudioLibrary: {
    ...stored(z.string().max(4096).nullable(), DEFAULT_OUTPUT.library),
    label: t`PortAudio library`,
    help: t`Choose one that has ASIO or JACK.`,
    idleBecause: ({ audioDriver }: Output) =>
      audioDriver !== 'direct' && t`Only the direct output can use another.`,
  },
  hostApi: {
    ...stored(name, DEFAULT_OUTPUT.hostApi),
    label: t`Host API`,
    help: t`The system's way to the sound card.`,
  },
  usesEraHostApi: toggle(false),
  audioDevice: {
    ...stored(name, DEFAULT_OUTPUT.device),
    label: t`Device`,
    help: t`If it is ever missing, the default one plays.`,
  },
  exclusiveMode: {
    ...toggle(DEFAULT_OUTPUT.isExclusive),
    label: t`Exclusive mode`,
    help: t`Sounds sooner, and no other program can use the device.`,
  },
  bufferFrames: {
    ...choice<number>(BUFFER_SIZES, DEFAULT_OUTPUT.bufferFrames, framesLabel),
    label: t`Buffer size`,
    help: t`Smaller sounds sooner. Raise it if the sound crackles.`,
    idleBecause: ({ audioDriver }: Output) =>
      audioDriver === 'automatic' && t`Automatic tunes it for each device, between games.`,
  },
  masterVolume: {
    ...range(VOLUME, 100),
    label: t`Master volume`,
    help: t`Everything that the cabinet plays.`,
  },
  keyVolume: {
    ...range(VOLUME, 100),
    label: t`Keysound volume`,
    help: t`The sounds that the player makes.`,
  },
  backgroundVolume: {
    ...range(VOLUME, 100),
    label: t`Music volume`,
    help: t`The sounds that play by themselves.`,
  },
  effectVolume: {
    ...range(VOLUME, 70),
    label: t`Menu volume`,
    help: t`Menu sounds, and the tests below.`,
  },
  levelsLoudness: {
    ...toggle(true),
    label: t`Level songs`,
    help: t`Plays every song and preview at one loudness.`,
  },
  attractVolume: {
    ...range(VOLUME, 60),
    label: t`Attract volume`,
    help: t`The demo play, on top of the master volume.`,
  },
};
