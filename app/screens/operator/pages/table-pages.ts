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
import { browsePage } from '../page/browse-page.ts';
import { back, finishWith, link } from '../page/items.ts';
import { operatorPage } from '../page/page.ts';

export const tablesPage = operatorPage((host) => {
  const add = (source: string): void => host.run('addTable', { source });
  const chooser = browsePage({
    title: 'Add a table',
    endings: ['.json', '.html', '.htm'],
    onFile: add,
  });
  return {
    title: 'Tables',
    facts: downloadFacts(host.model.library),
    items: [
      {
        label: 'Add from an address',
        help: "The table's web page, or its header. It is kept for use offline.",
        select: () => askForText(host, { title: 'Address of the table', ...ADDRESS }, add),
      },
      link(
        host,
        'Add from a file',
        chooser,
        "The table's header or page, with its data beside it.",
      ),
      ...(host.model.library.summary?.tables ?? []).map(({ id, name, chartCount, missingCount }) =>
        link(
          host,
          name,
          tablePage(id),
          'So many of its charts are in the library.',
          `${chartCount - missingCount} of ${chartCount}`,
        ),
      ),
      link(
        host,
        'Failed downloads',
        downloadFailuresPage,
        'Each with its cause, or its web page.',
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
    if (!table) return { title: 'Table', items: [back(host)] };

    const { name, source, chartCount, missingCount } = table;
    return {
      title: 'Table',
      facts: [
        ['Name', name],
        ['From', source],
        ['Charts', String(chartCount)],
        ['Missing', String(missingCount)],
        ...downloadFacts(host.model.library),
      ],
      items: [
        {
          label: 'Bring up to date',
          help: 'Reads it again from where it came.',
          select: () => host.run('addTable', { source }),
        },
        unless(missingCount === 0 && 'Nothing is missing.', {
          label: 'Download what is missing',
          help: 'From the addresses that the table gives. It pauses during a song.',
          select: () => host.run('download', { tableId: id }),
        }),
        unless(
          missingCount === 0 && 'Nothing is missing.',
          link(host, 'Download a level', levelsPage(table), 'Asks which.'),
        ),
        stopItem(host),
        {
          label: 'Remove',
          help: 'Its songs and your scores stay.',
          select: finishWith(host, () => host.run('removeTable', { id })),
        },
        back(host),
      ],
    };
  });
}

function levelsPage({ id: tableId, symbol, levels }: TableSummary): Opener {
  return operatorPage((host) => ({
    title: 'Download a level',
    items: [
      ...levels.map((level) => ({
        label: symbol + level,
        help: 'Gets those of its charts that are missing.',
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
    title: 'Failed downloads',
    facts: chosen && [['Cause', chosen.error]],
    picture: chosen?.page ? { kind: 'qr-code', text: chosen.page } : null,
    items: [
      ...failures.map(({ title, error }) => ({
        label: title,
        help: host.isRemote ? error : 'Drop its archive on the window, and download it again.',
      })),
      back(host),
    ],
  };
});

function downloadFacts({ download }: LibraryStatus): Fact[] {
  return download ? [[downloadLabel(download), download.title]] : [];
}

function stopItem(host: Host): MenuItem {
  return unless(!host.model.library.download && 'Nothing is being downloaded.', {
    label: 'Stop downloading',
    help: 'What has come stays, and the rest goes on from there next time.',
    select: () => host.run('stopDownloads', null),
  });
}
