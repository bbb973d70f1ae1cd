import { isLinkOn } from '../../../model/link.ts';
import type { Model } from '../../../model/model.ts';
import { NETWORK_SETTINGS, SAFE_SECRET_LENGTH } from '../../../model/settings/network-settings.ts';
import type { Fact } from '../../../rules/labels/labels.ts';
import { settingItems } from '../../../shell/setting-items.ts';
import { t } from '../../../ui-text.ts';
import { back, makeSecretItem } from '../page/items.ts';
import { operatorPage } from '../page/page.ts';

function linkFact({ settings, link }: Model): Fact {
  if (isLinkOn(settings)) return [t`Cabinets in reach`, String(link.cabinets)];
  return [t`Link`, settings.isLinkOn ? t`Needs a link code` : t`Off`];
}

function serverFacts({ settings, machine: { server } }: Model): Fact[] {
  if (settings.serverUrl === null) return [[t`Score server`, t`None`]];
  if (settings.serverToken === null) return [[t`Score server`, t`Needs a token`]];
  if (server === null) return [[t`Score server`, t`Trying`]];
  return [
    [t`Score server`, server.problem === null ? t`Online` : t`Offline`],
    [t`Waiting to be sent`, String(server.waiting)],
  ];
}

export const networkPage = operatorPage((host) => {
  const { link, machine, settings } = host.model;
  const isGuessable = isLinkOn(settings) && (settings.linkCode?.length ?? 0) < SAFE_SECRET_LENGTH;
  return {
    title: t`Network`,
    facts: [linkFact(host.model), ...serverFacts(host.model)],
    warning:
      link.problem ??
      link.mismatches[0] ??
      machine.server?.problem ??
      (isGuessable && t`A short link code can be guessed from a recording. Make one.`),
    items: [
      ...settingItems(host, NETWORK_SETTINGS).toSpliced(
        1,
        0,
        makeSecretItem(
          host,
          t`Make a link code`,
          t`One that cannot be guessed. Enter it on the other cabinets.`,
          'linkCode',
        ),
      ),
      back(host),
    ],
  };
});
