import {
  downloadLabel,
  type LibraryStatus,
  type TableSummary,
} from '../../../model/library/status.ts';
import { ADDRESS } from '../../../model/settings/declaration.ts';
import { LIBRARY_SETTINGS } from '../../../model/settings/library-settings.ts';
import type { Fact } from '../../../rules/labels/labels.ts';
import { unless, type MenuItem } from '../../../shell/menu.ts';
import type { Host, Opener } from '../../../shell/screen.ts';
import { settingItems } from '../../../shell/setting-items.ts';
import { askForText } from '../../../shell/text-entry.ts';
import { t, tAs } from '../../../ui-text.ts';
import { browsePage } from '../page/browse-page.ts';
import { back, finishWith, link } from '../page/items.ts';
import { operatorPage } from '../page/page.ts';

export const tablesPage = operatorPage((host) => {
  const add = (source: string): void => host.run('addTable', { source });
  const chooser = browsePage({
    title: t`Add a table`,
    endings: ['.json', '.html', '.htm'],
    onFile: add,
  });
  return {
    title: t`Tables`,
    facts: downloadFacts(host.model.library),
    items: [
      {
        label: t`Add from an address`,
        help: t`The table's web page, or its header. It is kept for use offline.`,
        select: () => askForText(host, { title: t`Address of the table`, ...ADDRESS }, add),
      },
      link(
        host,
        t`Add from a file`,
        chooser,
        t`The table's header or page, with its data beside it.`,
      ),
      ...(host.model.library.summary?.tables ?? []).map(({ id, name, chartCount, missingCount }) =>
        link(
          host,
          name,
          tablePage(id),
          t`So many of its charts are in the library.`,
          t`${chartCount - missingCount} of ${chartCount}`,
        ),
      ),
      link(
        host,
        t`Failed downloads`,
        downloadFailuresPage,
        t`Each with its cause, or its web page.`,
        String(host.model.library.downloadFailures.length),
      ),
      ...settingItems(host, LIBRARY_SETTINGS),
      back(host),
    ],
  };
});

function tablePage(id: number): Opener {
  return operatorPage((host) => {
    const table = host.model.library.summary?.tables.find((each) => each.id === id);
    if (!table) return { title: t`Table`, items: [back(host)] };

    const { name, source, chartCount, missingCount } = table;
    return {
      title: t`Table`,
      facts: [
        [t`Name`, name],
        [tAs('source')`From`, source],
        [t`Charts`, String(chartCount)],
        [t`Missing`, String(missingCount)],
        ...downloadFacts(host.model.library),
      ],
      items: [
        {
          label: t`Bring up to date`,
          help: t`Reads it again from where it came.`,
          select: () => host.run('addTable', { source }),
        },
        unless(missingCount === 0 && t`Nothing is missing.`, {
          label: t`Download what is missing`,
          help: t`From the addresses that the table gives. It pauses during a song.`,
          select: () => host.run('download', { tableId: id }),
        }),
        unless(
          missingCount === 0 && t`Nothing is missing.`,
          link(host, t`Download a level`, levelsPage(table), t`Asks which.`),
        ),
        stopItem(host),
        {
          label: t`Remove`,
          help: t`Its songs and your scores stay.`,
          select: finishWith(host, () => host.run('removeTable', { id })),
        },
        back(host),
      ],
    };
  });
}

function levelsPage({ id: tableId, symbol, levels }: TableSummary): Opener {
  return operatorPage((host) => ({
    title: t`Download a level`,
    items: [
      ...levels.map((level) => ({
        label: symbol + level,
        help: t`Gets those of its charts that are missing.`,
        select: finishWith(host, () => host.run('download', { tableId, level })),
      })),
      back(host),
    ],
  }));
}

const downloadFailuresPage = operatorPage((host, cursor) => {
  const failures = host.model.library.downloadFailures;
  const chosen = failures[cursor];
  return {
    title: t`Failed downloads`,
    facts: chosen && [[t`Cause`, chosen.error]],
    picture: chosen?.page ? { kind: 'qr-code', text: chosen.page } : null,
    items: [
      ...failures.map(({ title, error }) => ({
        label: title,
        help: host.isRemote ? error : t`Drop its archive on the window, and download it again.`,
      })),
      back(host),
    ],
  };
});

function downloadFacts({ download }: LibraryStatus): Fact[] {
  return download ? [[downloadLabel(download), download.title]] : [];
}

function stopItem(host: Host): MenuItem {
  return unless(!host.model.library.download && t`Nothing is being downloaded.`, {
    label: t`Stop downloading`,
    help: t`What has come stays, and the rest goes on from there next time.`,
    select: () => host.run('stopDownloads', null),
  });
}
