import { expect, it, onTestFinished } from 'vitest';
import { replayOf, songOf } from '../../app/net/scores/submission.fixture.ts';
import { inEnglish } from '../../app/ui-text.fixture.ts';
import { folderOf } from '../charts/folder.fixture.ts';
import { CARD, PIN } from '../database/released.fixture.ts';
import { blankRecords, playOf } from '../records/records.fixture.ts';
import { testService } from '../server/service.fixture.ts';
import { revokeToken } from '../server/tokens.ts';
import { clientOf, remote } from './client.fixture.ts';
import { Courier } from './courier.ts';
import { scoreParcel } from './parcels.ts';

const song = songOf();

async function setUp() {
  const pathOf = folderOf({ 'moved/a.bms': song.text, 'played/a.bms': '#TITLE Edited since' });
  const service = await testService();
  const { client, line } = clientOf(service);
  const { records } = blankRecords();
  const paths = [pathOf('moved/a.bms')];
  const refusals = [];

  let onStatus;
  const courier = new Courier({
    client,
    records: remote(records),
    library: { pathsOf: async () => paths },
    onStatus: (status) => onStatus(status),
    onRefused: (text) => refusals.push(text),
  });
  onTestFinished(() => courier.stop());

  const round = () =>
    new Promise((resolve) => {
      onStatus = resolve;
      courier.wake();
    });

  function play(id: string, changes = {}, toPlay = {}) {
    const replay = { ...replayOf(song), ...changes };
    replay.setup.chart.path = pathOf('played/a.bms');
    const kept = { ...playOf(id), ...toPlay };
    records.keepPlay(kept, scoreParcel(kept, replay, null));
  }

  const arrived = async () => (await service.read('overview')).scores.length;
  return { service, line, paths, refusals, round, play, arrived };
}

it('keeps scores while offline, and delivers each once though an answer is lost', async () => {
  const { line, round, play, arrived } = await setUp();
  for (const id of 'abc') play(id);
  line.isUp = false;
  expect(inEnglish(await round())).toEqual({
    problem: expect.stringContaining('no route'),
    waiting: 3,
  });

  line.isUp = true;
  line.losesAnswers = (url) => url.endsWith('scores/b');
  expect([await round(), await arrived()]).toMatchObject([{ waiting: 2 }, 2]);

  line.losesAnswers = null;
  expect([await round(), await arrived()]).toEqual([{ problem: null, waiting: 0 }, 3]);
});

it('does not let a refused score hold up the next', async () => {
  const { round, play, refusals, arrived } = await setUp();
  play('a', { log: [] });
  play('b');
  expect([await round(), await arrived()]).toEqual([{ problem: null, waiting: 0 }, 1]);
  expect(inEnglish(refusals)).toEqual([expect.stringContaining('does not give the result')]);
});

it('keeps a score that the server cannot check yet, and delivers the next', async () => {
  const { round, play, arrived } = await setUp();
  play('a', { setup: { ...replayOf(song).setup, engineVersion: 1e6 } });
  play('b');
  expect(await round()).toEqual({ problem: expect.stringContaining('newer'), waiting: 1 });
  expect(await arrived()).toBe(1);
});

it('keeps a score whose chart is away, or whose token is revoked', async () => {
  const { service, paths, round, play } = await setUp();
  paths.pop();
  play('a');
  expect(await round()).toEqual({ problem: null, waiting: 1 });

  await revokeToken(service.db, 'left');
  expect(inEnglish(await round())).toEqual({
    problem: expect.stringContaining('revoked'),
    waiting: 1,
  });
});

it('keeps a score that this cabinet may not send yet, and delivers the next', async () => {
  const { service, round, play, arrived } = await setUp();
  const right = await service.newToken('right');
  await service.ask('PUT', 'players/visitor/card', { name: 'VI', card: CARD, pin: PIN }, right);
  play('a', {}, { profileId: 'visitor' });
  play('b');
  expect([await round(), await arrived()]).toEqual([
    { problem: expect.stringContaining('sign in'), waiting: 1 },
    1,
  ]);

  await service.ask('POST', `cards/${CARD}/sign-in`, { pin: PIN });
  expect([await round(), await arrived()]).toEqual([{ problem: null, waiting: 0 }, 2]);
});
