import { readFile } from 'node:fs/promises';
import { SAMPLE_RATE } from '../../native-io/audio/stream/frames.ts';
import type { CabinetRig } from '../rigs/cabinet.ts';
import { launchBareApp } from './bare-scene.ts';
import { songFilesOf } from './headless/run-headless.ts';

/** Runs in the page. Only the decoding is timed: the files are in memory before it starts. */
async function decodeAll({ encoded, sampleRate }: { encoded: string[]; sampleRate: number }) {
  const files = encoded.map((text) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
  const context = new OfflineAudioContext({ length: 1, sampleRate });

  const startMs = performance.now();
  const sounds = await Promise.all(files.map(({ buffer }) => context.decodeAudioData(buffer)));
  return { files: sounds.length, ms: performance.now() - startMs };
}

/** The control: Chromium decodes the chart's sounds to the mixer's rate, all at once. */
export async function measureBrowserDecoding(rig: CabinetRig, chart: string) {
  const paths = [...new Set((await songFilesOf(chart)).paths)].filter((path) => path !== null);
  const encoded = await Promise.all(paths.map((path) => readFile(path, 'base64')));

  const { app, page } = await launchBareApp(rig);
  // The scene stops, since software WebGL would take the cores from the decoders.
  await page.evaluate('requestAnimationFrame = () => 0');
  const decoding = await page.evaluate(decodeAll, { encoded, sampleRate: SAMPLE_RATE });
  await app.close();
  return decoding;
}
