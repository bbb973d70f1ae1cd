// Measures that need no window. They run on Electron's Node, as the code does in the app.
import { join } from 'node:path';
import type { SoundCue } from '../../../app/rules/chart/chart.ts';
import { runOnElectron } from '../../rigs/on-electron.ts';

export interface ParserTimes {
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

export const SERVER_QUERIES = [
  'page of a chart',
  'page of an event',
  'place',
  'search for a player',
  'search for a chart',
] as const;
export type ServerQuery = (typeof SERVER_QUERIES)[number];

export interface ServerTimes {
  /** The song's length over the time from its chart's bytes and a replay to a verdict. */
  readonly verifySpeed: number;
  readonly verifyMs: number;
  /** Medians, on a million scores and on ten million. */
  readonly smallMs: Record<ServerQuery, number>;
  readonly largeMs: Record<ServerQuery, number>;
}

export interface SongFiles {
  readonly background: readonly SoundCue[];
  /** For each sound. */
  readonly paths: readonly (string | null)[];
}

export const songFilesOf = (chart: string) => run<SongFiles>('song-files.ts', chart);
export const measureLoadScaling = () => run<LoadTimes>('load-scaling.ts');
export const measureMixing = () => run<MixTimes>('mixing.ts');
export const measureServer = (chart: string, store: 'sqlite' | 'postgres') =>
  run<ServerTimes>('server-load.ts', chart, store);

/** Each has a process to itself: in one heap, each slows the other down. */
export async function measureParser(): Promise<ParserTimes> {
  return {
    oursMs: await run<number>('parser-race.ts', 'ours'),
    peerMs: await run<number>('parser-race.ts', 'peer'),
  };
}

function run<Result>(script: string, ...args: string[]) {
  return runOnElectron<Result>(join(import.meta.dirname, script), ...args);
}
