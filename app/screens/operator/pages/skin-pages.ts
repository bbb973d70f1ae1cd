import { ARCHIVE_ENDINGS } from '../../../model/library/status.ts';
import { withFacts } from '../../../model/model.ts';
import { DEFAULT_OPTIONS } from '../../../model/players/options.ts';
import { SKIN_SETTINGS } from '../../../model/settings/cabinet-settings.ts';
import { ongoing } from '../../../shell/effects.ts';
import { settingItems } from '../../../shell/setting-items.ts';
import { t } from '../../../ui-text.ts';
import { skinsScreen, type SkinOwner } from '../../skins/skins.ts';
import { browsePage } from '../page/browse-page.ts';
import { back, confirmed, link, openFolderItem } from '../page/items.ts';
import { operatorPage } from '../page/page.ts';

const CABINET: SkinOwner = {
  title: t`The cabinet's skins`,
  side: 'left',
  options: DEFAULT_OPTIONS,
  preferencesOf: ({ settings }) => [settings.skins],
  withPreferences: (model, skins) => withFacts(model, 'settings', { skins }),
};

export const skinsPage = operatorPage((host) => {
  const add = (path: string): void => host.run('addSkin', { path });
  const chooser = browsePage({
    title: t`Add a skin`,
    endings: [...ARCHIVE_ENDINGS, '.luaskin'],
    onFile: add,
    onFolder: add,
  });
  const removals = host.model.machine.skinPackages.map((packageName) =>
    confirmed(host, t`Remove ${packageName}`, t`Deletes the cabinet's copy of this skin.`, () =>
      host.run('removeSkin', { packageName }),
    ),
  );
  return {
    title: t`Skins`,
    ongoing: [ongoing('listSkins', '', null)],
    items: [
      link(
        host,
        t`The cabinet's skins`,
        skinsScreen(CABINET, 'beat-7k', null),
        t`For whoever has chosen none.`,
      ),
      ...settingItems(host, SKIN_SETTINGS),
      link(host, t`Add a skin`, chooser, t`A beatoraja skin's folder or archive. It is copied.`),
      openFolderItem(host, t`Open the skins folder`, 'skins'),
      ...removals,
      back(host),
    ],
  };
});
