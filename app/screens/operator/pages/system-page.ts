import type { Health } from '../../../model/machine.ts';
import { SYSTEM_SETTINGS } from '../../../model/settings/cabinet-settings.ts';
import { DEFAULT_SETTINGS } from '../../../model/settings/settings.ts';
import type { Fact } from '../../../rules/labels/labels.ts';
import { ongoing } from '../../../shell/effects.ts';
import { unless, type MenuItem } from '../../../shell/menu.ts';
import { pinEntry } from '../../../shell/pin-entry.ts';
import type { Host, Opener } from '../../../shell/screen.ts';
import { changeSettings, settingItems } from '../../../shell/setting-items.ts';
import { t } from '../../../ui-text.ts';
import { browsePage } from '../page/browse-page.ts';
import { back, confirmed, confirmPage, link, openFolderItem } from '../page/items.ts';
import { operatorPage } from '../page/page.ts';

/** Every thread reports in well within this. */
const LONGEST_SILENCE_US = 2_000_000;

function pinItem(host: Host, item: MenuItem): MenuItem {
  const entry = pinEntry({ prompt: t`New PIN`, repeatPrompt: t`The same again`, seconds: 15 });
  return {
    ...item,
    value: host.model.settings.operatorPin === null ? t`None` : t`Set`,
    select: () =>
      host.open(
        entry,
        (operatorPin) => operatorPin !== null && changeSettings(host, { operatorPin }),
      ),
  };
}

function backupItems(host: Host): MenuItem[] {
  const askToRestore = (file: string): void => {
    const warning = t`The cabinet starts again as ${file} has it. What it has now is kept in the data folder.`;
    host.open(confirmPage(t`Restore`, warning, () => host.run('restore', { file })));
  };
  const folders = browsePage({
    title: t`Back up to`,
    endings: [],
    onFolder: (folder) => host.run('backUp', { folder }),
  });
  const backups = browsePage({ title: t`Restore from`, endings: ['.zip'], onFile: askToRestore });
  return [
    link(host, t`Back up`, folders, t`Writes the whole cabinet into one file.`),
    link(host, t`Restore`, backups, t`Replaces the whole cabinet with a backup. It asks first.`),
  ];
}

export function systemPage(): Opener {
  let threads: Health['threads'] = [];
  return operatorPage((host) => {
    const { machine, settings } = host.model;
    return {
      title: t`System`,
      ongoing: [
        ongoing('watchHealth', '', null, { onNews: (health) => (threads = health.threads) }),
      ],
      facts: [
        [t`Versions`, machine.versions],
        [t`Graphics`, machine.gpu ?? t`Starting`],
        ...threads.map(({ name, silentUs }): Fact => [
          name,
          silentUs < LONGEST_SILENCE_US
            ? t`Running`
            : t`No sign for ${Math.round(silentUs / 1e6)} s`,
        ]),
        [t`Log folder`, machine.logFolder],
      ],
      items: [
        openFolderItem(host, t`Open the log folder`, 'logs'),
        ...settingItems(host, SYSTEM_SETTINGS, { operatorPin: (item) => pinItem(host, item) }),
        unless(settings.operatorPin === null && t`There is none.`, {
          label: t`Remove the PIN`,
          help: t`Anyone can open this menu again.`,
          select: () => changeSettings(host, { operatorPin: null }),
        }),
        ...backupItems(host),
        confirmed(
          host,
          t`Factory reset`,
          t`Every setting goes back. Mappings, songs, scores and books stay.`,
          () => changeSettings(host, DEFAULT_SETTINGS),
        ),
        { label: t`Quit Vblank`, help: t`Closes the cabinet.`, select: () => host.run('quit', {}) },
        back(host),
      ],
    };
  });
}
