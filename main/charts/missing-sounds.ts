import { Warnings } from '../../app/rules/chart/warnings.ts';
import type { LoadedChart } from './load-chart.ts';
import { SongFolder } from './song-folder.ts';

/** A warning for each sound file that is missing, or just one if the chart came without any. */
export async function missingSoundWarnings({ path, chart }: LoadedChart): Promise<string[]> {
  const folder = await SongFolder.open(path);
  const names = new Set(chart.sounds.map(({ file }) => file));

  const missing: string[] = [];
  for (const name of names) {
    if ((await folder.findSound(name)) === null) missing.push(name);
  }

  if (names.size > 1 && missing.length === names.size) {
    const examples = missing.slice(0, 3).join(', ');
    return [`all ${names.size} sounds are missing from the song folder, such as ${examples}`];
  }

  const warnings = new Warnings();
  for (const name of missing) warnings.add(`missing sound: ${name}`);
  return warnings.list();
}
