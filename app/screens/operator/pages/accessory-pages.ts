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
import { dialItem, unless } from '../../../shell/menu.ts';
import type { Host, Opener } from '../../../shell/screen.ts';
import { changeSettings, settingItems } from '../../../shell/setting-items.ts';
import { askForText } from '../../../shell/text-entry.ts';
import { back, finishWith, link, makeSecretItem } from '../page/items.ts';
import { operatorPage } from '../page/page.ts';

const ROLE_LABELS: Readonly<Record<StripRole, string>> = {
  beat: 'The beat',
  gauge: 'The gauge',
  judgement: 'Judgements',
  'p1-keys': "Player 1's keys",
  'p2-keys': "Player 2's keys",
};
const USUAL_LED_COUNT = 30;

export const spicePage = operatorPage((host) => {
  const { settings, machine } = host.model;
  const where = settings.isSpiceApiOnNetwork ? 'On the network' : 'On this machine';
  const make = makeSecretItem(
    host,
    'Make a password',
    'One that cannot be guessed.',
    'spiceApiPassword',
  );
  return {
    title: 'SpiceAPI',
    warning:
      machine.spiceProblem ??
      (settings.isSpiceApiOn && !isSpiceApiOn(settings) && 'It needs a password.'),
    facts: [['Listening', isSpiceApiOn(settings) && !machine.spiceProblem ? where : 'No']],
    items: [...settingItems(host, SPICE_SETTINGS).toSpliced(2, 0, make), back(host)],
  };
});

function askForAddress(host: Host, onAddress: (address: string) => void): void {
  askForText(host, { title: 'Address of the WLED', ...ADDRESS }, (typed) => {
    const { data, error } = stripAddressSchema.safeParse(typed);
    if (error) host.notify(`"${typed}" cannot be used: ${error.issues[0]?.message ?? ''}.`);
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
    title: 'LED strips',
    warning: machine.stripProblem,
    items: [
      unless(ledStrips.length >= MOST_STRIPS && `There can be ${MOST_STRIPS}.`, {
        label: 'Add a strip',
        help: 'By the address of its WLED controller.',
        select: () => askForAddress(host, add),
      }),
      ...ledStrips.map(({ address, role }, at) =>
        link(host, address, stripPage(at), 'Sets and tests it.', ROLE_LABELS[role]),
      ),
      back(host),
    ],
  };
});

function stripPage(index: number): Opener {
  return operatorPage((host) => {
    const { settings, machine } = host.model;
    const strip = settings.ledStrips[index];
    if (!strip) return { title: 'LED strip', items: [back(host)] };
    const change = (changes: Partial<Strip>): void =>
      changeSettings(host, { ledStrips: settings.ledStrips.with(index, { ...strip, ...changes }) });

    return {
      title: 'LED strip',
      warning: machine.stripProblem,
      traits: { testedStrip: index },
      facts: [['It shows now', 'Red, green, blue, from its start to its end']],
      items: [
        {
          label: 'Address',
          value: strip.address,
          help: 'Of its WLED controller.',
          select: () => askForAddress(host, (address) => change({ address })),
        },
        dialItem(
          { label: 'Follows', help: 'What it shows in a song.' },
          among(STRIP_ROLES, (role) => ROLE_LABELS[role]),
          strip.role,
          (role) => change({ role }),
        ),
        dialItem(
          { label: 'LEDs', help: 'Raise it until the blue reaches the end.' },
          within(LED_COUNT),
          strip.ledCount,
          (ledCount) => change({ ledCount }),
        ),
        dialItem(
          { label: 'Reversed', help: 'Red should be on the left, or at the bottom.' },
          ON_OR_OFF,
          strip.isReversed,
          (isReversed) => change({ isReversed }),
        ),
        {
          label: 'Remove',
          help: "The strip goes back to WLED's own effect.",
          select: finishWith(host, () =>
            changeSettings(host, { ledStrips: settings.ledStrips.toSpliced(index, 1) }),
          ),
        },
        back(host),
      ],
    };
  });
}
