import { expect, it, vi } from 'vitest';
import { RosterStore } from './roster-store.ts';

const ANN = { id: 'ann', name: 'ANN', options: {} };

async function opened(purse = async () => ({ coins: 3, serviceCredits: 0 })) {
  const records = {
    purse,
    profiles: async () => [ANN, { ...ANN, id: 'bob' }],
    cardHolders: async () => [],
    saveProfile: vi.fn(),
    deleteProfile: vi.fn(),
  };
  const [store, cabinet] = [new RosterStore(records), { change: vi.fn(), warn: vi.fn() }];
  const follow = (roster, song?) => store.follow({ model: { roster }, traits: { song } });
  return { records, cabinet, follow, ...(await store.open(cabinet)) };
}

it('saves a profile once, after the song in which it changed 30 times', async () => {
  const { records, roster, follow } = await opened();
  const withCover = (cover: number) => [{ ...roster[0], options: { cover } }, roster[1]];

  for (let cover = 1; cover <= 30; cover++) follow(withCover(cover), 'playing');
  expect(records.saveProfile).not.toHaveBeenCalled();
  const last = withCover(30);
  follow(last, 'played');
  follow(last);
  expect(records.saveProfile).toHaveBeenCalledExactlyOnceWith(last[0]);
});

it('deletes only a profile that has left the roster', async () => {
  const { records, roster, follow } = await opened();
  follow(roster.slice(1));
  expect(records.deleteProfile).toHaveBeenCalledExactlyOnceWith('ann');
  expect(records.saveProfile).not.toHaveBeenCalled();
});

it('opens with a warning if the records cannot be read, and then deletes nobody', async () => {
  const { cabinet, records, roster, follow } = await opened(() => Promise.reject(new Error('bad')));
  expect(cabinet.warn).toHaveBeenCalledWith('The records cannot be read: bad');
  follow([...roster, ANN]);
  expect(records.deleteProfile).not.toHaveBeenCalled();
});
