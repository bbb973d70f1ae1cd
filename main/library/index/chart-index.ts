import type { ScanFailure } from '../../../app/model/library/status.ts';
import type { UiText } from '../../../app/ui-text.ts';
import type { ChartRow } from './chart-row.ts';
import { treeRange } from './folder-keys.ts';
import type { FoundFile, FoundFolder, ReadFile } from './found-files.ts';
import type { Statements } from './statements.ts';

export interface IndexedFailure extends ScanFailure {
  /** The key of the folder that it is in. */
  readonly folder: string;
}

/** What scans have found, whether or not it can be reached now. Each write is one transaction. */
export class ChartIndex {
  readonly #sql: Statements;
  readonly #onChange: () => void;

  constructor(sql: Statements, onChange: () => void) {
    this.#sql = sql;
    this.#onChange = onChange;
  }

  folderKeys(): string[] {
    return this.#sql.column('SELECT path FROM library.folders');
  }

  /** Forgets the files that have left these folders, and gives those that are new or changed. */
  reconcile(folders: readonly FoundFolder[]): FoundFile[] {
    const changed: FoundFile[] = [];
    const goneIds: number[] = [];
    const recounted: FoundFolder[] = [];

    for (const folder of folders) {
      const rows = this.#sql.rows<{ id: number; name: string; stamp: string; soundCount: number }>(
        `SELECT files.id, name, stamp, sound_count AS soundCount
         FROM library.folders JOIN library.files ON folder_id = folders.id WHERE path = ?`,
        folder.key,
      );
      const stored = new Map(rows.map((row) => [row.name, row]));
      for (const file of folder.files) {
        if (stored.get(file.name)?.stamp !== file.stamp) changed.push(file);
        stored.delete(file.name);
      }
      for (const { id } of stored.values()) goneIds.push(id);
      if (rows[0] && rows[0].soundCount !== folder.soundCount) recounted.push(folder);
    }

    if (goneIds.length > 0 || recounted.length > 0) {
      this.#write(() => {
        for (const id of goneIds) this.#sql.run('DELETE FROM library.files WHERE id = ?', id);
        for (const { key, soundCount } of recounted) this.#saveFolder(key, soundCount);
      });
    }
    return changed;
  }

  save(files: readonly ReadFile[]): void {
    this.#write(() => {
      for (const { folder, folderSoundCount, name, stamp, error, chart } of files) {
        const folderId = this.#saveFolder(folder, folderSoundCount);
        this.#sql.run('DELETE FROM library.files WHERE folder_id = ? AND name = ?', folderId, name);
        const id = this.#sql.number(
          'INSERT INTO library.files VALUES (NULL, ?, ?, ?, ?) RETURNING id',
          ...[folderId, name, stamp, error === null ? null : JSON.stringify(error)],
        );
        if (chart) this.#saveChart(id, folderId, chart);
      }
    });
  }

  forgetFolders(keys: readonly string[]): void {
    this.#write(() => {
      for (const key of keys) this.#sql.run('DELETE FROM library.folders WHERE path = ?', key);
    });
  }

  /** Copies of one file count once. */
  chartCountWithin(path: string): number {
    return this.#sql.number(
      `SELECT count(DISTINCT sha256) FROM library.folders
       CROSS JOIN library.charts ON folder_id = folders.id WHERE path >= ? AND path < ?`,
      ...treeRange(path),
    );
  }

  /** Of the folders that have charts. */
  soundCountWithin(path: string): number {
    return this.#sql.number(
      'SELECT total(sound_count) FROM library.folders WHERE path >= ? AND path < ?',
      ...treeRange(path),
    );
  }

  failures(): IndexedFailure[] {
    const rows = this.#sql.rows<Record<keyof IndexedFailure, string>>(
      `SELECT path AS folder, path || name AS file, error FROM library.files
       CROSS JOIN library.folders ON folder_id = folders.id WHERE error IS NOT NULL ORDER BY file`,
    );
    return rows.map((row) => ({ ...row, error: JSON.parse(row.error) as UiText }));
  }

  #saveFolder(key: string, soundCount: number): number {
    return this.#sql.number(
      `INSERT INTO library.folders VALUES (NULL, ?, ?)
       ON CONFLICT DO UPDATE SET sound_count = excluded.sound_count RETURNING id`,
      key,
      soundCount,
    );
  }

  #saveChart(id: number, folderId: number, chart: ChartRow): void {
    const { songId, sha256, md5, sides, level, bpm, noteCount } = chart;
    const [copyId] = this.#sql.column<number>(
      'SELECT id FROM library.charts WHERE sha256 = ? LIMIT 1',
      sha256,
    );
    // Where there were several already, each is marked.
    if (copyId) this.#sql.run('UPDATE library.charts SET has_copies = 1 WHERE id = ?', copyId);

    this.#sql.run(
      'INSERT INTO library.charts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
      ...[id, folderId, songId, sha256, md5, copyId ? 1 : 0, sides, level, bpm, noteCount],
      ...[chart.untypedCount, chart.keyCount, chart.titleKey, chart.artistKey, chart.searchText],
    );
    this.#sql.run('INSERT INTO library.details VALUES (?, ?)', id, chart.detailsJson);
  }

  #write(work: () => void): void {
    this.#sql.transaction(work);
    this.#onChange();
  }
}
