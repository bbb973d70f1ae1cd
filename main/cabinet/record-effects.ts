import { randomUUID } from 'node:crypto';
import type { CabinetEvent, RecordEffect } from '../../app/cabinet/events.ts';
import { messageOf } from '../../app/errors.ts';
import { toPlayerProfile, type PlayerProfile } from '../../app/model/players/player.ts';
import type { Board } from '../../app/model/records/plays.ts';
import type { Database } from '../database/database.ts';

const RANKING_ROWS = 10;

export interface RecordPorts {
  readonly records: Database['records'];
  readonly exportFolder: string;
  dispatch(event: CabinetEvent): void;
  /** A lamp, a favourite or the like has changed. */
  onScoresChanged(): void;
}

/** Keeps the records in line with the cabinet: its purse, profiles, books and rankings. */
export class RecordEffects {
  readonly #ports: RecordPorts;
  #stored: readonly PlayerProfile[] = [];

  constructor(ports: RecordPorts) {
    this.#ports = ports;
  }

  /** A cabinet whose records cannot be read opens all the same. */
  async open(): Promise<void> {
    const { records } = this.#ports;
    let purse = { coins: 0, serviceCredits: 0 };
    try {
      const [storedPurse, profiles, holders] = await Promise.all([
        records.purse(),
        records.profiles(),
        records.cardHolders(),
      ]);
      this.#ports.dispatch({ kind: 'cards', news: { holders } });
      purse = storedPurse;
      this.#stored = profiles.map(toPlayerProfile);
    } catch (error) {
      this.#say(`The records cannot be read: ${messageOf(error)}`);
    }
    this.#ports.dispatch({ kind: 'records-opened', purse, roster: this.#stored });
  }

  followRoster(roster: readonly PlayerProfile[]): void {
    if (roster === this.#stored) return;
    const { records } = this.#ports;
    const [ids, stored] = [new Set(roster.map(({ id }) => id)), new Set(this.#stored)];
    for (const { id } of stored) if (!ids.has(id)) void records.deleteProfile(id);
    for (const profile of roster) if (!stored.has(profile)) void records.saveProfile(profile);
    this.#stored = roster;
  }

  run(effect: RecordEffect): void {
    this.#perform(effect).then(
      (event) => event && this.#ports.dispatch(event),
      (error: unknown) => this.#say(messageOf(error)),
    );
  }

  async #perform(effect: RecordEffect): Promise<CabinetEvent | null> {
    const ports = this.#ports;
    const { records, exportFolder } = ports;
    const nowMs = Date.now();

    switch (effect.kind) {
      case 'book':
        await records.book({ ...effect.entry, id: randomUUID(), atMs: nowMs });
        return { kind: 'booked', entry: effect.entry };
      case 'sign-plays':
        await records.signPlays(effect.playIds, effect.name);
        return null;
      case 'keep-course':
        await records.keepCourse(effect.profileId, effect.hash, effect.isPassed, effect.exScore);
        return null;
      case 'set-favourite':
        await records.setFavourite(effect.profileId, effect.sha256s, effect.isFavourite);
        ports.onScoresChanged();
        return null;
      case 'reset-ranking':
        await records.resetRanking(effect.board, nowMs);
        return this.#readRanking(effect.board);
      case 'read-ranking':
        return this.#readRanking(effect.board);
      case 'read-books':
        return { kind: 'machine', facts: { books: await records.books(nowMs) } };
      case 'export-ranking': {
        const path = await records.exportRanking(effect.board, exportFolder, nowMs);
        return { kind: 'notice', text: `Exported to ${path}` };
      }
      case 'export-books':
        return {
          kind: 'notice',
          text: `Exported to ${await records.exportBooks(exportFolder, nowMs)}`,
        };
      case 'import-scores': {
        const { from, read, improved } = await records.importScores(effect.profileId, effect.file);
        ports.onScoresChanged();
        return {
          kind: 'notice',
          text: `Scores from ${from}: ${read}. New or better: ${improved}.`,
        };
      }
    }
  }

  async #readRanking(board: Board): Promise<CabinetEvent> {
    return { kind: 'ranking', rows: await this.#ports.records.ranking(board, RANKING_ROWS) };
  }

  #say(text: string): void {
    this.#ports.dispatch({ kind: 'notice', text });
  }
}
