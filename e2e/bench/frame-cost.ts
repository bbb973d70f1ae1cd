// What a frame costs the page's script, and how many are dropped beside a video.
import { execFileSync } from 'node:child_process';
import { appendFile, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { median, quantile } from '../../app/statistics.ts';
import { ensureSystemPackages } from '../../main/launcher/system-packages.ts';
import type { CabinetRig } from '../rigs/cabinet.ts';
import { followSong } from '../rigs/test-song.ts';
import { copySong } from './click-song.ts';
import { denseChart, NOTE_COUNTS } from './dense-chart.ts';
import { droppedPercent } from './frames.ts';

declare const scriptTimesMs: number[];
declare const drawnFrames: number[];

const SETTLE_US = 2_000_000;

/** Runs in the page. The loop draws in the promise jobs that follow its callback, before the next. */
function timeFrames() {
  const timesMs: number[] = [];
  const request = requestAnimationFrame;
  Object.assign(globalThis, { scriptTimesMs: timesMs });

  globalThis.requestAnimationFrame = (callback) => {
    let startMs = 0;
    const id = request((stampMs) => {
      startMs = performance.now();
      callback(stampMs);
    });
    request(() => timesMs.push(performance.now() - startMs));
    return id;
  };
}

/** Runs in the page. A callback that only lets a refresh pass draws nothing, and is left out. */
function markDrawing() {
  const { prototype } = WebGL2RenderingContext;
  const { drawElements } = prototype;
  const drawn: number[] = [];
  Object.assign(globalThis, { drawnFrames: drawn });
  prototype.drawElements = function (...args) {
    if (drawn.at(-1) !== scriptTimesMs.length) drawn.push(scriptTimesMs.length);
    drawElements.apply(this, args);
  };
}

export async function measureScriptTime(
  rig: CabinetRig,
  chart: string,
  seconds: number,
  args: string[] = [],
) {
  const { app, page } = await rig.launch(['play', chart, '--autoplay', ...args]);
  const song = await followSong(page);
  await song.until(SETTLE_US);
  await page.evaluate(timeFrames);
  await page.evaluate(markDrawing);
  await sleep(1000 * seconds);

  const eachMs = await page.evaluate(() => drawnFrames.flatMap((at) => scriptTimesMs[at] ?? []));
  await app.close();
  const meanMs = eachMs.reduce((sum, ms) => sum + ms, 0) / eachMs.length;
  return { meanMs, medianMs: median(eachMs), p99Ms: quantile(eachMs, 0.99), eachMs };
}

export async function measureFrameScaling(rig: CabinetRig, seconds: number) {
  const meansMs = [];
  for (const notes of NOTE_COUNTS) {
    const chart = join(rig.folder, `${notes}.bme`);
    await writeFile(chart, denseChart(notes));
    meansMs.push((await measureScriptTime(rig, chart, seconds)).meanMs);
  }
  return { oneMs: meansMs[0], tenfoldMs: meansMs[1] };
}

/** The song with a moving test picture behind it, 512x512 at 30 frames a second. */
export async function measureVideo(rig: CabinetRig, chart: string, seconds: number) {
  ensureSystemPackages(['ffmpeg'], { trySudo: true });
  const song = await copySong(chart, rig.folder);
  await appendFile(song, '\n#BMPZY bga.mp4\n#00004:ZY\n');
  execFileSync('ffmpeg', [
    ...['-v', 'error', '-f', 'lavfi', '-i', `testsrc2=s=512x512:r=30:d=${seconds + 2}`],
    ...['-preset', 'veryfast', '-pix_fmt', 'yuv420p', join(dirname(song), 'bga.mp4')],
  ]);

  const reportFile = join(rig.folder, 'report.json');
  const { app, page } = await rig.launch(['play', song, '--autoplay', '--report', reportFile]);
  await (await followSong(page)).until(1e6 * seconds);
  await app.close();
  return { droppedPercent: droppedPercent(JSON.parse(await readFile(reportFile, 'utf8'))) };
}
