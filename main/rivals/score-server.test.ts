import { expect, it } from 'vitest';
import { SERVER_LEADER } from '../../app/model/players/options.ts';
import { songOf } from '../../app/net/scores/submission.fixture.ts';
import { inEnglish } from '../../app/ui-text.fixture.ts';
import { english } from '../../app/ui-text.ts';
import { clientOf, remote } from '../network/client.fixture.ts';
import { blankRecords, KIND, playOf } from '../records/records.fixture.ts';
import { testService } from '../server/service.fixture.ts';
import { eventBoardsOf } from './event-boards.ts';
import { fetchRivalPace } from './rival-pace.ts';

const song = songOf();
const chart = { sha256: song.sha256, md5: '', title: '' };

async function setUp() {
  const service = await testService();
  const { client, line } = clientOf(service);
  const { records } = blankRecords();
  return { service, line, records, ports: { client, records: remote(records) } };
}

it("shows a guest's place here, and among all cabinets once the server has their score", async () => {
  const { service, line, records, ports } = await setUp();
  const read = async (event = 'Cup') =>
    (await eventBoardsOf(ports, { event, rules: 'iidx', sha256: song.sha256, names: ['ME'] })).map(
      ({ title, rows }) =>
        `${english(title)}: ${rows.map(({ place, name, isOwn }) => `${place} ${name}${isOwn ? '*' : ''}`).join(', ')}`,
    );
  const guest = { board: 'event', profileId: null } as const;
  records.keepPlay(playOf('1', { ...guest, name: 'ME', chart, exScore: 2 }));
  records.keepPlay(playOf('2', { ...guest, name: 'BO' }));
  for (let count = 0; count < 100; count++)
    await service.submit(song, 8, `P${count}`, { event: 'Cup' });

  const here = ['Chart, this cabinet: 1 ME*', 'Event, this cabinet: 1 BO, 2 ME*'];
  expect(inEnglish(await read())).toEqual(here);
  await service.submit(song, 1, 'ME', { event: 'Cup' });
  expect(await read()).toEqual(
    ['Chart', 'Event'].map((title) => `${title}, all cabinets: 1 P0, 1 P1, 1 P2, 101 ME*`),
  );
  expect(await read(null)).toEqual(here);
  line.isUp = false;
  expect(await read()).toEqual(here);
});

it("gives the pacemaker the course of a rival's best on the server, and then of a better one", async () => {
  const { service, records, ports } = await setUp();
  const fetch = async (rivalId = 'id-BO') => {
    await fetchRivalPace(ports, { rivalId, sha256: song.sha256, rules: 'iidx' });
    const ghost = records.bestOf(rivalId, chart, KIND)?.ghost;
    return ghost && [0, 25, 50, 100].map((step) => ghost[step]);
  };
  await service.submit(song, 8, 'ANN');
  expect(await fetch()).toBeUndefined();
  await service.submit(song, 4, 'BO');
  expect(await fetch()).toEqual([0, 4, 8, 8]);
  await service.submit(song, 6, 'BO');
  expect(await fetch()).toEqual([0, 4, 8, 12]);
  expect(await fetch(SERVER_LEADER)).toEqual([0, 4, 8, 16]);
});
