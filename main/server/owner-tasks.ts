// What a server's owner does from the command line, also while it runs.
import { randomInt } from 'node:crypto';
import { cardSchema, PIN_LENGTH } from '../../app/net/scores/api.ts';
import { loadTable, tableSourceOf } from '../library/tables/load-table.ts';
import { hashPin } from '../records/pins.ts';
import { keepTable, listTables, removeTable } from './difficulty-tables.ts';
import { allow, isGuest, latestChanges, logChange } from './players/access.ts';
import { giveCard } from './players/cards.ts';
import { playerRowOf } from './players/players.ts';
import type { OwnerTask, ServerReport } from './server-messages.ts';
import type { Store } from './store/store.ts';
import type { Db } from './store/tables.ts';
import { addToken, checkCabinet, listTokens, revokeToken } from './tokens.ts';

const LISTED_CHANGES = 1000;

export async function doOwnerTask(
  store: Store,
  task: OwnerTask,
  signal: AbortSignal,
): Promise<ServerReport[]> {
  const owner = { cabinet: null, atMs: Date.now() };

  switch (task.kind) {
    case 'add-token': {
      const token = await store.write((db) => addToken(db, task.name, owner.atMs));
      return [{ kind: 'new-token', name: task.name, token }];
    }
    case 'revoke-token':
      await store.write((db) => revokeToken(db, task.name));
      return [];
    case 'list-tokens':
      return (await listTokens(store.db)).map((token) => ({ kind: 'token', ...token }));

    case 'give-card': {
      const card = task.card.toUpperCase().replaceAll(/[\s:-]/g, '');
      if (!cardSchema.safeParse(card).success) throw new Error('A card is 16 hex digits.');
      const name = await nameOfProfile(store.db, task.playerId);
      const pin = String(randomInt(10 ** PIN_LENGTH)).padStart(PIN_LENGTH, '0');
      const pinHash = await hashPin(pin);
      await store.write((db) => giveCard(db, owner, task.playerId, { card, pinHash }));
      return [{ kind: 'new-pin', name, pin }];
    }
    case 'allow':
      await store.write(async (db) => {
        await nameOfProfile(db, task.playerId);
        await checkCabinet(db, task.cabinet);
        await allow(db, task.playerId, task.cabinet, true);
        await logChange(db, owner, task.playerId, `at home on "${task.cabinet}"`);
      });
      return [];
    case 'list-changes': {
      const changes = await latestChanges(store.db, LISTED_CHANGES, task.playerId);
      return changes.map((change) => ({ kind: 'change', ...change }));
    }

    case 'add-table': {
      const table = await loadTable(tableSourceOf(task.source), signal);
      await store.write((db) => keepTable(db, table));
      return tablesOf(store.db);
    }
    case 'remove-table':
      await store.write((db) => removeTable(db, task.name));
      return [];
    case 'list-tables':
      return tablesOf(store.db);
  }
}

async function nameOfProfile(db: Db, id: string): Promise<string> {
  const player = isGuest(id) ? undefined : await playerRowOf(db, id);
  if (player) return player.name;
  throw new Error(`No profile has the id "${id}". It is in the address of the player's page.`);
}

async function tablesOf(db: Db): Promise<ServerReport[]> {
  return (await listTables(db)).map((table) => ({ kind: 'table', ...table }));
}
