import { devicesOf } from '../../model/devices.ts';
import type { Model } from '../../model/model.ts';
import type { Settings } from '../../model/settings/settings.ts';
import { eraLabel, OUTPUT_TYPE_LABELS } from '../../rules/labels/labels.ts';
import { unless, type MenuItem } from '../../shell/menu.ts';
import type { Host, Screen } from '../../shell/screen.ts';
import { changeSettings, settingItem } from '../../shell/setting-items.ts';
import { t } from '../../ui-text.ts';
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
    label: t`Undo changes`,
    value: String(count),
    help: t`Puts back every setting, mapping and list as it was when this menu opened.`,
    select(): void {
      host.model = { ...host.model, settings: before.settings, lists: before.lists };
      changeMappings(host, Object.fromEntries(formerMappings));
    },
  };
  return unless(count === 0 && t`Nothing has changed since this menu opened.`, item, '');
}

function dismissItem(host: Host): MenuItem {
  return {
    label: t`Dismiss the damage warning`,
    help: t`The damaged files stay in the data folder.`,
    select: () => host.run('dismissDamage', null),
  };
}

export function operatorMenu(outer: Host): Screen {
  const before = outer.model;
  outer.run('listOutputs', null);

  return operatorPage((host) => ({
    title: t`Operator menu`,
    isAboutTiming: true,
    facts: [[t`Timing`, eraLabel(host.model.settings.era)]],
    items: [
      ...(host.model.machine.damage.length > 0 ? [dismissItem(host)] : []),
      link(
        host,
        t`Output Type`,
        outputTypePage(host.model.settings),
        t`Forces the S-Video or VGA rate of versions 15 to 19.`,
        whyNoOutputType(host.model.settings)
          ? t`No effect`
          : OUTPUT_TYPE_LABELS[host.model.settings.outputType],
      ),
      link(host, t`Game options`, gamePage, t`Era and rules.`),
      link(host, t`Screen`, screenPage, t`Display, resolution, scaling and test pictures.`),
      link(host, t`Sound`, soundPage(), t`Calibration, device, volumes and speaker tests.`),
      link(
        host,
        t`Controllers`,
        controllersPage,
        t`Maps the keys, turntables and lamps of each device.`,
      ),
      link(host, t`I/O check`, ioPage, t`Every input and every lamp.`),
      link(host, t`Sync lab`, syncPage, t`Frame times, drift and test pictures.`),
      link(host, t`Library`, libraryPage, t`Song folders, tables and courses.`),
      link(host, t`Skins`, skinsPage, t`The look of the play screen.`),
      link(host, t`Players`, playersPage, t`Profiles, cards, and scores from other programs.`),
      link(
        host,
        t`Coin options`,
        coinPage,
        t`Home, free play or coins; stages, timers and closing time.`,
      ),
      link(host, t`Bookkeeping`, booksPage(), t`Coins and plays by hour, day and song.`),
      link(host, t`Event mode`, eventPage, t`A song list and rules for everyone.`),
      link(host, t`Ranking`, rankingPage(), t`Shows, exports or resets it.`),
      link(host, t`Network`, networkPage, t`Linked cabinets and the score server.`),
      link(host, t`Phones`, phonesPage, t`Runs this menu from a phone.`),
      link(
        host,
        t`Set-up guide`,
        guidePage(),
        t`Controller, sound, songs and the kind of cabinet, in four steps.`,
      ),
      settingItem(host, 'language'),
      link(host, t`System`, systemPage(), t`PIN, backup, logs, factory reset and quit.`),
      unless(host.model.settings.era === 'modern' && t`Modern timing is in use.`, {
        label: t`Return to modern timing`,
        help: t`No drift, and every press judged at its own time. VEFX does this too.`,
        select: () => changeSettings(host, { era: 'modern' }),
      }),
      // A phone's menu stays open for days, while others change things too.
      ...(host.isRemote
        ? []
        : [
            undoItem(host, before),
            back(host, t`Game mode`, t`Leaves the menu. Changes are saved already.`),
          ]),
    ],
  }))(outer);
}
