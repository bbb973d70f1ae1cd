import { isInSong } from '../../app/arcade/attract-flow.ts';
import type { FileEffect, LibraryEffect, RecordEffect } from '../../app/cabinet/events.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { Database } from '../database/database.ts';
import type { DatabaseNews, DatabaseSetup } from '../database/services.ts';
import { log } from '../log.ts';
import { dataPaths, threadUrl } from '../paths.ts';
import { RecordEffects } from './record-effects.ts';
import { FileEffects, type FilePorts } from './file-effects.ts';
import { LibraryEffects } from './library-effects.ts';
import { WheelFeeder } from './wheel-feeder.ts';

export interface StoragePorts extends DatabaseSetup, FilePorts {
  state(): CabinetState;
  onLibraryChanged(): void;
}

/** All of the cabinet that deals with the disk: the records, the library and the operator's files. */
export class StorageServices {
  readonly database: Database;

  readonly #ports: StoragePorts;
  readonly #records: RecordEffects;
  readonly #library: LibraryEffects;
  readonly #feeder: WheelFeeder;
  readonly #files: FileEffects;

  constructor(ports: StoragePorts) {
    const { dataFolder, songFolders } = ports;
    this.#ports = ports;
    this.database = new Database(threadUrl('database'), { dataFolder, songFolders }, (news) =>
      this.#onNews(news),
    );

    const { records, library } = this.database;
    this.#files = new FileEffects(ports);
    this.#feeder = new WheelFeeder({ ...ports, library });
    this.#library = new LibraryEffects({ ...ports, library });
    this.#records = new RecordEffects({
      ...ports,
      records,
      exportFolder: dataPaths(dataFolder).exports,
      onScoresChanged: () => this.#feeder.refresh(),
    });
    void this.#records.open();
  }

  follow(state: CabinetState, before: CabinetState): void {
    // Each step of a lane cover changes a profile, and each write is a flush to the disk.
    if (state.roster && !isInSong(state)) this.#records.followRoster(state.roster);
    this.#library.follow(state);

    // Whatever came before the song list may have been a play.
    if (state.screen.name === before.screen.name) this.#feeder.follow();
    else this.#feeder.refresh();
  }

  run(effect: RecordEffect | LibraryEffect | FileEffect): void {
    switch (effect.kind) {
      case 'scan':
      case 'read-stock':
      case 'stop-scan':
      case 'add-songs':
      case 'remove-source':
      case 'add-table':
      case 'remove-table':
        return this.#library.run(effect);
      case 'open-folder':
      case 'list-mapping-files':
      case 'export-mapping':
      case 'import-mapping':
      case 'list-folder':
      case 'back-up':
      case 'restore':
        return this.#files.run(effect);
      default:
        return this.#records.run(effect);
    }
  }

  #onNews(news: DatabaseNews): void {
    switch (news.kind) {
      case 'scan':
        return this.#ports.dispatch({ kind: 'library', news: { scan: news.progress } });
      case 'library-changed':
        this.#ports.onLibraryChanged();
        this.#feeder.refresh();
        return this.#library.onChanged();
      case 'storage':
        if (news.problem) log.error(news.problem);
        return this.#ports.dispatch({ kind: 'machine', facts: { storageProblem: news.problem } });
      case 'notice':
        return this.#ports.dispatch(news);
    }
  }
}
