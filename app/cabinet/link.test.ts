import { expect, it } from 'vitest';
import { modesOf } from '../model/modes.ts';
import { inMode } from './arcade.fixture.ts';
import { inOperatorMenu, TestCabinet } from './cabinet.fixture.ts';

const LINK_ON = { isLinkOn: true, linkCode: 'CODE' };
const SEATS = [
  { name: 'BO', isMine: false },
  { name: 'PLAYER', isMine: true },
];
const songOf = (seed: number) => ({ sha256: 'a'.repeat(64), seed });

function seated(news = {}) {
  const cabinet = new TestCabinet({ settings: LINK_ON }).boot().useMenu('Link play');
  cabinet.press('effect');
  return cabinet.facts('link', { seats: SEATS, picker: 0, shared: 'all', ...news });
}

it.each([
  [{}, false],
  [{ isLinkOn: true }, false],
  [LINK_ON, true],
])('with %j, link play is a mode: %s', (settings, isOffered) => {
  const cabinet = new TestCabinet({ settings: { coinMode: 'free', ...settings } })
    .boot()
    .press('p1.start');
  expect(modesOf(cabinet.model).includes('link')).toBe(isOffered);
});

it('picks only in turn, and loads only what the host has confirmed', () => {
  const cabinet = seated().press('p1.key1');
  expect(cabinet.requestsOf('pickLinkedSong')).toEqual([]);

  cabinet.facts('link', { picker: 1, isMyTurn: true }).press('p1.key1', 'p1.key1');
  expect([cabinet.requestsOf('pickLinkedSong').length, cabinet.request]).toEqual([1, undefined]);
  cabinet.facts('link', { song: songOf(1) }).wait(100);
  expect(cabinet.request).toEqual({ kind: 'link', song: songOf(1) });
});

it('leaves time to read a result before the next song', () => {
  const cabinet = seated({ song: songOf(1) })
    .wait(100)
    .finish();
  cabinet.facts('link', { song: songOf(2) });
  expect([cabinet.wait(7000).screen.name, cabinet.wait(1500).request.song.seed]).toEqual([
    'result',
    2,
  ]);
});

const inArcadeLink = (news) =>
  inMode('link', LINK_ON).facts('link', { seats: SEATS, shared: 'all', ...news });

it("waits in an arcade for a rival's long song to end", () => {
  expect(inArcadeLink({ picker: null }).wait(400_000).screen.name).toBe('select');
});

it('gives the whole timer to whoever moves into the seat of a picker who leaves', () => {
  const cabinet = inArcadeLink({ seats: [...SEATS, SEATS[0]], picker: 0 }).wait(57_000);
  cabinet.facts('link', { seats: SEATS.toReversed(), isMyTurn: true }).wait(50_000);
  expect(cabinet.requestsOf('pickLinkedSong')).toEqual([]);
  expect(cabinet.wait(11_000).requestsOf('pickLinkedSong')).toHaveLength(1);
});

it('gives the seat up for the operator menu', () => {
  const cabinet = seated();
  expect(cabinet.snapshot.traits.seat).toBe('free');
  expect(cabinet.press('test').snapshot.traits.seat).toBeUndefined();
});

it('takes a bare host for a server, and names what is wrong with a link code', () => {
  const cabinet = inOperatorMenu().choose('Network', 'Server address').type(' scores.local ');
  expect(cabinet.settings.serverUrl).toBe('http://scores.local:47701');
  cabinet.choose('Link code').type('ab');
  expect(cabinet.settings.linkCode).toBeNull();
  expect(JSON.stringify(cabinet.view.warnings)).toContain('four');
});
