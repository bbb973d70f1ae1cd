// Measures that need no window. They run on Electron's Node, as the code does in the app.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { SoundCue } from '../../../app/chart/chart.ts';
import { ensureElectron } from '../../../main/launcher/electron-runtime.ts';

export interface ParserTimes {
  readonly megabytes: number;
  readonly charts: number;
  /** One pass over all the charts, from decoded text to timed notes. */
  readonly oursMs: number;
  readonly peerMs: number;
}

/** From the file to an engine that is ready to play. */
export interface LoadTimes {
  readonly oneMs: number;
  readonly tenfoldMs: number;
}

export interface MixTimes {
  /** Of a block's duration. */
  readonly medianPercent: number;
  readonly p99Percent: number;
}

export interface SongFiles {
  readonly background: readonly SoundCue[];
  /** For each sound. */
  readonly paths: readonly (string | null)[];
}

export const songFilesOf = (chart: string) => runOnElectron<SongFiles>('song-files.ts', chart);
export const measureParser = () => runOnElectron<ParserTimes>('parser-race.ts');
export const measureLoadScaling = () => runOnElectron<LoadTimes>('load-scaling.ts');
export const measureMixing = () => runOnElectron<MixTimes>('mixing.ts');

async function runOnElectron<Result>(script: string, ...rest: string[]): Promise<Result> {
  const args = [join(import.meta.dirname, script), ...rest];
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  const { stdout } = await promisify(execFile)(await ensureElectron(), args, { env });
  return JSON.parse(stdout);
}
