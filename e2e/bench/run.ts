// `npm run bench`: the real app beside its controls, in interleaved runs.
import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import { Command } from 'commander';
import { messageOf } from '../../app/errors.ts';
import { numberBetween } from '../../main/cli/arguments.ts';
import { build } from '../../main/launcher/build.ts';
import { CHECKOUT } from '../../main/launcher/checkout.ts';
import { exitWith, report } from '../../main/launcher/progress.ts';
import { ensureRigPackages } from '../rigs/packages.ts';
import { FIRST_RUN_ONLY, partsFor, SCREEN, type PartName, type Run } from './parts.ts';
import { plotsOf } from './plots.ts';
import { formatTable, NOT_MEASURED, summarise } from './table.ts';

const CORPUS = join(CHECKOUT, '../shared/corpus');
const OWN_CHART = join(CHECKOUT, 'assets/songs/phosphor-sunrise/another.bme');
const RESULTS_FOLDER = join(CHECKOUT, '.results');

const options = new Command('npm run bench --')
  .option('--runs <n>', 'how many runs to take the median of', numberBetween(1, 99), 3)
  .option('--seconds <n>', 'cut each part of a run to this length', numberBetween(1, 3600))
  .option('--charts <n>', 'the size of the large library', numberBetween(100, 500_000), 50_000)
  .option('--chart <file>', 'the BMS chart to play')
  .option('--beatoraja <folder>', 'an installed copy, to measure beside Vblank')
  .option('--skin <file>', 'the skin to measure, if not our own look')
  .option('--only <parts...>', 'the parts to run, as docs/performance.md names them')
  .parse()
  .opts<{
    runs: number;
    seconds?: number;
    chart?: string;
    beatoraja?: string;
    skin?: string;
    charts: number;
    only?: PartName[];
  }>();

function fromCorpus(name: string) {
  if (existsSync(join(CORPUS, name))) return join(CORPUS, name);
  report(`There is no ../shared with ${name} in it, so one of our own charts stands in.`);
  return OWN_CHART;
}

const typedPath = (path?: string) => path && resolve(process.env['INIT_CWD'] ?? '', path);
const chart = typedPath(options.chart) ?? fromCorpus('songs/absurd-gaff/_ms_abs07_02.bme');
const beatoraja = typedPath(options.beatoraja);

const parts = partsFor({
  chart,
  beatoraja,
  skin: typedPath(options.skin) ?? join(CHECKOUT, 'assets/skins/vblank/play.luaskin'),
  densestChart: fromCorpus('charts/l9.bme'),
  libraryCharts: options.charts,
  maxSeconds: options.seconds ?? Infinity,
});

/** A part that fails leaves its rows unmeasured, and the others go on. */
async function measureRun(title: string, names: readonly PartName[]) {
  const run: Run = {};
  for (const name of names) {
    report(`${title}: ${name}`);
    try {
      Object.assign(run, { [name]: await parts[name]() });
    } catch (error) {
      report(`Could not measure ${name}: ${messageOf(error)}`);
    }
  }
  return run;
}

async function save(runs: readonly Run[]) {
  const subject = { chart: relative(CHECKOUT, chart), screen: SCREEN, seconds: options.seconds };
  const json = JSON.stringify({ ...subject, rows: summarise(runs), runs }, null, 2);

  await mkdir(RESULTS_FOLDER, { recursive: true });
  await writeFile(join(RESULTS_FOLDER, 'bench.json'), `${json}\n`);
  for (const [name, svg] of Object.entries(plotsOf(runs))) {
    await writeFile(join(RESULTS_FOLDER, `${name}.svg`), svg);
  }
}

async function bench() {
  const allNames = Object.keys(parts) as PartName[];
  const names = options.only ?? allNames;
  const unknown = names.find((name) => !allNames.includes(name));
  if (unknown) throw new Error(`"${unknown}" is none of the parts: ${allNames.join(', ')}`);
  if (beatoraja && !existsSync(join(beatoraja, 'beatoraja.jar'))) {
    throw new Error(`${beatoraja} has no beatoraja.jar`);
  }

  ensureRigPackages();
  await build(CHECKOUT);

  const runs: Run[] = [];
  while (runs.length < options.runs) {
    const due = names.filter((name) => runs.length === 0 || !FIRST_RUN_ONLY.includes(name));
    runs.push(await measureRun(`Run ${runs.length + 1} of ${options.runs}`, due));
    await save(runs);
  }

  const rows = summarise(runs).filter(({ name }) => beatoraja ?? !name.includes('beatoraja'));
  const measured = rows.filter(({ verdict }) => verdict !== NOT_MEASURED);
  const cut = options.seconds ? `, cut to ${options.seconds} s` : '';
  console.log(`\n${relative(CHECKOUT, chart)} at ${SCREEN.width}x${SCREEN.height}${cut}\n`);
  console.log(formatTable(options.only ? measured : rows));
  process.exitCode = !options.only && measured.length < rows.length ? 1 : 0;
}

await bench().catch(exitWith);
