import { mkdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { shell } from 'electron';
import type { CabinetEvent, FileEffect } from '../../app/cabinet/events.ts';
import { messageOf } from '../../app/errors.ts';
import { Backups } from '../backup/backups.ts';
import { dataPaths, threadUrl } from '../paths.ts';
import { localStamp } from '../records/local-time.ts';
import { listFolder } from '../storage/list-folder.ts';
import { exportProfile, listProfileFiles, readProfile } from '../storage/profile-files.ts';

const FAILURES: Readonly<Record<FileEffect['kind'], string>> = {
  'open-folder': 'The folder did not open',
  'list-mapping-files': 'The mappings folder cannot be read',
  'export-mapping': 'Nothing is exported',
  'import-mapping': 'Nothing is imported',
  'list-folder': 'The folder cannot be read',
  'back-up': 'Nothing is backed up',
  restore: 'Nothing is restored',
};

export interface FilePorts {
  readonly dataFolder: string;
  dispatch(event: CabinetEvent): void;
  quitAndRestore(file: string): void;
}

/** Does what the operator menu asks of the disk, and tells it what came of that. */
export class FileEffects {
  readonly #ports: FilePorts;
  readonly #backups = new Backups(threadUrl('backup'));
  #lastFolder = homedir();

  constructor(ports: FilePorts) {
    this.#ports = ports;
  }

  run(effect: FileEffect): void {
    this.#perform(effect).then(
      (event) => event && this.#ports.dispatch(event),
      (error: unknown) => this.#say(`${FAILURES[effect.kind]}: ${messageOf(error)}`),
    );
  }

  async #perform(effect: FileEffect): Promise<CabinetEvent | null> {
    const ports = this.#ports;
    const paths = dataPaths(ports.dataFolder);
    const folder = paths.mappingFiles;

    switch (effect.kind) {
      case 'open-folder': {
        await mkdir(paths[effect.folder], { recursive: true });
        const problem = await shell.openPath(paths[effect.folder]);
        if (problem) throw new Error(problem);
        return null;
      }
      case 'list-mapping-files': {
        await mkdir(folder, { recursive: true });
        const mappingFiles = await listProfileFiles(folder);
        return { kind: 'machine', facts: { mappingFiles } };
      }
      case 'export-mapping':
        return {
          kind: 'notice',
          text: `Exported to ${await exportProfile(folder, effect.name, effect.layout)}`,
        };
      case 'import-mapping': {
        const { device, file } = effect;
        const profile = await readProfile(folder, file);
        return { kind: 'mapping-read', device, file, profile };
      }
      case 'list-folder':
        return this.#list(effect.path, effect.endings);
      case 'back-up': {
        const file = join(effect.folder, `vblank-${localStamp(new Date())}.zip`);
        this.#say(`Backing up to ${file}`);
        await this.#backups.backUp(ports.dataFolder, file);
        return { kind: 'notice', text: `Backed up to ${file}` };
      }
      case 'restore':
        this.#say(`Checking ${effect.file}`);
        await this.#backups.checkBackup(effect.file);
        ports.quitAndRestore(effect.file);
        return null;
    }
  }

  /** The chooser opens where it was left, unless that was a drive that has gone since. */
  async #list(path: string | null, endings: readonly string[]): Promise<CabinetEvent> {
    const listing = await (path === null
      ? listFolder(this.#lastFolder, endings).catch(() => listFolder(homedir(), endings))
      : listFolder(path, endings));
    this.#lastFolder = listing.path;
    return { kind: 'machine', facts: { listing } };
  }

  #say(text: string): void {
    this.#ports.dispatch({ kind: 'notice', text });
  }
}
