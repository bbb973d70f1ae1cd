import { dirname } from 'node:path';
import type { ChartEntry, Song } from '../../app/model/library/song.ts';
import { PAGE_REACH } from '../../app/model/library/wheel.ts';
import { wholeLibraryQuery } from '../../app/model/wheel-query.ts';
import { SongFolder } from '../charts/song-folder.ts';

import { withLibrary, type LibraryOptions } from './open-library.ts';
import { print } from './print.ts';

/** Brings the index up to date, and lists its songs as the wheel groups them. */
export function runSongs(options: LibraryOptions & { readonly search?: string }): Promise<number> {
  const { search: text, json } = options;
  const query = wholeLibraryQuery(text === undefined ? { kind: 'all' } : { kind: 'search', text });

  return withLibrary(options, async (library, interruption) => {
    await library.scan();
    for (let first = 0, total = 1; first < total && !interruption.aborted;) {
      const page = await library.page(query, { index: first + PAGE_REACH, id: null });
      total = page.total;
      for (const end = Math.min(total, page.centre + PAGE_REACH + 1); first < end; first++) {
        const row = page.rows[first];
        if (row?.kind === 'song') print(process.stdout, [json ? asJson(row) : asText(row)]);
      }
    }
    return 0;
  });
}

function asJson({ title, charts }: Song): string {
  const [first] = charts;
  return JSON.stringify({
    title,
    artist: first.info.artist,
    folder: dirname(first.path),
    preview: previewOf(first),
    charts: charts.map(({ path, sha256, info }) => ({ file: path, sha256, level: info.level })),
  });
}

function asText({ title, charts }: Song): string {
  const levels = charts.map(({ info }) => info.level || '?').join(' ');
  return [title, charts[0].info.artist, `levels ${levels}`].filter(Boolean).join(' | ');
}

function previewOf({ path, info }: ChartEntry): string | null {
  const folder = new SongFolder(path);
  const name = folder.findPreview(info.previewFile);
  return name && folder.findSound(name);
}
