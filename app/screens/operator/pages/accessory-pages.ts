import { STRIP_ROLES, type StripRole } from '../../../devices/lamps/strips.ts';
import {
  isSpiceApiOn,
  LED_COUNT,
  MOST_STRIPS,
  SPICE_SETTINGS,
  stripAddressSchema,
  type Strip,
} from '../../../model/settings/accessory-settings.ts';
import { ADDRESS, among, ON_OR_OFF, within } from '../../../model/settings/declaration.ts';
import { refusalOfTyped } from '../../../model/settings/expected.ts';
import { dialItem, unless } from '../../../shell/menu.ts';
import type { Host, Opener } from '../../../shell/screen.ts';
import { changeSettings, settingItems } from '../../../shell/setting-items.ts';
import { askForText } from '../../../shell/text-entry.ts';
import { t, type UiText } from '../../../ui-text.ts';
import { back, finishWith, link, makeSecretItem } from '../page/items.ts';
import { operatorPage } from '../page/page.ts';

const ROLE_LABELS: Readonly<Record<StripRole, UiText>> = {
  beat: t`The beat`,
  gauge: t`The gauge`,
  judgement: t`Judgements`,
  'p1-keys': t`Player 1's keys`,
  'p2-keys': t`Player 2's keys`,
};
const USUAL_LED_COUNT = 30;

export const spicePage = operatorPage((host) => {
  const { settings, machine } = host.model;
  const where = settings.isSpiceApiOnNetwork ? t`On the network` : t`On this machine`;
  const make = makeSecretItem(
    host,
    t`Make a password`,
    t`One that cannot be guessed.`,
    'spiceApiPassword',
  );
  return {
    title: 'SpiceAPI',
    warning:
      machine.spiceProblem ??
      (settings.isSpiceApiOn && !isSpiceApiOn(settings) && t`It needs a password.`),
    facts: [[t`Listening`, isSpiceApiOn(settings) && !machine.spiceProblem ? where : t`No`]],
    items: [...settingItems(host, SPICE_SETTINGS).toSpliced(2, 0, make), back(host)],
  };
});

function askForAddress(host: Host, onAddress: (address: string) => void): void {
  askForText(host, { title: t`Address of the WLED`, ...ADDRESS }, (typed) => {
    const { data, error } = stripAddressSchema.safeParse(typed);
    if (error) host.notify(refusalOfTyped(typed, error));
    else onAddress(data);
  });
}

export const stripsPage = operatorPage((host) => {
  const { settings, machine } = host.model;
  const { ledStrips } = settings;
  function add(address: string): void {
    const strip = { address, ledCount: USUAL_LED_COUNT, role: 'beat', isReversed: false } as const;
    changeSettings(host, { ledStrips: [...ledStrips, strip] });
    host.open(stripPage(ledStrips.length));
  }
  return {
    title: t`LED strips`,
    warning: machine.stripProblem,
    items: [
      unless(ledStrips.length >= MOST_STRIPS && t`There can be ${MOST_STRIPS}.`, {
        label: t`Add a strip`,
        help: t`By the address of its WLED controller.`,
        select: () => askForAddress(host, add),
      }),
      ...ledStrips.map(({ address, role }, at) =>
        link(host, address, stripPage(at), t`Sets and tests it.`, ROLE_LABELS[role]),
      ),
      back(host),
    ],
  };
});

function stripPage(index: number): Opener {
  return operatorPage((host) => {
    const { settings, machine } = host.model;
    const strip = settings.ledStrips[index];
    if (!strip) return { title: t`LED strip`, items: [back(host)] };
    const change = (changes: Partial<Strip>): void =>
      changeSettings(host, { ledStrips: settings.ledStrips.with(index, { ...strip, ...changes }) });

    return {
      title: t`LED strip`,
      warning: machine.stripProblem,
      traits: { testedStrip: index },
      facts: [[t`It shows now`, t`Red, green, blue, from its start to its end`]],
      items: [
        {
          label: t`Address`,
          value: strip.address,
          help: t`Of its WLED controller.`,
          select: () => askForAddress(host, (address) => change({ address })),
        },
        dialItem(
          { label: t`Follows`, help: t`What it shows in a song.` },
          among(STRIP_ROLES, (role) => ROLE_LABELS[role]),
          strip.role,
          (role) => change({ role }),
        ),
        dialItem(
          { label: t`LEDs`, help: t`Raise it until the blue reaches the end.` },
          within(LED_COUNT),
          strip.ledCount,
          (ledCount) => change({ ledCount }),
        ),
        dialItem(
          { label: t`Reversed`, help: t`Red should be on the left, or at the bottom.` },
          ON_OR_OFF,
          strip.isReversed,
          (isReversed) => change({ isReversed }),
        ),
        {
          label: t`Remove`,
          help: t`The strip goes back to WLED's own effect.`,
          select: finishWith(host, () =>
            changeSettings(host, { ledStrips: settings.ledStrips.toSpliced(index, 1) }),
          ),
        },
        back(host),
      ],
    };
  });
}
