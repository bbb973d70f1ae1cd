// `library-control.ts load|read|walk FOLDER`: what a scan is compared with. Prints the ms it took.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isChartFile, loadChart } from '../../main/charts/load-chart.ts';

function* filesIn(folder: string): Generator<string> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* filesIn(path);
    else yield path;
  }
}

const [work, folder] = process.argv.slice(2);
const charts = work === 'walk' ? [] : [...filesIn(folder)].filter(isChartFile);
const startMs = performance.now();

if (work === 'load') for (const path of charts) readFileSync(path);
if (work === 'read') for (const path of charts) loadChart(path, () => 1);
if (work === 'walk') for (const path of filesIn(folder)) statSync(path);

console.log(performance.now() - startMs);
