import type { CabinetState, Machine } from '../../cabinet/state.ts';
import { cycle } from '../../cycle.ts';
import type { Settings } from '../../model/settings/settings.ts';
import { DRIVER_LABELS, framesLabel, latencyLabel } from '../../devices/sound/output-labels.ts';
import { BUFFER_SIZES, DRIVERS, WASAPI, type CueName } from '../../devices/sound/output.ts';
import { fallbackText } from '../../cabinet/sound-flow.ts';
import {
  BACK,
  choice,
  onlyIf,
  slider,
  toggle,
  type Fact,
  type MenuItem,
  type PageBuilder,
} from '../menu.ts';
import { browse } from './browse-page.ts';

const VOLUME = { lowest: 0, highest: 100, step: 5 };
const SYSTEM_DEFAULT = 'System default';
const AS_THE_ERA = "The era's";

function outputFacts({ audio, underruns }: Machine): Fact[] {
  if (audio?.state !== 'playing') return [['Output', 'None']];
  return [
    ['Host API', audio.hostApi],
    ['Device', audio.device],
    ['Latency', latencyLabel(audio.latencyUs)],
    ['Underruns', String(underruns)],
  ];
}

function test(label: string, cue: CueName, help: string): MenuItem {
  return { label, help, select: { effect: { kind: 'cue', cue } } };
}

function volume(
  settings: Settings,
  key: Extract<keyof Settings, `${string}Volume`>,
  label: string,
  help: string,
): MenuItem {
  return slider(settings, key, { label, help }, VOLUME, String);
}

function libraryItem({ audioDriver, portAudioLibrary: path }: Settings): MenuItem {
  const label = 'PortAudio library';
  const item: MenuItem =
    path === null
      ? { ...browse(label, 'portaudio', 'Choose one that has ASIO or JACK.'), value: 'Built in' }
      : {
          label,
          value: path.split(/[/\\]/).at(-1),
          help: `${path}. Select to go back to the one that is built in.`,
          select: { settings: { portAudioLibrary: null } },
        };
  return onlyIf(audioDriver === 'direct', item, 'Only the direct output can use another.');
}

function hostApiItem(settings: Settings, reachable: readonly string[]): MenuItem {
  // Automatic goes for the quickest, which an era's own seldom is.
  const mayFollowEra = settings.audioDriver !== 'automatic';
  const choices = [SYSTEM_DEFAULT, ...(mayFollowEra ? [AS_THE_ERA] : []), ...reachable];
  const value =
    settings.hostApi ?? (mayFollowEra && settings.usesEraHostApi ? AS_THE_ERA : SYSTEM_DEFAULT);

  return {
    label: 'Host API',
    value,
    help:
      value === AS_THE_ERA
        ? 'As the arcade did. The DirectSound of eras 9 to 26 sounds 120 ms late.'
        : "The system's way to the sound card.",
    adjust(steps) {
      const next = cycle(choices, value, steps);
      const hostApi = reachable.includes(next) ? next : null;
      return { settings: { hostApi, usesEraHostApi: next === AS_THE_ERA, audioDevice: null } };
    },
  };
}

function outputItems({ settings, machine: { audio, outputs } }: CabinetState): MenuItem[] {
  const hostApis = [...new Set(outputs.map(({ hostApi }) => hostApi))];
  const hostApiInUse = settings.hostApi ?? (audio?.state === 'playing' ? audio.hostApi : null);
  const devices = outputs.filter(({ hostApi }) => hostApi === hostApiInUse).map(({ name }) => name);

  const exclusiveMode = onlyIf(
    settings.audioDriver === 'direct' && hostApiInUse === WASAPI,
    toggle(settings, 'exclusiveMode', {
      label: 'Exclusive mode',
      help: 'Sounds sooner, and no other program can use the device.',
    }),
    'Only the direct output on WASAPI has it.',
  );

  return [
    choice(
      settings,
      'audioDriver',
      { label: 'Output', help: 'Automatic finds the quickest sound that has no gaps.' },
      DRIVERS,
      (driver) => DRIVER_LABELS[driver],
    ),
    libraryItem(settings),
    hostApiItem(settings, hostApis),
    choice(
      settings,
      'audioDevice',
      { label: 'Device', help: 'If it is ever missing, the default one plays.' },
      [null, ...new Set(devices)],
      (name) => name ?? SYSTEM_DEFAULT,
    ),
    ...(hostApis.includes(WASAPI) ? [exclusiveMode] : []),
    onlyIf(
      settings.audioDriver !== 'automatic',
      choice(
        settings,
        'bufferFrames',
        { label: 'Buffer size', help: 'Smaller sounds sooner. Raise it if the sound crackles.' },
        BUFFER_SIZES,
        framesLabel,
      ),
      'Automatic tunes it for each device, between games.',
      audio?.state === 'playing' ? framesLabel(audio.bufferFrames) : '-',
    ),
  ];
}

export const soundPage: PageBuilder = (state) => {
  const { settings, machine } = state;
  const { audio } = machine;

  return {
    title: 'Sound',
    facts: outputFacts(machine),
    warning: audio?.state === 'playing' && audio.fallback ? fallbackText(audio) : undefined,
    items: [
      ...outputItems(state),
      volume(settings, 'masterVolume', 'Master volume', 'Everything that the cabinet plays.'),
      volume(settings, 'keyVolume', 'Keysound volume', 'The sounds that the player makes.'),
      volume(settings, 'backgroundVolume', 'Music volume', 'The sounds that play by themselves.'),
      volume(settings, 'effectVolume', 'Menu volume', 'Menu sounds, and the tests below.'),
      volume(
        settings,
        'attractVolume',
        'Attract volume',
        'The demo play, on top of the master volume.',
      ),
      test('Test left', 'test-left', 'Only the left speaker should sound.'),
      test('Test right', 'test-right', 'Only the right speaker should sound.'),
      test('Test scale', 'test-scale', 'A rising scale, which should be even and clean.'),
      BACK,
    ],
  };
};
