import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isChartFile } from '../charts/load-chart.ts';
import { fileError } from '../storage/text-file.ts';
import { byName } from '../storage/name-order.ts';

/** Walks folders, links included but none twice, and yields the chart files of each that has any. */
export async function* chartFilesByFolder(
  folders: readonly string[],
  onFailure: (message: string) => void,
  visited = new Set<string>(),
): AsyncGenerator<string[]> {
  for (const folder of folders) {
    const charts: string[] = [];
    const subfolders: string[] = [];
    try {
      const realFolder = await realpath(folder);
      if (visited.has(realFolder)) continue;
      visited.add(realFolder);

      for (const entry of await readdir(folder, { withFileTypes: true })) {
        // Hidden names include the "._" twins that macOS leaves beside every file it copies.
        if (entry.name.startsWith('.')) continue;
        const path = join(folder, entry.name);
        const target = entry.isSymbolicLink() ? await stat(path).catch(() => entry) : entry;
        if (target.isDirectory()) subfolders.push(path);
        else if (isChartFile(entry.name)) charts.push(path);
      }
    } catch (error) {
      onFailure(fileError(folder, error).message);
    }

    if (charts.length > 0) yield charts.sort(byName);
    yield* chartFilesByFolder(subfolders.sort(byName), onFailure, visited);
  }
}
