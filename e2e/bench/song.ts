import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { median } from '../../app/statistics.ts';
import type { PlayReport } from '../../main/cabinet/play-director.ts';
import { US_PER_FRAME } from '../../native-io/audio/frames.ts';
import type { CabinetRig } from '../rigs/cabinet.ts';
import { readReference } from '../rigs/recording.ts';
import { droppedPercent } from './frames.ts';
import { watchPlay } from './play-watch.ts';
import { readStolenMs, readSummedPssMb, startCpuMeter } from './process-tree.ts';
import { analyseSound } from './song-sound.ts';

/** Rare, because taking a sample can itself drop a frame or a block of sound. */
const MEMORY_EVERY_US = 30_000_000;
/** The recording runs on, so that it holds the end of the song however late that is heard. */
const RUN_ON_US = 200_000;

export async function renderReference(rig: CabinetRig, chart: string) {
  const out = join(rig.folder, 'reference.wav');
  const { code, stderr } = await rig.run(['render', chart, '--out', out]);
  if (code !== 0) throw new Error(stderr.trim());
  return readReference(out);
}

/** The real app autoplays the chart, to the end of its sound or for `maxSeconds`. */
export async function measureSong(
  rig: CabinetRig,
  chart: string,
  reference: Float32Array,
  maxSeconds: number,
) {
  const lengthUs = Math.min(maxSeconds * 1e6, reference.length * US_PER_FRAME);
  const reportFile = join(rig.folder, 'report.json');

  const recorder = await rig.card.record();
  const { app, page } = await rig.launch(['play', chart, '--autoplay', '--report', reportFile]);
  const play = await watchPlay(page);

  // The first sample falls in the lead-in, right after loading, and the last after the song.
  const pssMb = [await readSummedPssMb(app)];
  await recorder.until(play.originUs);
  const stolenBeforeMs = await readStolenMs();
  const readCpu = await startCpuMeter(app);
  for (let songUs = MEMORY_EVERY_US; songUs < lengthUs; songUs += MEMORY_EVERY_US) {
    await recorder.until(play.originUs + songUs);
    pssMb.push(await readSummedPssMb(app));
  }
  await recorder.until(play.originUs + lengthUs + RUN_ON_US);

  const cpuPercent = await readCpu();
  const stolenMs = (await readStolenMs()) - stolenBeforeMs;
  const origins = await play.readOrigins();
  pssMb.push(await readSummedPssMb(app));
  await app.close();
  const recording = await recorder.stop();

  const report: PlayReport = JSON.parse(await readFile(reportFile, 'utf8'));
  return {
    droppedPercent: droppedPercent(report),
    stolenMs,
    sound: analyseSound({ recording, reference, origins, lengthUs }),
    peakPssMb: Math.max(...pssMb),
    medianPssMb: median(pssMb),
    pssMb,
    cpuPercent,
    report,
  };
}
