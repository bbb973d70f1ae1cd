// Replaces a damaged database with all that can be had of it.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { t, type UiText } from '../../app/ui-text.ts';
import { reportPathOf } from '../storage/damage-reports.ts';
import { renameSync } from '../storage/rename.ts';
import { flushFolder } from '../storage/restore-swap.ts';
import { hasCopies, newestGoodCopy, type Copy } from './copies.ts';
import { DamageError } from './failures.ts';
import { checkMigratable, migrate } from './migrate.ts';
import { PageFile } from './page-file.ts';
import { rootPagesOf, salvageRows, type Layout } from './salvage.ts';
import {
  copyInto,
  filesOf,
  hasBytes,
  memoryUri,
  openImmutable,
  versionOf,
} from './sqlite-files.ts';

export interface Schema {
  readonly migrations: readonly string[];
  readonly jsonColumns: Layout['jsonColumns'];
}

export interface Rebuilding extends Schema {
  /** Runs on the new file, once it has every migration. Gives what the operator is to be told. */
  report(
    db: DatabaseSync,
    broken: ReadonlySet<string>,
    copy: Copy | null,
    asidePath: string,
  ): UiText;
}

/** Long enough for another process to write the first bytes of a file that it has just made. */
const CREATION_MS = 200;

/** SQLite would take an emptied or missing file for a new one. */
export function checkNotLost(path: string): void {
  // A rebuild was cut off between its last two steps.
  if (!existsSync(path) && existsSync(rebuiltPathOf(path))) renameSync(rebuiltPathOf(path), path);
  if (!existsSync(path) && hasCopies(path)) throw new DamageError(t`the file is gone`);
  if (!existsSync(path) || hasBytes(path)) return;

  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, CREATION_MS);
  if (!hasBytes(path)) throw new DamageError(t`the file is empty`);
}

/** Until the new file is whole, the damaged one stays where it is. Gives the report. */
export function rebuild(path: string, rebuilding: Rebuilding): UiText {
  const asidePath = freeAsidePath(path);
  const rebuiltPath = rebuiltPathOf(path);
  const { db, broken, copy } = salvageInMemory(path, rebuilding);
  let report: UiText;
  try {
    report = rebuilding.report(db, broken, copy, asidePath);
    rmSync(rebuiltPath, { force: true });
    db.prepare('VACUUM INTO ?').run(rebuiltPath);
    writeFileSync(rebuiltPath, '', { flag: 'a', flush: true });
    writeFileSync(reportPathOf(asidePath), JSON.stringify(report), { flush: true });
  } catch (error) {
    rmSync(rebuiltPath, { force: true });
    throw error;
  } finally {
    db.close();
  }

  for (const file of filesOf(path).filter(existsSync))
    renameSync(file, asidePath + file.slice(path.length));
  renameSync(rebuiltPath, path);
  flushFolder(dirname(path));
  return report;
}

/** It changes no file. */
export function salvageInMemory(
  path: string,
  { migrations, jsonColumns }: Schema,
): { db: DatabaseSync; broken: Set<string>; copy: Copy | null } {
  const damaged = new PageFile(path);
  const copy = newestGoodCopy(path);
  const copyUri = memoryUri();
  using copyDb = new DatabaseSync(copyUri);
  if (copy) copyInto(copyUri, copy.path);
  checkMigratable(copyDb, migrations);

  // Rows are read in the layout that they were written in.
  const isKnown = (version: number | null): boolean =>
    version !== null && version >= Math.max(1, versionOf(copyDb)) && version <= migrations.length;
  const version = [damaged.version, versionOf(copyDb)].find(isKnown) ?? migrations.length;
  const db = new DatabaseSync(':memory:');
  for (const each of [db, copyDb]) migrate(each, migrations.slice(0, version));

  // A copy has its tables where the file had them, and so has a new file, as a rule.
  using copyFile = copy && openImmutable(copy.path);
  const rootPages = rootPagesOf(copyFile ?? db);
  const broken = salvageRows(db, damaged, copyDb, { jsonColumns, rootPages });
  migrate(db, migrations);
  return { db, broken, copy };
}

function rebuiltPathOf(path: string): string {
  return `${path}.rebuilt`;
}

function freeAsidePath(path: string): string {
  for (let number = 1; ; number++) {
    const aside = path.replace(/\.db$/, `.damaged-${number}.db`);
    if (!existsSync(aside) && !existsSync(reportPathOf(aside))) return aside;
  }
}
