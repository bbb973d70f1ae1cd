import { expect, it } from 'vitest';
import { newProfile } from '../../app/model/players/player.ts';
import { songOf } from '../../app/net/scores/submission.fixture.ts';
import { inEnglish } from '../../app/ui-text.fixture.ts';
import { clientOf, remote } from '../network/client.fixture.ts';
import { blankRecords, KIND } from '../records/records.fixture.ts';
import { checkCard } from '../server/players/cards.ts';
import { testService } from '../server/service.fixture.ts';
import { CardEffects } from './card-effects.ts';

const [CARD, NEW_CARD] = ['E004010000000001', '012E000000000002'];
const usual = newProfile('id-ANN', 'ANN');
const ANN = { ...usual, options: { ...usual.options, greenNumber: 280 } };

function cabinetOn(service) {
  const { client, line } = clientOf(service);
  const { db, records } = blankRecords();
  const kept = { roster: [], cards: { holders: [] } };
  const cabinet = { model: () => kept, change: (change) => Object.assign(kept, change(kept)) };
  const { effects } = new CardEffects({ client, records: remote(records), cabinet });
  return {
    ...{ db, records, line, kept },
    tap: (card = CARD) => effects.lookUpCard({ card }),
    enter: (pin: string, card = CARD) => effects.tryPin({ card, pin }),
    register: (card = CARD, profile = ANN) => effects.giveCard({ card, pin: '8090', profile }),
  };
}

async function twoCabinets() {
  const service = await testService();
  return {
    service,
    here: cabinetOn(service),
    there: cabinetOn({ ...service, token: await service.newToken('right') }),
  };
}

it('brings name, options and bests to another cabinet, which then knows the card offline', async () => {
  const { service, here, there } = await twoCabinets();
  const song = songOf();
  expect(await here.tap()).toEqual({ kind: 'new' });
  await here.register();
  expect(here.kept).toEqual({ roster: [ANN], cards: { holders: [ANN.id] } });
  await service.submit(song, 5, 'ANN');

  there.line.isUp = false;
  expect(await there.tap()).toMatchObject({ kind: 'refused' });
  there.line.isUp = true;
  expect(await there.enter('8090')).toEqual({ kind: 'accepted', profile: ANN });
  expect(there.records.bestOf(ANN.id, { sha256: song.sha256, md5: '' }, KIND)).toMatchObject({
    exScore: 10,
  });

  there.line.isUp = false;
  expect(await there.enter('8091')).toEqual({ kind: 'wrong-pin', triesLeft: 4 });
  expect(await there.enter('8090')).toEqual({ kind: 'accepted', profile: ANN });
});

it('locks a card on every cabinet for 15 minutes after five wrong PINs, even at once', async () => {
  const { service, here, there } = await twoCabinets();
  await here.register();
  await Promise.all([here, here, there, there, there].map((cabinet) => cabinet.enter('0000')));
  expect(await here.enter('8090')).toEqual({ kind: 'locked', minutesLeft: 15 });

  service.clock.nowMs += 15 * 60_000;
  expect(await there.enter('8090')).toMatchObject({ kind: 'accepted' });
});

it('stores a salted hash, and no PIN', async () => {
  const { service, here } = await twoCabinets();
  await here.register();
  const hashes = [
    here.db.prepare('SELECT pin_hash FROM cards').get().pin_hash,
    (await checkCard(service.db, CARD)).pinHash,
  ];
  expect(hashes).toEqual(Array(2).fill(expect.stringMatching(/^scrypt:\w{32}:\w{64}$/)));
  expect(hashes[0]).not.toBe(hashes[1]);
});

it("ends the old card everywhere when a profile moves, and takes nobody else's", async () => {
  const { here, there } = await twoCabinets();
  await here.register();
  await there.enter('8090');
  await here.register(NEW_CARD);

  expect(await there.tap()).toEqual({ kind: 'new' });
  expect(await there.enter('8090', NEW_CARD)).toEqual({ kind: 'accepted', profile: ANN });
  expect(await there.register(NEW_CARD, newProfile('bo', 'BO'))).toMatchObject({ kind: 'refused' });
});

it('refuses an old card if the server is back in time for its PIN', async () => {
  const { here, there } = await twoCabinets();
  await here.register();
  await there.enter('8090');
  await here.register(NEW_CARD);

  there.line.isUp = false;
  expect(await there.tap()).toEqual({ kind: 'known' });
  there.line.isUp = true;
  expect(inEnglish(await there.enter('8090'))).toMatchObject({
    reason: expect.stringContaining('moved'),
  });
});

it('works with no server, and hands the card to one that comes later', async () => {
  const { here, there } = await twoCabinets();
  here.line.serverUrl = null;
  expect([await here.tap(), await here.register(), await here.tap()]).toMatchObject([
    { kind: 'new' },
    { kind: 'accepted' },
    { kind: 'known' },
  ]);

  here.line.serverUrl = 'http://server';
  await here.enter('8090');
  expect(await there.enter('8090')).toEqual({ kind: 'accepted', profile: ANN });
});
