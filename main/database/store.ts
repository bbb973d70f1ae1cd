import type { DatabaseSync } from 'node:sqlite';
import { textOf } from '../../app/errors.ts';
import { isSameText, t, type UiText } from '../../app/ui-text.ts';
import type { DatabaseSetup, LibraryService } from '../library/library-service.ts';
import { dataPaths } from '../paths.ts';
import { recordsIn } from '../records/records.ts';
import { lacksCopy, takeCopy } from '../sqlite/copies.ts';
import { causeOf, failureAt, isBusy, isDamage, isSqliteError } from '../sqlite/failures.ts';
import { isOpenElsewhere, takesFiles } from '../sqlite/sqlite-files.ts';
import { Backlog } from './backlog.ts';
import { NEED_THE_FILE, remedyFor } from './call-rules.ts';
import {
  invoke,
  storageProblem,
  type Call,
  type DatabaseNews,
  type FromThread,
  type Write,
} from './messages.ts';
import { openDatabase, prepareFolder, type OpenOptions } from './open-database.ts';
import { openRecords } from './records-file.ts';

type ClosableLibrary = LibraryService & { close(): void };

export type OpenLibrary = (
  db: DatabaseSync,
  setup: DatabaseSetup,
  tell: (news: DatabaseNews) => void,
) => ClosableLibrary;

interface Connection {
  readonly db: DatabaseSync;
  readonly library: ClosableLibrary;
  /** Why the records are only a copy in memory, or null if they are the file. */
  readonly cause: UiText | null;
}

const SCAN: Call = { service: 'library', method: 'scan', args: [] };

/** Works on the files while they take writes, and on a copy in memory while they do not. */
export class Store {
  readonly #setup: DatabaseSetup;
  readonly #recordsPath: string;
  readonly #openLibrary: OpenLibrary;
  readonly #send: (message: FromThread) => void;
  readonly #backlog: Backlog;
  #connection: Connection;
  #toldCause: UiText | null | undefined;
  #hasScanned = false;
  /** Whether the newest copy of the records lacks anything. */
  #isUncopied: boolean;
  #copying = Promise.resolve();

