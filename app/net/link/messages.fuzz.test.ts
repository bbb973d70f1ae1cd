import fc from 'fast-check';
import { expect, it } from 'vitest';
import { damagedText, damagedValues, runs } from '../../fuzz.fixture.ts';
import { parseAddress } from './address.ts';
import { LinkNode, TICK_US } from './link-node.ts';
import { linkMessageSchema } from './messages.ts';

const SONG = { sha256: 'a'.repeat(64), seed: 1 };
const STATUS = {
  kind: 'status',
  sentUs: 0,
  lagUs: 0,
  status: {
    name: 'BOB',
    engineVersion: 1,
    rules: 'iidx',
    rank: 0,
    catalogue: { digest: 'd', pageCount: 1 },
    addresses: ['127.0.0.1:47700'],
    pick: { round: 0, song: SONG },
    part: { seed: 1, stage: 'ready', header: null },
    room: {
      round: 0,
      seats: ['bob', 'ann'],
      picker: 'bob',
      song: SONG,
      start: { atUs: 0, players: ['bob'] },
    },
  },
};
const MESSAGES = [
  STATUS,
  { kind: 'want', digest: 'd', pages: [0] },
  { kind: 'page', digest: 'd', page: 0, prefixes: 'a'.repeat(12) },
  {
    kind: 'input',
    seed: 1,
    ack: 0,
    from: 0,
    frame: 1,
    items: [
      [0, 0, 1],
      [1, 'h'],
    ],
  },
];

it('a cabinet outlasts any messages that pass the schema, and sends only such itself', () => {
  const damaged = fc.oneof(...MESSAGES.map((message) => damagedValues(JSON.stringify(message))));
  const property = fc.property(fc.array(damaged, { maxLength: 8 }), (texts) => {
    const node = new LinkNode('ann', {
      send: (_id, _address, message) =>
        expect(linkMessageSchema.safeParse(message).error).toBeUndefined(),
      addressesToGreet: () => [],
      tell: () => undefined,
    });
    node.command({ kind: 'catalogue', sha256s: [SONG.sha256] });
    node.command({ kind: 'presence', presence: { name: 'ANN', rules: 'iidx', wantsSeat: true } });

    [STATUS, ...texts.map((text) => JSON.parse(text))].forEach((json, tick) => {
      const { data } = linkMessageSchema.safeParse(json);
      if (data) node.receive('bob', '127.0.0.1:47700', data, tick * TICK_US);
      node.tick(tick * TICK_US);
    });
  });
  fc.assert(property, runs(200));
});

it('an address is refused, or has a plain host and a port that exists', () => {
  const property = fc.property(damagedText(fc.constant('left.local:47700')), (text) => {
    const address = parseAddress(text, 1);
    return (
      !address || (/^[\w.-]+$/.test(address.host) && address.port >= 1 && address.port < 2 ** 16)
    );
  });
  fc.assert(property, runs(300));
});
