// Memory from launch to well into a song, with no debugger attached.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '../../app/statistics.ts';
import { CHECKOUT } from '../../main/launcher/checkout.ts';
import { ensureElectron } from '../../main/launcher/electron-runtime.ts';
import { wav } from '../../main/sound/sound-files.fixture.ts';
import type { CabinetRig } from '../rigs/cabinet.ts';
import { CLICK } from './click-song.ts';
import { readSummedPssMb } from './process-tree.ts';

const SAMPLE_EVERY_MS = 250;

/** A song of 200 s, with one note at its end: what a player holds with next to no song. */
export async function writeOneNoteChart(folder: string) {
  const chart = join(folder, 'one-note.bme');
  await writeFile(join(folder, 'click.wav'), wav([CLICK]));
  await writeFile(chart, '#TITLE One note\n#BPM 120\n#WAV01 click.wav\n#10019:01\n');
  return chart;
}

/** The median is of the play alone. The peak is of the launch and the loading too. */
export async function samplePlay(pid: number, playing: Promise<unknown>, seconds: number) {
  const eachMb: number[] = [];
  const play = { firstSample: 0, endMs: Infinity };
  const begun = playing.then(() =>
    Object.assign(play, { firstSample: eachMb.length, endMs: performance.now() + seconds * 1000 }),
  );

  const sample = async () => {
    while (performance.now() < play.endMs) {
      await sleep(SAMPLE_EVERY_MS);
      eachMb.push(await readSummedPssMb(pid));
    }
  };
  await Promise.all([begun, sample()]);
  return { medianMb: median(eachMb.slice(play.firstSample)), peakMb: Math.max(...eachMb), eachMb };
}

export async function measureMemory(rig: CabinetRig, chart: string, seconds: number) {
  const args = [
    ...['-r', join(import.meta.dirname, 'moments.cjs')],
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...[CHECKOUT, 'play', chart, '--autoplay', '--cabinet', '--data-dir', rig.dataFolder],
  ];
  const app = spawn(await ensureElectron(), args, {
    env: { ...rig.env, BENCH_MOMENT: 'play' },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(app, 'exit');
  try {
    return await samplePlay(app.pid!, once(app.stdout, 'data'), seconds);
  } finally {
    app.kill();
    await exited;
  }
}
