// The parts of a run. Each adds its findings to it.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CabinetRig } from '../rigs/cabinet.ts';
import { launchBareApp, measureBareScene } from './bare-scene.ts';
import { measureBrowserDecoding } from './browser-decoding.ts';
import { measureFrameScaling, measureScriptTime, measureVideo } from './frame-cost.ts';
import {
  measureLoadScaling,
  measureMixing,
  measureParser,
  measureServer,
} from './headless/run-headless.ts';
import { INPUT_LOAD_RIG, measureInputLoad } from './input-load.ts';
import { measureLatency, measureTunedLatency, pickOutput, type Output } from './latency.ts';
import { measureLaunch } from './launch.ts';
import { indexedLibrary, measureLibraries } from './library.ts';
import { measureLinked, STEADY_OUTPUT } from './linked.ts';
import { measureLoading } from './loading.ts';
import { measureManySongs } from './many-songs.ts';
import { measureSong, renderReference } from './song.ts';
import { measureWebAudio } from './web-audio.ts';
import { measureWheel } from './wheel.ts';

export const SCREEN = { width: 1280, height: 720 };
/** A part that takes this long has hung. */
const TIMEOUT_MS = 400_000;

export interface Subject {
  readonly chart: string;
  readonly densestChart: string;
  readonly libraryCharts: number;
  readonly maxSeconds: number;
}

/** Each has a fresh machine, so that none inherits a cache or a sound server's state. */
async function onRig<Result>(work: (rig: CabinetRig) => Promise<Result>, options = {}) {
  const rig = await CabinetRig.start({ screen: SCREEN, ...options });
  const hung = sleep(TIMEOUT_MS, null, { ref: false }).then(() => {
    throw new Error(`It did not end within ${TIMEOUT_MS / 1000} s`);
  });
  try {
    return await Promise.race([work(rig), hung]);
  } catch (error) {
    const log = join(rig.dataFolder, 'logs/vblank.log');
    if (existsSync(log)) console.error(readFileSync(log, 'utf8'));
    throw error;
  } finally {
    await rig.close();
  }
}

export function partsFor({ chart, densestChart, libraryCharts, maxSeconds }: Subject) {
  const cut = (seconds: number) => Math.min(seconds, maxSeconds);
  let reference: Float32Array | undefined;
  let picked: Output | undefined;

  async function latency() {
    const output = (picked ??= await onRig(pickOutput));
    const measure = (isDrawing: boolean) =>
      onRig((rig) => measureLatency(rig, chart, { output, isDrawing, seconds: cut(100) }));
    return { output, drawing: await measure(true), still: await measure(false) };
  }

  async function song(rig: CabinetRig) {
    reference ??= await renderReference(rig, chart);
    return measureSong(rig, chart, reference, maxSeconds);
  }

  async function bare(rig: CabinetRig) {
    const { app, page } = await launchBareApp(rig);
    return measureBareScene(app, page, cut(20)).finally(() => app.close());
  }

  async function loading(rig: CabinetRig) {
    const ours = await measureLoading(rig, chart);
    return { ...ours, browserMs: (await measureBrowserDecoding(rig, chart)).ms };
  }

  async function scaling(rig: CabinetRig) {
    return { frame: await measureFrameScaling(rig, cut(6)), load: await measureLoadScaling() };
  }

  async function link() {
    const seconds = cut(30);
    const solo = await onRig((rig) =>
      measureLatency(rig, chart, { output: STEADY_OUTPUT, isDrawing: true, seconds }),
    );
    return { solo, linked: await onRig((rig) => measureLinked(rig, chart, seconds)) };
  }

  async function wheel() {
    const indexed = await indexedLibrary(libraryCharts);
    return onRig((rig) => measureWheel(rig, indexed, maxSeconds));
  }

  return {
    'web-audio': () => onRig((rig) => measureWebAudio(rig, chart, cut(20))),
    latency,
    tuned: () => onRig((rig) => measureTunedLatency(rig, chart, cut(60)), { isRealTime: true }),
    input: () => onRig((rig) => measureInputLoad(rig, cut(30)), INPUT_LOAD_RIG),
    mixing: measureMixing,
    script: () => onRig((rig) => measureScriptTime(rig, densestChart, cut(70))),
    bare: () => onRig(bare),
    video: () => onRig((rig) => measureVideo(rig, chart, cut(20))),
    song: () => onRig(song),
    parser: measureParser,
    loading: () => onRig(loading),
    scaling: () => onRig(scaling),
    launch: () => onRig(measureLaunch),
    'many-songs': () => onRig(measureManySongs),
    link,
    server: () => measureServer(chart),
    scan: () => measureLibraries(libraryCharts),
    wheel,
  };
}

type Parts = ReturnType<typeof partsFor>;
export type PartName = keyof Parts;

/** A part that could not be measured is absent. */
export type Run = { [Name in PartName]?: Awaited<ReturnType<Parts[Name]>> };

/** These take too long to repeat. */
export const FIRST_RUN_ONLY: readonly PartName[] = ['many-songs', 'server', 'scan'];
