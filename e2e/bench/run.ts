// `npm run bench`: the real app beside a bare scene and Web Audio, in interleaved runs.
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command, Option } from 'commander';
import { messageOf } from '../../app/errors.ts';
import { numberBetween } from '../../main/cli/arguments.ts';
import { build } from '../../main/launcher/build.ts';
import { CHECKOUT } from '../../main/launcher/checkout.ts';
import { exitWith, report } from '../../main/launcher/progress.ts';
import { SAMPLE_RATE } from '../../native-io/audio/frames.ts';
import { CabinetRig } from '../rigs/cabinet.ts';
import { ensureRigPackages } from '../rigs/packages.ts';
import { launchBareApp, measureBareScene } from './bare-scene.ts';
import { INPUT_LOAD_RIG, measureInputLoad } from './input-load.ts';
import { measureCabinetLatency, measureWebAudioLatency } from './latency.ts';
import { measureScans } from './library-scan.ts';
import { measureLoading, measureSong, renderReference } from './song.ts';
import { formatTable, NOT_MEASURED, summarise, type Run } from './table.ts';
import { measureWheel } from './wheel.ts';

const CORPUS_CHART = join(CHECKOUT, '../shared/corpus/songs/absurd-gaff/_ms_abs07_02.bme');
const OWN_CHART = join(CHECKOUT, 'assets/songs/phosphor-sunrise/another.bme');
const RESULTS_FILE = join(CHECKOUT, '.results/bench.json');
const LIBRARY_FOLDER = join(CHECKOUT, '.results/libraries');
const SCREEN = { width: 1280, height: 720 };
const BARE_SECONDS = 30;
/** A part that takes this much longer than its song has hung. */
const GRACE_MS = 90_000;

const PARTS = ['song', 'loading', 'controls', 'latency', 'input', 'scan', 'wheel'] as const;
type PartName = (typeof PARTS)[number];

const options = new Command('npm run bench --')
  .option('--runs <n>', 'how many runs to take the median of', numberBetween(1, 99), 3)
  .option('--seconds <n>', 'cut each part of a run to this length', numberBetween(1, 3600))
  .option('--charts <n>', 'the size of the large library', numberBetween(100, 500_000), 50_000)
  .option('--chart <file>', 'the chart to autoplay')
  .addOption(new Option('--only <parts...>', 'the parts to run').choices(PARTS).default(PARTS))
  .parse()
  .opts<{ runs: number; seconds?: number; chart?: string; charts: number; only: PartName[] }>();
const maxSeconds = options.seconds ?? Infinity;

function chooseChart() {
  if (options.chart) return resolve(process.env['INIT_CWD'] ?? '', options.chart);
  if (existsSync(CORPUS_CHART)) return CORPUS_CHART;
  report('There is no ../shared with absurd-gaff in it, so one of our own songs stands in.');
  return OWN_CHART;
}

/** Each part has a fresh machine, so that none inherits a cache or a sound server's state. */
async function onRig<Result>(
  work: (rig: CabinetRig) => Promise<Result>,
  timeoutMs = GRACE_MS,
  usb = {},
) {
  const rig = await CabinetRig.start({ screen: SCREEN, ...usb });
  const hung = sleep(timeoutMs, null, { ref: false }).then(() => {
    throw new Error(`It did not end within ${Math.round(timeoutMs / 1000)} s`);
  });
  try {
    return await Promise.race([work(rig), hung]);
  } finally {
    await rig.close();
  }
}

async function measureControls(rig: CabinetRig): Promise<Run> {
  const { app, page } = await launchBareApp(rig);
  try {
    const seconds = Math.min(BARE_SECONDS, maxSeconds);
    return {
      bare: await measureBareScene(app, page, seconds),
      webAudio: await measureWebAudioLatency(rig, page, maxSeconds),
    };
  } finally {
    await app.close();
  }
}

const indexFolderOf = (chartCount: number) => join(LIBRARY_FOLDER, `index-${chartCount}`);

/** Scans a library and one a tenth of its size. The wheel is measured on the index that this leaves. */
async function measureLibraries() {
  const measure = async (chartCount: number) => {
    report(`Scanning ${chartCount} charts`);
    await rm(indexFolderOf(chartCount), { recursive: true, force: true });
    const folder = join(LIBRARY_FOLDER, String(chartCount));
    return measureScans(folder, chartCount, indexFolderOf(chartCount));
  };
  return {
    small: await measure(Math.round(options.charts / 10)),
    large: await measure(options.charts),
  };
}

/** A part that fails leaves its rows unmeasured, and the others go on. */
async function measureRun(title: string, chart: string, reference: Float32Array) {
  const parts: Record<Exclude<PartName, 'scan'>, (rig: CabinetRig) => Promise<Run>> = {
    song: async (rig) => ({ song: await measureSong(rig, chart, reference, maxSeconds) }),
    loading: async (rig) => ({ loading: await measureLoading(rig, chart) }),
    controls: measureControls,
    latency: async (rig) => ({ latency: await measureCabinetLatency(rig, maxSeconds) }),
    input: async (rig) => ({ input: await measureInputLoad(rig, maxSeconds) }),
    wheel: async (rig) => ({
      wheel: await measureWheel(rig, indexFolderOf(options.charts), maxSeconds),
    }),
  };
  const timeoutMs = (1000 * reference.length) / SAMPLE_RATE + GRACE_MS;

  const run: Run = {};
  for (const name of options.only) {
    if (name === 'scan') continue;
    report(`${title}: ${name}`);
    try {
      Object.assign(
        run,
        await onRig(parts[name], timeoutMs, name === 'input' ? INPUT_LOAD_RIG : {}),
      );
    } catch (error) {
      report(`Could not measure ${name}: ${messageOf(error)}`);
    }
  }
  return run;
}

async function bench() {
  ensureRigPackages();
  await build(CHECKOUT);
  const chart = chooseChart();
  const reference = await onRig((rig) => renderReference(rig, chart));

  const needsIndex = options.only.includes('wheel') && !existsSync(indexFolderOf(options.charts));
  const scans = options.only.includes('scan') || needsIndex ? await measureLibraries() : undefined;

  const runs: Run[] = [];
  while (runs.length < options.runs) {
    runs.push(await measureRun(`Run ${runs.length + 1} of ${options.runs}`, chart, reference));
  }

  runs[0].scans = scans;

  const rows = summarise(runs);
  const subject = { chart: relative(CHECKOUT, chart), screen: SCREEN, seconds: options.seconds };
  await mkdir(dirname(RESULTS_FILE), { recursive: true });
  await writeFile(RESULTS_FILE, `${JSON.stringify({ ...subject, rows, runs }, null, 2)}\n`);

  const cut = options.seconds ? `, cut to ${options.seconds} s` : '';
  console.log(`\n${subject.chart} at ${SCREEN.width}x${SCREEN.height}${cut}\n`);
  console.log(formatTable(rows));
  const isWhole = options.only.length === PARTS.length;
  process.exitCode = isWhole && rows.some(({ verdict }) => verdict === NOT_MEASURED) ? 1 : 0;
}

await bench().catch(exitWith);
