// The main thread's side of the database. It never loads SQLite itself.
import type { DatabaseSetup, LibraryService } from '../library/library-service.ts';
import type { RecordFiles, RecordReads, RecordWrites } from '../records/record-service.ts';
import { DatabaseThread } from './database-thread.ts';
import type { Call, DatabaseNews, Write } from './messages.ts';

/** A service whose every method answers by a promise. */
export type Remote<Service> = {
  readonly [Method in keyof Service]: Service[Method] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

type Send = (...args: unknown[]) => Promise<never>;

/**
 * Calls are served in their order. A write resolves once it is on the disk. It never rejects or
 * hangs: if it fails or is late, `storage` news says so, and it is kept until it can be saved.
 */
export class Database {
  readonly records: Remote<RecordWrites & RecordReads & RecordFiles>;
  readonly library: Remote<LibraryService>;
  readonly #thread: DatabaseThread;

  constructor(threadUrl: URL, setup: DatabaseSetup, onNews: (news: DatabaseNews) => void) {
    const thread = new DatabaseThread(threadUrl, setup, onNews);
    const write =
      (method: Write['method']) =>
      (...args: unknown[]) =>
        thread.write({ method, args });
    const records =
      (method: (Call & { service: 'records' })['method']): Send =>
      (...args) =>
        thread.call({ service: 'records', method, args }) as Promise<never>;
    const library =
      (method: keyof LibraryService): Send =>
      (...args) =>
        thread.call({ service: 'library', method, args }) as Promise<never>;

    this.#thread = thread;
    this.records = {
      book: write('book'),
      keepPlay: write('keepPlay'),
      signPlays: write('signPlays'),
      keepCourse: write('keepCourse'),
      saveProfile: write('saveProfile'),
      deleteProfile: write('deleteProfile'),
      setFavourite: write('setFavourite'),
      resetRanking: write('resetRanking'),
      giveCard: write('giveCard'),
      forgetCard: write('forgetCard'),
      carryBests: write('carryBests'),
      post: write('post'),
      dropParcel: write('dropParcel'),
      purse: records('purse'),
      profiles: records('profiles'),
      bestOf: records('bestOf'),
      eventBestOf: records('eventBestOf'),
      progress: records('progress'),
      pastPlays: records('pastPlays'),
      plainPlays: records('plainPlays'),
      ranking: records('ranking'),
      books: records('books'),
      cardHolders: records('cardHolders'),
      holderOf: records('holderOf'),
      tryPin: records('tryPin'),
      parcelAfter: records('parcelAfter'),
      parcelCount: records('parcelCount'),
      exportBooks: records('exportBooks'),
      exportRanking: records('exportRanking'),
      importScores: records('importScores'),
    };
    this.library = {
      page: library('page'),
      chartAt: library('chartAt'),
      pathsOf: library('pathsOf'),
      tableLevelsOf: library('tableLevelsOf'),
      loudnessOf: library('loudnessOf'),
      keepLoudness: library('keepLoudness'),
      summary: library('summary'),
      catalogue: library('catalogue'),
      share: library('share'),
      scan: library('scan'),
      stopScan: library('stopScan'),
      addSongs: library('addSongs'),
      removeSource: library('removeSource'),
      addTable: library('addTable'),
      renewOldTables: library('renewOldTables'),
      removeTable: library('removeTable'),
      wantedCharts: library('wantedCharts'),
      songFoldersOf: library('songFoldersOf'),
      scanFolder: library('scanFolder'),
    };
  }

  copyIfChanged(): Promise<void> {
    return this.#thread.copyIfChanged();
  }

  /** Tries unsaved writes once more, takes a copy, and lets go of the files. It never rejects or hangs. */
  close(): Promise<void> {
    return this.#thread.close();
  }
}
