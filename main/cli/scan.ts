import { resolve } from 'node:path';
import type { ScanProgress } from '../../app/model/library/status.ts';
import { english } from '../../app/ui-text.ts';
import { withLibrary, type LibraryOptions } from './open-library.ts';
import { print, printProgress } from './print.ts';

/** Adds a folder or an archive to the library. Resolves to the exit code. */
export function runScan(path: string, options: LibraryOptions): Promise<number> {
  const { json = false } = options;
  return withLibrary(
    options,
    async (library, interruption) => {
      const { charts, ...found } = await library.addSongs(resolve(path));
      const failures = found.failures.map((each) => ({ ...each, error: english(each.error) }));
      const failed = failures.length;
      const interrupted = interruption.aborted;
      for (const { file, error } of failures) print(process.stderr, [`${file}: ${error}`]);

      const counts = `${charts} ${charts === 1 ? 'chart' : 'charts'} indexed, ${failed} failed.`;
      const text = interrupted ? `${counts} Stopped: scan again for the rest.` : counts;
      print(process.stdout, [
        json ? JSON.stringify({ charts, failed, failures, interrupted }) : text,
      ]);
      return 0;
    },
    (progress) => showProgress(progress, json),
  );
}

function showProgress(progress: ScanProgress | null, json: boolean): void {
  if (progress?.found === 0) return;

  const lines = progress ? [`${progress.done} of ${progress.found} files`] : [];
  if (json) print(process.stdout, progress ? [JSON.stringify(progress)] : []);
  else printProgress(lines[0]);
}
