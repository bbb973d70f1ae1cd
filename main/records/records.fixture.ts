import { DatabaseSync } from 'node:sqlite';
import type { KeptPlay } from '../../app/model/records/plays.ts';
import { migrateRecords } from '../database/records-file.ts';
import { recordsIn } from './records.ts';

export const NOON_MS = new Date(2026, 2, 30, 12).getTime();
export const HOUR_MS = 3_600_000;

export const chartOf = (digit: string, title = `Song ${digit}`) => ({
  sha256: digit.repeat(64),
  md5: digit.repeat(32),
  title,
});

export const CHART = chartOf('a');

export const KIND = { rules: 'iidx', longNoteMode: 'ln' } as const;

export function playOf(id: string, changes: Partial<KeptPlay> = {}): KeptPlay {
  return {
    id,
    atMs: NOON_MS,
    profileId: 'ann',
    name: 'ANN',
    board: 'house',
    chart: CHART,
    lamp: 'normal',
    exScore: 100,
    noteCount: 200,
    maxCombo: 50,
    missCount: 10,
    ghost: [40, 100],
    ...KIND,
    ratePercent: 100,
    isAssisted: false,
    tallies: {},
    replay: `${id}.replay.json`,
    ...changes,
  };
}

export function coinOf(id: string, atMs = NOON_MS) {
  return { id, atMs, kind: 'coin', coins: 1, serviceCredits: 0 } as const;
}

export function blankRecords() {
  const db = new DatabaseSync(':memory:');
  migrateRecords(db);
  return { db, records: recordsIn(db) };
}
