import { framesLabel, latencyLabel } from '../../../devices/sound/output-labels.ts';
import { SOUND_SERVER, WASAPI } from '../../../devices/sound/output.ts';
import { among } from '../../../model/settings/declaration.ts';
import { SOUND_SETTINGS } from '../../../model/settings/sound-settings.ts';
import { fallbackText } from '../../../model/sound.ts';
import { ongoing } from '../../../shell/effects.ts';
import { dialItem, unless, type MenuItem } from '../../../shell/menu.ts';
import type { Host, Opener } from '../../../shell/screen.ts';
import { changeSettings, settingItem, settingItems } from '../../../shell/setting-items.ts';
import { t, type UiText } from '../../../ui-text.ts';
import { browsePage } from '../page/browse-page.ts';
import { back, lastPartOf, link } from '../page/items.ts';
import { operatorPage } from '../page/page.ts';
import { offsetsPage } from '../sync/calibration-pages.ts';

export const SPEAKER_TESTS: readonly MenuItem[] = [
  { label: t`Test left`, cue: 'test-left', help: t`Only the left speaker should sound.` },
  { label: t`Test right`, cue: 'test-right', help: t`Only the right speaker should sound.` },
];

const SYSTEM_DEFAULT = t`System default`;
const AS_THE_ERA = t`The era's`;

function libraryItem(host: Host, item: MenuItem): MenuItem {
  const path = host.model.settings.portAudioLibrary;
  const use = (portAudioLibrary: string | null): void => changeSettings(host, { portAudioLibrary });
  if (path !== null) {
    const help = t`${path}. Select to go back to the one that is built in.`;
    return { ...item, value: lastPartOf(path), help, select: () => use(null) };
  }
  const chooser = browsePage({
    title: item.label,
    endings: ['.dll', '.dylib', '.so', '.so.2'],
    onFile: use,
  });
  return link(host, item.label, chooser, item.help, t`Built in`);
}

function hostApiLabel(name: UiText): UiText {
  return name === SOUND_SERVER ? t`Sound server` : name;
}

function hostApiItem(host: Host, item: MenuItem, reachable: readonly string[]): MenuItem {
  const { audioDriver, hostApi, usesEraHostApi } = host.model.settings;
  // Automatic goes for the quickest, which an era's own seldom is.
  const mayFollowEra = audioDriver !== 'automatic';
  const choices: UiText[] = [SYSTEM_DEFAULT, ...(mayFollowEra ? [AS_THE_ERA] : []), ...reachable];
  const value = hostApi ?? (mayFollowEra && usesEraHostApi ? AS_THE_ERA : SYSTEM_DEFAULT);
  const help =
    value === AS_THE_ERA
      ? t`As the arcade did. The DirectSound of eras 9 to 26 sounds 120 ms late.`
      : item.help;

  return dialItem({ ...item, help }, among(choices, hostApiLabel), value, (next) =>
    changeSettings(host, {
      hostApi: typeof next === 'string' ? next : null,
      usesEraHostApi: next === AS_THE_ERA,
      audioDevice: null,
    }),
  );
}

export function soundPage(): Opener {
  let underruns = 0;
  return operatorPage((host) => {
    const { settings, machine } = host.model;
    const output = machine.audio?.state === 'playing' ? machine.audio : null;
    const hostApis = [...new Set(machine.outputs.map(({ hostApi }) => hostApi))];
    const apiInUse = settings.hostApi ?? output?.hostApi;
    const devices = new Set(
      machine.outputs.filter(({ hostApi }) => hostApi === apiInUse).map(({ name }) => name),
    );
    // One that is unplugged stays a choice, or a press would lose it.
    if (settings.audioDevice !== null) devices.add(settings.audioDevice);
    const mayBeExclusive = settings.audioDriver === 'direct' && apiInUse === WASAPI;

    return {
      title: t`Sound`,
      ongoing: [
        ongoing('watchHealth', '', null, { onNews: (health) => (underruns = health.underruns) }),
      ],
      warning: output?.fallback && fallbackText(output),
      facts: output
        ? [
            [t`Host API`, hostApiLabel(output.hostApi)],
            [t`Device`, output.device],
            [t`Buffer`, framesLabel(output.bufferFrames)],
            [t`Latency`, latencyLabel(output.latencyUs)],
            [t`Underruns`, String(underruns)],
          ]
        : [[t`Output`, t`None`]],
      items: [
        link(
          host,
          t`Calibration`,
          offsetsPage,
          t`Measures how late sound and picture are, as you tap along.`,
        ),
        ...settingItems(host, SOUND_SETTINGS, {
          portAudioLibrary: (item) => libraryItem(host, item),
          hostApi: (item) => hostApiItem(host, item, hostApis),
          audioDevice: () =>
            settingItem(
              host,
              'audioDevice',
              among([null, ...devices], (name) => name ?? SYSTEM_DEFAULT),
            ),
          exclusiveMode: (item) =>
            hostApis.includes(WASAPI)
              ? unless(!mayBeExclusive && t`Only the direct output on WASAPI has it.`, item)
              : null,
        }),
        ...SPEAKER_TESTS,
        {
          label: t`Test scale`,
          cue: 'test-scale',
          help: t`A rising scale, which should be even and clean.`,
        },
        back(host),
      ],
    };
  });
}
