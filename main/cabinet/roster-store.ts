import type { Snapshot } from '../../app/cabinet/cabinet.ts';
import { textOf } from '../../app/errors.ts';
import { toPlayerProfile, type PlayerProfile } from '../../app/model/players/player.ts';
import type { Purse } from '../../app/model/records/books.ts';
import { t } from '../../app/ui-text.ts';
import type { Database } from '../database/database.ts';
import { tellFacts, type CabinetPort } from '../effects.ts';

/** Reads the profiles and the purse at the start, and then keeps the stored profiles in line with the model's. */
export class RosterStore {
  readonly #records: Database['records'];
  #stored: readonly PlayerProfile[] = [];

  constructor(records: Database['records']) {
    this.#records = records;
  }

  /** A cabinet whose records cannot be read opens all the same. */
  async open(cabinet: CabinetPort): Promise<{ purse: Purse; roster: readonly PlayerProfile[] }> {
    const records = this.#records;
    try {
      const [purse, profiles, holders] = await Promise.all([
        records.purse(),
        records.profiles(),
        records.cardHolders(),
      ]);
      tellFacts(cabinet, 'cards', { holders });
      this.#stored = profiles.map(toPlayerProfile);
      return { purse, roster: this.#stored };
    } catch (error) {
      cabinet.warn(t`The records cannot be read: ${textOf(error)}`);
      return { purse: { coins: 0, serviceCredits: 0 }, roster: [] };
    }
  }

  follow({ model: { roster }, traits }: Snapshot): void {
    // Each step of a lane cover changes a profile, and each write is a flush to the disk.
    if (!roster || roster === this.#stored || traits.song === 'playing') return;
    const [ids, stored] = [new Set(roster.map(({ id }) => id)), new Set(this.#stored)];
    for (const { id } of stored) if (!ids.has(id)) void this.#records.deleteProfile(id);
    for (const profile of roster) if (!stored.has(profile)) void this.#records.saveProfile(profile);
    this.#stored = roster;
  }
}
