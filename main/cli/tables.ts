// The `table` commands. Each resolves to its exit code.

import { renderANSI } from 'uqr';
import {
  downloadLabel,
  type DownloadFailure,
  type TableSummary,
} from '../../app/model/library/status.ts';
import { fitsQrCode, QR_BORDER } from '../../app/qr-code.ts';
import { english } from '../../app/ui-text.ts';
import type { Database } from '../database/database.ts';
import { TableDownloads } from '../downloads/table-downloads.ts';
import { foldText } from '../library/index/fold-text.ts';
import { dataPaths, threadUrl } from '../paths.ts';
import { salvage } from '../storage/guarded-file.ts';
import { SETTINGS_FORMAT } from '../storage/parse-settings.ts';
import { unlessAborted } from '../threads/unless-aborted.ts';
import { withLibrary, type LibraryOptions } from './open-library.ts';
import { print, printProgress } from './print.ts';

type Library = Database['library'];

export function runTableAdd(source: string, options: LibraryOptions): Promise<number> {
  return withLibrary(options, async (library, interruption) => {
    const { id } = await unlessAborted(library.addTable(source), interruption);
    printTables(
      (await scannedTables(library)).filter((table) => table.id === id),
      options,
    );
    return 0;
  });
}

export function runTableList(options: LibraryOptions): Promise<number> {
  return withLibrary(options, async (library) => {
    printTables(await scannedTables(library), options);
    return 0;
  });
}

export function runTableRemove(name: string, options: LibraryOptions): Promise<number> {
  return withLibrary(options, async (library) => {
    const table = tableNamed(name, (await library.summary()).tables);
    await library.removeTable(table.id);
    if (options.json) printTables([table], options);
    else print(process.stdout, [`Removed ${table.name}. Its songs and your scores stay.`]);
    return 0;
  });
}

export function runTableGet(
  name: string,
  options: LibraryOptions & { readonly level?: string },
): Promise<number> {
  const paths = dataPaths(options.dataDir);
  return withLibrary(options, async (library, signal) => {
    const table = tableNamed(name, await scannedTables(library));
    const failures: DownloadFailure[] = [];
    const settings = await salvage(paths.settings, SETTINGS_FORMAT);
    print(
      process.stderr,
      settings.problems.map((each) => `${paths.settings}: ${english(each)}`),
    );

    const { added, missing } = await new TableDownloads(threadUrl('download'), paths, library).run({
      scope: { tableId: table.id, level: options.level && levelNamed(options.level, table) },
      mirrorPattern: settings.value.mirrorPattern,
      signal,
      onProgress(progress) {
        if (options.json) print(process.stdout, [JSON.stringify(progress)]);
        else printProgress(`${english(downloadLabel(progress))}, ${progress.title}`);
      },
      onFailure(failure) {
        const error = english(failure.error);
        failures.push({ ...failure, error });
        printProgress(undefined);
        print(process.stderr, [`${failure.title}: ${error}`]);
        if (failure.page && fitsQrCode(failure.page) && process.stderr.isTTY)
          process.stderr.write(`${renderANSI(failure.page, { border: QR_BORDER })}\n`);
      },
    });

    printProgress(undefined);
    const text = `Charts downloaded: ${added}. Still missing: ${missing}.`;
    print(process.stdout, [options.json ? JSON.stringify({ added, missing, failures }) : text]);
    return failures.length > 0 ? 1 : 0;
  });
}

/** What is missing is known only after a scan. */
async function scannedTables(library: Library): Promise<readonly TableSummary[]> {
  await library.scan();
  return (await library.summary()).tables;
}

function printTables(tables: readonly TableSummary[], { json }: LibraryOptions): void {
  const lines = tables.map(({ name, chartCount: charts, missingCount: missing, source }) =>
    json
      ? JSON.stringify({ name, charts, missing, source })
      : `${name}: ${charts} charts, ${missing} missing`,
  );
  print(process.stdout, lines);
}

function tableNamed(name: string, tables: readonly TableSummary[]): TableSummary {
  const exact = tables.filter((table) => table.name === name || table.source === name);
  const [table, ...others] =
    exact.length > 0 ? exact : tables.filter((each) => foldText(each.name) === foldText(name));
  if (!table) throw new Error(`There is no table "${name}". "vblank table list" names them.`);
  if (others.length === 0) return table;

  const sources = [table, ...others].map(({ source }) => source).join(', ');
  throw new Error(`Several tables are called "${name}". Give the source of one: ${sources}`);
}

/** With or without the table's symbol. */
function levelNamed(name: string, { levels, symbol }: TableSummary): string {
  const level =
    levels.find((each) => each === name) ??
    levels.find((each) => foldText(symbol + each) === foldText(name));
  if (level === undefined)
    throw new Error(`The table has no level "${name}". It has: ${levels.join(', ')}`);
  return level;
}
