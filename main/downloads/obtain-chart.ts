import { dirname } from 'node:path';
import { textOf } from '../../app/errors.ts';
import type { DownloadFailure } from '../../app/model/library/status.ts';
import { t } from '../../app/ui-text.ts';
import type { WantedChart } from '../library/tables/wanted-charts.ts';
import type { WebAddress } from '../library/web/web-client.ts';
import { IsWebPage, type Packages } from './packages.ts';
import { AddedChart, chartFilesIn, isWanted } from './place-chart.ts';

export interface ChartOrder {
  readonly chart: WantedChart;
  /** Of the library, in which its song may be already. */
  readonly songFolders: readonly string[];
  /** The operator's own, for when the table's addresses fail. */
  readonly mirrorUrl: string | null;
}

/** The folder that is to be scanned, or why there is none. */
export type Obtained = { readonly folder: string } | Pick<DownloadFailure, 'error' | 'page'>;

/** Nothing stays among the songs unless the chart's hash is right and it has its sounds. */
export async function obtainChart(
  order: ChartOrder,
  packages: Packages,
  songsFolder: string,
): Promise<Obtained> {
  const { chart, mirrorUrl } = order;
  const errors: unknown[] = [];
  const addressOf = (url: string | null, mayBeLocal: boolean): WebAddress[] =>
    url === null ? [] : [{ url: new URL(url), mayBeLocal }];
  let added: { chart: AddedChart; folder: string } | null = null;
  let wrongUrl: string | null = null;
  // An added chart is small, and may show that its song need not be fetched.
  const addresses = [
    ...addressOf(chart.chartUrl, chart.mayBeLocal),
    ...addressOf(chart.songUrl, chart.mayBeLocal),
    ...addressOf(mirrorUrl, true),
  ];
  const fetched: { folder: string; songFolders: string[] }[] = [];

  for (const address of addresses) {
    try {
      const folder = await packages.folderOf(address);
      const files = chartFilesIn(folder);
      const path = files.find((file) => isWanted(file, chart));
      fetched.push({ folder, songFolders: [...new Set(files.map((file) => dirname(file)))] });
      if (path) added = { chart: new AddedChart(path), folder };
      else if (!added) wrongUrl ??= address.url.href;

      if (!added) continue;
      const isSongsOwn = address.url.href !== chart.chartUrl && path !== undefined;
      if (isSongsOwn ? added.chart.isPlayableAlone : added.chart.isWhole)
        return { folder: await packages.keep(added.folder, songsFolder) };

      const others = fetched.filter((each) => each.folder !== added?.folder);
      const song = added.chart.songAmong([
        ...order.songFolders,
        ...others.flatMap((each) => each.songFolders),
      ]);
      if (song === null) continue;
      added.chart.copyInto(song, chart.hash.slice(0, 8));
      const songPackage = others.find((each) => each.songFolders.includes(song));
      return { folder: songPackage ? await packages.keep(songPackage.folder, songsFolder) : song };
    } catch (error) {
      errors.push(error);
    }
  }
  if (added?.chart.isPlayableAlone)
    return { folder: await packages.keep(added.folder, songsFolder) };

  const [first] = errors;
  const page = errors.find((error) => error instanceof IsWebPage);
  if (page) return { error: t`${page.url}: ${page.text}`, page: page.url };
  if (first) return { error: textOf(first), page: null };
  if (added) return { error: t`its song is in neither the library nor the download`, page: null };
  if (wrongUrl) return { error: t`${wrongUrl}: no chart in it has the table's hash`, page: null };
  return { error: t`the table gives no address for it`, page: null };
}
