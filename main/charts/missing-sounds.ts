import { Warnings } from '../../app/rules/chart/warnings.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import type { LoadedChart } from './load-chart.ts';
import { SongFolder } from './song-folder.ts';

/** A warning for each sound file that is missing, or just one if the chart came without any. */
export function missingSoundWarnings({ path, chart }: LoadedChart): UiText[] {
  const folder = new SongFolder(path);
  const names = new Set(chart.sounds.map(({ file }) => file));

  const missing = [...names].filter((name) => folder.findSound(name) === null);

  if (names.size > 1 && missing.length === names.size) {
    const examples = missing.slice(0, 3).join(', ');
    return [t`all ${names.size} sounds are missing from the song folder, such as ${examples}`];
  }

  const warnings = new Warnings();
  for (const name of missing) warnings.add(t`missing sound: ${name}`);
  return warnings.list();
}
