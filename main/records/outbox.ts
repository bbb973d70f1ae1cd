import type { DatabaseSync } from 'node:sqlite';
import type { Parcel, WaitingParcel } from '../../app/net/scores/parcel.ts';

interface ParcelRow extends Omit<WaitingParcel, 'chart'> {
  readonly sha256: string | null;
  readonly chartPath: string;
}

export function post(db: DatabaseSync, { path, json, chart }: Parcel): void {
  const insert = db.prepare('REPLACE INTO outbox VALUES (NULL, ?, ?, ?, ?)');
  insert.run(path, json, chart?.sha256 ?? null, chart?.path ?? null);
}

export function dropParcel(db: DatabaseSync, number: number): void {
  db.prepare('DELETE FROM outbox WHERE number = ?').run(number);
}

export function parcelAfter(db: DatabaseSync, number: number): WaitingParcel | null {
  const row = db
    .prepare(
      `SELECT number, path, json, sha256, chart_path AS chartPath FROM outbox
       WHERE number > ? ORDER BY number LIMIT 1`,
    )
    .get(number) as ParcelRow | undefined;
  if (!row) return null;

  const { sha256, chartPath, ...parcel } = row;
  return { ...parcel, chart: sha256 === null ? null : { sha256, path: chartPath } };
}

export function parcelCount(db: DatabaseSync): number {
  return Number(db.prepare('SELECT count(*) AS count FROM outbox').get()?.['count']);
}
