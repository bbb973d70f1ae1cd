import { devicesOf } from '../../model/devices.ts';
import type { Model } from '../../model/model.ts';
import type { Settings } from '../../model/settings/settings.ts';
import { eraLabel, OUTPUT_TYPE_LABELS } from '../../rules/labels/labels.ts';
import { unless, type MenuItem } from '../../shell/menu.ts';
import type { Host, Screen } from '../../shell/screen.ts';
import { changeSettings } from '../../shell/setting-items.ts';
import { guidePage } from './guide.ts';
import { controllersPage } from './mapping/controller-pages.ts';
import { changeMappings } from './mapping/device-page.ts';
import { back, link } from './page/items.ts';
import { operatorPage } from './page/page.ts';
import { booksPage, coinPage } from './pages/coin-pages.ts';
import { eventPage, rankingPage } from './pages/event-pages.ts';
import { gamePage } from './pages/game-pages.ts';
import { ioPage } from './pages/io-pages.ts';
import { libraryPage } from './pages/library-pages.ts';
import { networkPage } from './pages/network-page.ts';
import { outputTypePage, whyNoOutputType } from './pages/output-type-page.ts';
import { phonesPage } from './pages/phone-pages.ts';
import { playersPage } from './pages/player-pages.ts';
import { screenPage } from './pages/screen-page.ts';
import { skinsPage } from './pages/skin-pages.ts';
import { soundPage } from './pages/sound-page.ts';
import { systemPage } from './pages/system-page.ts';
import { syncPage } from './sync/sync-pages.ts';

function differ(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) !== JSON.stringify(b);
}

function undoItem(host: Host, before: Model): MenuItem {
  const { settings, mappings, lists } = host.model;
  const changedSettings = Object.entries(settings).filter(([key, value]) =>
    differ(value, before.settings[key as keyof Settings]),
  );

  // A device that has come since had the layout that it got by itself.
  const proposals = new Map(devicesOf(host.model).map(({ id, proposal }) => [id, proposal]));
  const formerMappings = Object.entries(mappings).flatMap(([id, { layout }]) => {
    const former = before.mappings[id] ?? proposals.get(id) ?? null;
    return differ(layout, former?.layout) ? [[id, former] as const] : [];
  });

  const count =
    changedSettings.length + formerMappings.length + Number(differ(lists, before.lists));
  const item = {
    label: 'Undo changes',
    value: String(count),
    help: 'Puts back every setting, mapping and list as it was when this menu opened.',
    select(): void {
      host.model = { ...host.model, settings: before.settings, lists: before.lists };
      changeMappings(host, Object.fromEntries(formerMappings));
    },
  };
  return unless(count === 0 && 'Nothing has changed since this menu opened.', item, '');
}

function dismissItem(host: Host): MenuItem {
  return {
    label: 'Dismiss the damage warning',
    help: 'The damaged files stay in the data folder.',
    select: () => host.run('dismissDamage', null),
  };
}

export function operatorMenu(outer: Host): Screen {
  const before = outer.model;
  outer.run('listOutputs', null);

  return operatorPage((host) => ({
    title: 'Operator menu',
    isAboutTiming: true,
    facts: [['Timing', eraLabel(host.model.settings.era)]],
    items: [
      ...(host.model.machine.damage.length > 0 ? [dismissItem(host)] : []),
      link(
        host,
        'Output Type',
        outputTypePage(host.model.settings),
        'Forces the S-Video or VGA rate of versions 15 to 19.',
        whyNoOutputType(host.model.settings)
          ? 'No effect'
          : OUTPUT_TYPE_LABELS[host.model.settings.outputType],
      ),
      link(host, 'Game options', gamePage, 'Era and rules.'),
      link(host, 'Screen', screenPage, 'Display, resolution, scaling and test pictures.'),
      link(host, 'Sound', soundPage(), 'Calibration, device, volumes and speaker tests.'),
      link(
        host,
        'Controllers',
        controllersPage,
        'Maps the keys, turntables and lamps of each device.',
      ),
      link(host, 'I/O check', ioPage, 'Every input and every lamp.'),
      link(host, 'Sync lab', syncPage, 'Frame times, drift and test pictures.'),
      link(host, 'Library', libraryPage, 'Song folders, tables and courses.'),
      link(host, 'Skins', skinsPage, 'The look of the play screen.'),
      link(host, 'Players', playersPage, 'Profiles, cards, and scores from other programs.'),
      link(
        host,
        'Coin options',
        coinPage,
        'Home, free play or coins; stages, timers and closing time.',
      ),
      link(host, 'Bookkeeping', booksPage(), 'Coins and plays by hour, day and song.'),
      link(host, 'Event mode', eventPage, 'A song list and rules for everyone.'),
      link(host, 'Ranking', rankingPage(), 'Shows, exports or resets it.'),
      link(host, 'Network', networkPage, 'Linked cabinets and the score server.'),
      link(host, 'Phones', phonesPage, 'Runs this menu from a phone.'),
      link(
        host,
        'Set-up guide',
        guidePage(),
        'Controller, sound, songs and the kind of cabinet, in four steps.',
      ),
      link(host, 'System', systemPage(), 'PIN, backup, logs, factory reset and quit.'),
      unless(host.model.settings.era === 'modern' && 'Modern timing is in use.', {
        label: 'Return to modern timing',
        help: 'No drift, and every press judged at its own time. VEFX does this too.',
        select: () => changeSettings(host, { era: 'modern' }),
      }),
      // A phone's menu stays open for days, while others change things too.
      ...(host.isRemote
        ? []
        : [
            undoItem(host, before),
            back(host, 'Game mode', 'Leaves the menu. Changes are saved already.'),
          ]),
    ],
  }))(outer);
}
