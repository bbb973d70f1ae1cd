// The first five minutes: four steps, made of the operator menu's own items.
import { isEmpty } from '../../devices/mapping/layout.ts';
import { devicesOf, unknownDevicesOf } from '../../model/devices.ts';
import { scanLabel } from '../../model/library/status.ts';
import { signedMsLabel } from '../../rules/labels/labels.ts';
import { menuCommandOf } from '../../shell/menu-controls.ts';
import type { MenuItem } from '../../shell/menu.ts';
import type { Host, Opener } from '../../shell/screen.ts';
import { settingItem } from '../../shell/setting-items.ts';
import { t, type UiText } from '../../ui-text.ts';
import { useLabel } from './mapping/device-page.ts';
import { provingPage } from './mapping/proving-page.ts';
import { mapAsNew } from './new-controller.ts';
import { back, link } from './page/items.ts';
import { operatorPage, type Page } from './page/page.ts';
import { addSongsItem } from './pages/library-pages.ts';
import { fullscreenItem } from './pages/screen-page.ts';
import { soundPage, SPEAKER_TESTS } from './pages/sound-page.ts';
import { calibrationPage } from './sync/calibration-pages.ts';

/** A cabinet that comes up by itself goes on to its songs. */
const OFFER_SECONDS = 60;

interface Step {
  readonly title: UiText;
  readonly contentOf: (
    host: Host,
  ) => Pick<Page, 'facts' | 'warning'> & { readonly items: readonly MenuItem[] };
}

function controllerStep(host: Host): ReturnType<Step['contentOf']> {
  const unknown = new Set(unknownDevicesOf(host.model).map(({ id }) => id));
  const devices = devicesOf(host.model).filter(
    ({ id, link: kind, layout, isForGames }) =>
      kind !== 'keyboard' && (unknown.has(id) || isForGames || !isEmpty(layout)),
  );
  return {
    warning:
      devices.find(({ problem }) => problem)?.problem ??
      (devices.length === 0 && t`Plug in a controller, or go on with the keyboard.`),
    facts: devices.map((device) => [
      unknown.has(device.id) ? t`Not mapped` : useLabel(device),
      device.name,
    ]),
    items: devices.flatMap((device) => {
      const isNew = unknown.has(device.id) || isEmpty(device.layout);
      const map = link(
        host,
        isNew ? t`Map ${device.name}` : t`Map ${device.name} again`,
        mapAsNew(host.model, device),
        t`Asks for each control in turn.`,
      );
      const prove = link(
        host,
        t`Try ${device.name}`,
        provingPage(device.id),
        t`It is ready. This shows each control live.`,
      );
      return isNew ? [map] : [prove, map];
    }),
  };
}

const STEPS: readonly Step[] = [
  { title: t`Controller`, contentOf: controllerStep },
  {
    title: t`Sound`,
    contentOf(host) {
      const { audio } = host.model.machine;
      return {
        facts: [
          [t`Device`, audio?.state === 'playing' ? audio.device : t`None`],
          [t`Audio offset`, signedMsLabel(host.model.settings.audioOffsetMs)],
        ],
        items: [
          link(
            host,
            t`Calibrate`,
            calibrationPage('audio'),
            t`Tap along with 20 clicks. It matters most on a TV or wireless speakers.`,
          ),
          ...SPEAKER_TESTS,
          link(
            host,
            t`Another device`,
            soundPage(),
            t`If it is silent, or comes from the wrong place.`,
          ),
        ],
      };
    },
  },
  {
    title: t`Songs`,
    contentOf: (host) => ({
      facts: [
        [t`Charts`, String(host.model.library.summary?.chartCount ?? 0)],
        [t`Scan`, scanLabel(host.model.library) ?? t`Done`],
      ],
      items: [addSongsItem(host)],
    }),
  },
  {
    title: t`Home or arcade`,
    contentOf: (host) => ({
      items: [
        settingItem(host, 'coinMode'),
        fullscreenItem(host),
        settingItem(host, 'startsAtLogin'),
      ],
    }),
  },
];

export function guidePage(at = 0): Opener {
  return operatorPage((host) => {
    const { title = '', contentOf } = STEPS[at] ?? {};
    const { items = [], ...content } = contentOf?.(host) ?? {};
    const next = STEPS[at + 1];
    return {
      ...content,
      title: t`Step ${at + 1} of ${STEPS.length}: ${title}`,
      items: [
        ...items,
        next
          ? {
              label: t`Next`,
              help: t`${next.title}.`,
              select: () => host.replace(guidePage(at + 1)),
            }
          : back(host, t`Finish`, t`All of this is in the operator menu too.`),
      ],
      takeGesture(gesture) {
        const goesBack = at > 0 && menuCommandOf(gesture) === 'back';
        if (goesBack) host.replace(guidePage(at - 1));
        return goesBack;
      },
    };
  });
}

export const guideOffer = operatorPage((host) => ({
  title: t`Welcome to Vblank`,
  seconds: OFFER_SECONDS,
  facts: STEPS.map(({ title }, at) => [t`Step ${at + 1}`, title]),
  items: [
    { label: t`Set it up`, help: t`Four short steps.`, select: () => host.replace(guidePage()) },
    back(host, t`Skip`, t`The guide is in the operator menu: F1, or hold START and EFFECT.`),
  ],
}));
