import type { Machine } from '../../cabinet/state.ts';
import { cycle } from '../../cycle.ts';
import type { Settings } from '../../settings/settings.ts';
import { BUFFER_SIZES, type CueName } from '../../sound/output.ts';
import { BACK, choice, slider, type Fact, type MenuItem, type PageBuilder } from '../menu.ts';

const VOLUME = { lowest: 0, highest: 100, step: 5 };
const SYSTEM_DEFAULT = 'System default';

function outputFacts({ audio, underruns }: Machine): Fact[] {
  if (audio?.state !== 'playing') return [['Output', 'None']];
  return [
    ['Host API', audio.hostApi],
    ['Device', audio.device],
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

export const soundPage: PageBuilder = ({ settings, machine }) => {
  const { audio, outputs } = machine;
  const hostApis = [null, ...new Set(outputs.map(({ hostApi }) => hostApi))];
  const hostApiInUse = settings.hostApi ?? (audio?.state === 'playing' ? audio.hostApi : null);
  const devices = outputs.filter(({ hostApi }) => hostApi === hostApiInUse).map(({ name }) => name);
  const isOnFallback = audio?.state === 'playing' && audio.fallback;

  return {
    title: 'Sound',
    facts: outputFacts(machine),
    warning: isOnFallback ? 'The chosen device is not there, so the default one plays.' : undefined,
    items: [
      {
        label: 'Host API',
        value: settings.hostApi ?? SYSTEM_DEFAULT,
        help: "The system's way to the sound card.",
        adjust: (steps) => ({
          settings: { hostApi: cycle(hostApis, settings.hostApi, steps), audioDevice: null },
        }),
      },
      choice(
        settings,
        'audioDevice',
        { label: 'Device', help: 'If it is ever missing, the default one plays.' },
        [null, ...new Set(devices)],
        (name) => name ?? SYSTEM_DEFAULT,
      ),
      choice(
        settings,
        'bufferFrames',
        { label: 'Buffer size', help: 'Smaller sounds sooner. Raise it if the sound crackles.' },
        BUFFER_SIZES,
        (frames) => `${frames} frames`,
      ),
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
