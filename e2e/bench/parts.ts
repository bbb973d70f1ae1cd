// The parts of a run. Each adds its findings to it.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CabinetRig } from '../rigs/cabinet.ts';
import type { CardOptions } from '../rigs/sound-card.ts';
import { measureWithAccessories } from './accessories.ts';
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
import {
  measureKeyboard,
  measureLatency,
  measureTunedLatency,
  measureWithoutDrawing,
} from './latency.ts';
import { measureLaunch } from './launch.ts';
import { indexedLibrary, measureLibraries, scanAfresh, songsFolderOf } from './library.ts';
import { measureLinked } from './linked.ts';
import { measureLoading } from './loading.ts';
import { measureManySongs } from './many-songs.ts';
import { measureMemory, writeOneNoteChart } from './memory.ts';
import {
  measurePeerLatency,
  measurePeerLaunch,
  measurePeerMemory,
  measurePeerScan,
} from './peer.ts';
import { measurePeerSkinFrames, measureSkinFrames } from './skin.ts';
import { measureSong, renderReference } from './song.ts';
import { measureWebAudio } from './web-audio.ts';
import { measureWheel } from './wheel.ts';

export const SCREEN = { width: 1280, height: 720 };
/** Software rendering cannot fill a larger one at 144 Hz, even with a bare scene. */
const SMALL_SCREEN = { width: 480, height: 270 };
/** Even with no v-sync, we draw little faster than the display says that it refreshes. */
const UNCAPPED_SCREEN = { ...SCREEN, hz: 480 };
/** A part that takes this long has hung. */
const TIMEOUT_MS = 400_000;

