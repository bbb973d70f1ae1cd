import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PlayReport } from '../../main/play/play-director.ts';
import { US_PER_FRAME } from '../../native-io/audio/stream/frames.ts';
import type { CabinetRig } from '../rigs/cabinet.ts';
import { readReference } from '../rigs/recording.ts';
import { droppedPercent } from './frames.ts';
import { watchPlay } from './play-watch.ts';
import { readStolenMs, startCpuMeter } from './process-tree.ts';
import { analyseSound } from './song-sound.ts';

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

  await recorder.until(play.originUs);
  const stolenBeforeMs = await readStolenMs();
  const readCpu = await startCpuMeter(app);
  await recorder.until(play.originUs + lengthUs + RUN_ON_US);

  const cpuPercent = await readCpu();
  const stolenMs = (await readStolenMs()) - stolenBeforeMs;
  const origins = await play.readOrigins();
  await app.close();
  const recording = await recorder.stop();

  const report: PlayReport = JSON.parse(await readFile(reportFile, 'utf8'));
  return {
    droppedPercent: droppedPercent(report),
    stolenMs,
    sound: analyseSound({ recording, reference, origins, lengthUs }),
    cpuPercent,
    report,
  };
}
