// Prints the `SongFiles` of a chart. The benchmark's own Node may be too old to find them.
import { loadChart } from '../../../main/charts/load-chart.ts';
import { SongFolder } from '../../../main/charts/song-folder.ts';
import type { SongFiles } from './run-headless.ts';

const { background, sounds } = loadChart(process.argv[2], () => 1).chart;
const folder = new SongFolder(process.argv[2]);
const paths = sounds.map(({ file }) => folder.findSound(file));
console.log(JSON.stringify({ background, paths } satisfies SongFiles));