export interface Subject {
  readonly chart: string;
  readonly densestChart: string;
  readonly libraryCharts: number;
  readonly maxSeconds: number;
  /** The folder of an installed beatoraja. */
  readonly beatoraja?: string;
  /** The entry file of a skin for 7 keys. */
  readonly skin: string;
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

export function partsFor({
  chart,
  densestChart,
  libraryCharts,
  maxSeconds,
  beatoraja,
  skin,
}: Subject) {
  const cut = (seconds: number) => Math.min(seconds, maxSeconds);
  let reference: Float32Array | undefined;

  /** Undefined without beatoraja. */
  const onPeer = <Result>(work: (rig: CabinetRig, installed: string) => Promise<Result>) =>
    beatoraja ? onRig((rig) => work(rig, beatoraja)) : undefined;

  /** Ours, and Web Audio on a sound server of the same kind and priority. */
  async function besideWebAudio<Result>(
    card: CardOptions,
    work: (rig: CabinetRig) => Promise<Result>,
  ) {
    const webAudio = await onRig((rig) => measureWebAudio(rig, chart, cut(20)), { card });
    return { webAudio, ours: await onRig(work, { card }) };
  }

  const latencyOn = (card: CardOptions) => () =>
    besideWebAudio(card, (rig) => measureLatency(rig, chart, cut(30)));

  async function song(rig: CabinetRig, seconds = maxSeconds) {
    reference ??= await renderReference(rig, chart);
    return measureSong(rig, chart, reference, seconds);
  }

  async function bare(rig: CabinetRig, hz?: number) {
    const { app, page } = await launchBareApp(rig);
    return measureBareScene(app, page, cut(20), hz).finally(() => app.close());
  }

  async function onFastDisplay(hz: number) {
    const screen = { ...SMALL_SCREEN, hz };
    const ours = await onRig((rig) => song(rig, cut(20)), { screen });
    return {
      ours: ours.droppedPercent,
      bare: (await onRig((rig) => bare(rig, hz), { screen })).droppedPercent,
    };
  }

  async function memoryWith(chartIn: (folder: string) => Promise<string>) {
    return {
      ours: await onRig(async (rig) => measureMemory(rig, await chartIn(rig.folder), cut(30))),
      peer: await onPeer(async (rig, at) =>
        measurePeerMemory(rig, at, await chartIn(rig.folder), cut(30)),
      ),
    };
  }

  async function peerScan() {
    const charts = Math.round(libraryCharts / 10);
    const oursMs = (await scanAfresh(charts)).firstScanMs;
    return {
      oursMs,
      peerMs: await onPeer((rig, at) => measurePeerScan(rig, at, songsFolderOf(charts))),
    };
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
    const solo = await onRig((rig) => measureLatency(rig, chart, seconds));
    return { solo, linked: await onRig((rig) => measureLinked(rig, chart, seconds)) };
  }

  async function underSkin() {
    const [seconds, args] = [cut(20), ['--skin', skin]];
    return {
      frames: await onRig((rig) => measureSkinFrames(rig, chart, skin, seconds), {
        screen: UNCAPPED_SCREEN,
      }),
      peerPerSecond: await onPeer((rig, at) =>
        measurePeerSkinFrames(rig, at, chart, skin, seconds),
      ),
      script: await onRig((rig) => measureScriptTime(rig, chart, seconds, args)),
      latency: await onRig((rig) => measureLatency(rig, chart, seconds, args)),
      ownLatency: await onRig((rig) => measureLatency(rig, chart, seconds)),
    };
  }

  async function wheel() {
    const indexed = await indexedLibrary(libraryCharts);
    return onRig((rig) => measureWheel(rig, indexed, maxSeconds));
  }

  return {
    pulseaudio: latencyOn({}),
    pipewire: latencyOn({ server: 'pipewire' }),
    'real-time-pulseaudio': latencyOn({ isRealTime: true }),
    'real-time-pipewire': latencyOn({ server: 'pipewire', isRealTime: true }),
    tuned: () =>
      besideWebAudio({ isRealTime: true }, (rig) => measureTunedLatency(rig, chart, cut(60))),
    'no-drawing': () => onRig((rig) => measureWithoutDrawing(rig, chart, cut(30))),
    keyboard: async () => ({
      ours: await onRig((rig) => measureKeyboard(rig, chart, cut(20))),
      peer: await onPeer((rig, at) => measurePeerLatency(rig, at, chart, cut(20))),
    }),
    input: () => onRig((rig) => measureInputLoad(rig, cut(30)), INPUT_LOAD_RIG),
    mixing: measureMixing,
    script: () => onRig((rig) => measureScriptTime(rig, densestChart, cut(70))),
    bare: () => onRig(bare),
    video: () => onRig((rig) => measureVideo(rig, chart, cut(20))),
    skin: underSkin,
    song: () => onRig(song),
    'pipewire-song': () => onRig(song, { card: { server: 'pipewire' } }),
    'fast-displays': async () => ({ 120: await onFastDisplay(120), 144: await onFastDisplay(144) }),
    memory: async () => ({
      song: await memoryWith(async () => chart),
      oneNote: await memoryWith(writeOneNoteChart),
    }),
    parser: measureParser,
    loading: () => onRig(loading),
    scaling: () => onRig(scaling),
    launch: async () => ({
      ...(await onRig(measureLaunch)),
      peerMs: await onPeer(measurePeerLaunch),
    }),
    'many-songs': () => onRig(measureManySongs),
    link,
    accessories: async () => ({
      off: await onRig((rig) => measureWithAccessories(rig, chart, cut(30), false)),
      on: await onRig((rig) => measureWithAccessories(rig, chart, cut(30), true)),
    }),
    server: () => measureServer(chart, 'sqlite'),
    'server-postgres': () => measureServer(chart, 'postgres'),
    scan: () => measureLibraries(libraryCharts),
    'peer-scan': peerScan,
    wheel,
  };
}

type Parts = ReturnType<typeof partsFor>;
export type PartName = keyof Parts;

/** A part that could not be measured is absent. */
export type Run = { [Name in PartName]?: Awaited<ReturnType<Parts[Name]>> };

/** These take too long to repeat. */
export const FIRST_RUN_ONLY: readonly PartName[] = [
  'many-songs',
  'server',
  'server-postgres',
  'scan',
  'peer-scan',
];