  constructor(setup: DatabaseSetup, openLibrary: OpenLibrary, send: (message: FromThread) => void) {
    const isAlone =
      setup.isCommand === true && !isOpenElsewhere(dataPaths(setup.dataFolder).library);
    this.#setup = { ...setup, isAlone };
    this.#recordsPath = dataPaths(setup.dataFolder).records;
    this.#isUncopied = lacksCopy(this.#recordsPath);
    this.#openLibrary = openLibrary;
    this.#send = send;
    this.#backlog = new Backlog(
      (number) => {
        this.#isUncopied = true;
        send({ kind: 'saved', number });
      },
      (error) => this.#notice(t`A record cannot be kept: ${textOf(error)}.`),
    );
    this.#connection = this.#connect({});
    this.#tellCause(this.#connection.cause);
  }

  write(write: Write): void {
    this.#backlog.add(write);
    if (this.#connection.cause !== null) this.#backlog.showIn(this.#connection.db, 'newest');
    // While another program holds the lock, each try is a long wait.
    else if (this.#toldCause === null) this.#save();
  }

  /** Tries the disk again, if it has failed. */
  retry(): void {
    if (this.#toldCause === null) return;
    if (this.#connection.cause === null) return this.#save();

    let isSuspect = false;
    try {
      this.#saveBesideCopy();
    } catch (error) {
      // Damaged records wait for a disk on which they can be set aside.
      isSuspect = isDamage(error) && takesFiles(this.#setup.dataFolder);
      if (!isSuspect) return;
    }
    this.#reconnect({ isSuspect });
  }

  async call(call: Call): Promise<unknown> {
    const connection = this.#connection;
    try {
      return await this.#perform(call);
    } catch (error) {
      const remedy = connection === this.#connection ? remedyFor(call, error) : null;
      if (!remedy) throw this.#described(call, error);
      this.#reconnect(remedy, this.#hasScanned && call.method !== 'scan');
    }

    try {
      return await this.#perform(call);
    } catch (error) {
      throw this.#described(call, error);
    }
  }

  /** It never rejects. After `close` it takes the run's last copy. */
  copyIfChanged(): Promise<void> {
    return (this.#copying = this.#copying.then(async () => {
      if (!this.#isUncopied || this.#toldCause !== null) return;
      this.#isUncopied = false;
      try {
        await takeCopy(this.#recordsPath);
      } catch (error) {
        this.#isUncopied = true;
        if (isDamage(error) && this.#connection.db.isOpen) this.#reconnect({ isSuspect: true });
        else this.#notice(t`No copy of the records was taken: ${causeOf(error)}.`);
      }
    }));
  }

  close(): void {
    const { db, library, cause } = this.#connection;
    library.close();
    try {
      if (cause === null) this.#backlog.saveTo(db);
      else this.#saveBesideCopy();
      this.#tellCause(null);
    } catch (error) {
      this.#tellCause(causeOf(error));
    }
    db.close();
  }

  #perform(call: Call): unknown {
    const { db, library, cause } = this.#connection;
    if (cause !== null && NEED_THE_FILE.has(call.method)) throw failureAt(this.#recordsPath, cause);
    if (NEED_THE_FILE.has(call.method)) this.#isUncopied = true;
    if (call.method === 'scan') this.#hasScanned = true;
    if (call.method === 'stopScan') this.#hasScanned = false;

    return call.service === 'library' ? invoke(library, call) : invoke(recordsIn(db), call);
  }

  /** SQLite's own errors name no file. */
  #described({ service }: Call, error: unknown): unknown {
    const path = dataPaths(this.#setup.dataFolder)[service];
    return isSqliteError(error) ? failureAt(path, error) : error;
  }

  #save(mayRepair = true): void {
    try {
      this.#backlog.saveTo(this.#connection.db);
      this.#tellCause(null);
    } catch (error) {
      if (isBusy(error)) return this.#tellCause(causeOf(error));

      const repairs = mayRepair && isDamage(error);
      this.#reconnect(repairs ? { isSuspect: true } : { knownCause: causeOf(error) });
    }
  }

  #saveBesideCopy(): void {
    prepareFolder(this.#setup.dataFolder);
    using file = openRecords(this.#recordsPath, null);
    this.#backlog.saveTo(file);
  }

  #connect(options: OpenOptions): Connection {
    const { db, cause, notices, damageReports } = openDatabase(this.#setup.dataFolder, options);
    for (const text of notices) this.#notice(text);
    for (const text of damageReports) this.#tell({ kind: 'damage', text });
    this.#isUncopied ||= damageReports.length > 0;
    try {
      return { db, cause, library: this.#openLibrary(db, this.#setup, (news) => this.#tell(news)) };
    } catch (error) {
      db.close();
      if (!isDamage(error) || options.isSuspect) throw error;
      return this.#connect({ ...options, isSuspect: true });
    }
  }

  #reconnect(options: OpenOptions, scansAgain = this.#hasScanned): void {
    this.#connection.library.close();
    this.#connection.db.close();
    this.#connection = this.#connect(options);
    const { db, cause } = this.#connection;

    this.#tell({ kind: 'library-changed' });
    // A scan may have been cut short, or its index left behind in memory.
    if (scansAgain) this.call(SCAN).catch((error: unknown) => this.#notice(textOf(error)));
    if (cause === null) return this.#save(false);

    this.#backlog.showIn(db, 'all');
    this.#tellCause(cause);
  }

  #tellCause(cause: UiText | null): void {
    if (isSameText(cause, this.#toldCause)) return;
    this.#toldCause = cause;
    this.#tell({ kind: 'storage', problem: cause && storageProblem(cause) });
  }

  #notice(text: UiText): void {
    this.#tell({ kind: 'notice', text });
  }

  #tell(news: DatabaseNews): void {
    this.#send({ kind: 'news', news });
  }
}
