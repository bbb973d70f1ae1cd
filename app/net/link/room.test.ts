import { expect, it } from 'vitest';
import { EMPTY_ROOM, hostRoom } from './room.ts';

const SONG = { sha256: 'a'.repeat(64), seed: 1 };
const membersOf = (ids, part = null) => Array.from(ids, (id) => ({ id, pick: null, part }));

it.each([
  ['a', 'bc', 'b'],
  ['b', 'ac', 'c'],
  ['c', 'ab', 'a'],
])('passes the turn of %s, who leaves %s, to %s', (picker, others, next) => {
  const choosing = { ...EMPTY_ROOM, seats: ['a', 'b', 'c'], picker };
  expect(hostRoom(choosing, membersOf(others), 0, 0).picker).toBe(next);

  const playing = { ...choosing, song: SONG, start: { atUs: 0, players: choosing.seats } };
  const inSong = hostRoom(playing, membersOf(others, { seed: 1, stage: 'playing' }), 0, 0);
  expect(hostRoom(inSong, membersOf(others), 0, 0).picker).toBe(next);
});
