import { mkdir, rm, writeFile } from 'node:fs/promises';
import { pictureFiles } from './art/picture-files.ts';
import { cuesOf } from './audio/keysounds.ts';
import { masterKeysounds } from './audio/mastering.ts';
import { encodeOgg } from './audio/ogg.ts';
import { writeChart } from './bms/write-chart.ts';
import { CHART_KINDS } from './charting/chart-plan.ts';
import type { Song } from './charting/song.ts';
import { SONGS } from './songs/songs.ts';

function filesOf(song: Song): Map<string, Uint8Array> {
  const files = pictureFiles(song.artwork);

  for (const kind of CHART_KINDS) {
    files.set(`${kind}.bme`, Buffer.from(writeChart(song, kind)));
  }
  for (const [{ file }, sound] of masterKeysounds(cuesOf(song.score, song.band), song.score.bpm)) {
    files.set(file, encodeOgg(sound));
  }
  return files;
}

for (const song of SONGS) {
  const files = filesOf(song);
  const folder = new URL(`../songs/${song.slug}/`, import.meta.url);

  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  for (const [name, bytes] of files) await writeFile(new URL(name, folder), bytes);

  const byteCount = [...files.values()].reduce((sum, bytes) => sum + bytes.length, 0);
  console.log(`${song.slug}: ${files.size} files, ${(byteCount / 1e6).toFixed(2)} MB`);
}
