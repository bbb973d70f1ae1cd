import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { songOf } from '../../../app/net/scores/submission.fixture.ts';
import { seededRandom } from '../../../app/random.ts';
import { keepTable } from '../difficulty-tables.ts';
import { keepChart, keepScore } from '../scores.ts';
import { testService } from '../service.fixture.ts';
import { describeChart } from '../store/chart-description.ts';
import { RANKINGS_FROM_SCORES } from '../store/sum-up.ts';
import { onEachStore } from '../stores.fixture.ts';

const [song, other] = [songOf(), songOf('Other')];
const RANKING = `charts/${song.sha256}/ranking`;
const DAY_MS = 86_400_000;

const lines = ({ rows }) => rows.map(({ place, name, exScore }) => `${place} ${name} ${exScore}`);

/** Past the verifier, for figures that eight notes cannot give. */
function keepAll(store, scores) {
  return store.write(async (db) => {
    for (const [
      at,
      { song: { sha256, text } = song, name = 'ANN', ...changes },
    ] of scores.entries()) {
      const file = { format: 'bms', bytes: Buffer.from(text) } as const;
      await keepChart(db, sha256, file, describeChart(file));
      await keepScore(
        db,
        { cabinet: 'left', atMs: 0 },
        {
          ...{ id: String(at), player: { id: `id-${name}`, name }, event: null, playedAtMs: 0 },
          ...{ sha256, rules: 'iidx', lamp: 'failed', exScore: 1, maxCombo: 0, missCount: null },
          deflatedReplay: Buffer.alloc(1),
          ...changes,
        },
      );
    }
  });
}

onEachStore((newService) => {
  describe("a chart's ranking", () => {
    it("holds each player's best, and equal scores share a place", async () => {
      const { read, submit } = await newService();
      for (const [at, name] of ['CY', 'BO', 'ANN', 'ANN', 'BO'].entries())
        await submit(song, [4, 6, 2, 6, 1][at], name);
      expect(lines(await read(RANKING))).toEqual(['1 BO 12', '1 ANN 12', '3 CY 8']);
      expect(await read(RANKING, { rules: 'lr2' })).toMatchObject({
        rows: [],
        ruleSets: ['iidx'],
        next: null,
      });
    });

    it('has the best lamp, also of a lower score', async () => {
      const { read, store } = await newService();
      await keepAll(store, [{ exScore: 5 }, { lamp: 'hard' }, { exScore: 6, lamp: 'easy' }]);
      expect((await read(RANKING)).rows).toMatchObject([{ exScore: 6, lamp: 'hard' }]);
    });

    it('goes on through ties that span pages, and finds anyone at the same place', async () => {
      const { store, read } = await newService();
      const random = seededRandom(1);
      const drawn = Array.from({ length: 130 }, () => Math.floor(2 ** (18 * random())));
      const scores = [...drawn, ...Array(150).fill(1024), 0].map((exScore, at) => ({
        name: `P${at}.`,
        exScore,
      }));
      const lesser = scores
        .slice(0, 40)
        .map((score) => ({ ...score, exScore: score.exScore >> 1 }));
      await keepAll(store, [...lesser, ...scores]);

      const pages = [await read(RANKING)];
      while (pages.at(-1).next) pages.push(await read(RANKING, { after: pages.at(-1).next }));
      const placeOf = (exScore) => 1 + scores.filter((each) => each.exScore > exScore).length;
      const due = scores.map((score) => ({ ...score, place: placeOf(score.exScore) }));
      expect(pages.map(({ rows, playerCount }) => [rows.length, playerCount])).toEqual(
        [100, 100, 81].map((count) => [count, 281]),
      );
      expect(pages.flatMap(lines)).toEqual(
        lines({ rows: due.toSorted((a, b) => a.place - b.place) }),
      );

      for (const row of due.filter((_, at) => at % 10 === 0))
        expect((await read(RANKING, { search: row.name.toLowerCase() })).rows).toMatchObject([row]);
      expect(lines(await read(RANKING, { entrant: 'id-P280.' }))).toEqual(['281 P280. 0']);
    });
  });

  describe("an event's ranking", () => {
    it('sums the bests that were played for it', async () => {
      const { read, submit } = await newService();
      const event = '../決勝 & 100%';
      await submit(song, 8, 'ANN');
      for (const hits of [2, 3, 1]) await submit(song, hits, 'ANN', { event });
      await submit(other, 1, 'ANN', { event });
      await submit(other, 5, 'BO', { event });
      expect((await read('event-ranking', { event })).rows).toMatchObject([
        { name: 'BO', exScore: 10, chartCount: 1 },
        { name: 'ANN', exScore: 8, chartCount: 2 },
      ]);
      expect(lines(await read('event-ranking', { event, chart: song.sha256 }))).toEqual([
        '1 ANN 6',
      ]);
      expect((await read('overview')).events).toEqual([event]);
      expect((await read('event-ranking', { event: ' ', chart: song.sha256 })).rows).toEqual([]);
    });

    it('has one row for a name, one spelling, and the rule sets apart', async () => {
      const { store, read } = await newService();
      await keepAll(store, [
        { event: 'Spring Cup', name: 'CY', exScore: 99, rules: 'lr2' },
        { event: 'SPRING  CUP', name: 'ANN', exScore: 6 },
        {
          event: 'ｓｐｒｉｎｇ cup',
          exScore: 6,
          song: other,
          player: { id: 'guest:ANN', name: 'ANN' },
        },
        { event: 'SPRING CUP', name: 'BO', exScore: 10 },
      ]);
      const ranking = await read('event-ranking', { event: 'spring cup' });
      expect(ranking).toMatchObject({
        event: 'Spring Cup',
        rules: 'iidx',
        ruleSets: ['iidx', 'lr2'],
      });
      expect(lines(ranking)).toEqual(['1 ANN 12', '2 BO 10']);
      expect(lines(await read('event-ranking', { event: 'spring cup', rules: 'lr2' }))).toEqual([
        '1 CY 99',
      ]);
      expect((await read('players/id-ANN')).events).toEqual([{ event: 'Spring Cup', place: 1 }]);
    });
  });

  describe('a search', () => {
    it('takes any kana, width, case and order of words, and has the best match first', async () => {
      const { store, read } = await newService();
      const titles = [
        'Riptide',
        'Tide (Night Mix)',
        'Tide\n#SUBTITLE (Day Mix)',
        'Tide',
        '千年ノ理～幻想～',
        '100% [HYPER]\n#PLAYLEVEL 7',
        'a\0b',
      ];
      await keepAll(
        store,
        titles.map((title) => ({ song: songOf(title) })),
      );
      const find = async (search) =>
        (await read('charts', { search })).charts.map(({ title }) => title);

      expect(await find('ＴＩＤＥ')).toEqual(
        ['Tide', 'Tide (Day Mix)', 'Tide (Night Mix)', 'Riptide'].map(
          (title) => `${title} [CHART]`,
        ),
      );
      expect(await find('幻想 千年の理')).toEqual(['千年ノ理～幻想～ [CHART]']);
      expect(await find('us night')).toEqual(['Tide (Night Mix) [CHART]']);
      expect([await find('%'), await find('_')]).toEqual([['100% [HYPER] [7]'], []]);
    });

    it('goes past 50 charts, players and events, and finds nobody who has no score', async () => {
      const { store, ask, read } = await newService();
      await ask('PUT', 'players/secret', { name: 'N' });
      await keepAll(
        store,
        Array.from({ length: 52 }, (_, at) => ({
          song: songOf(`N${at}`),
          name: `N${at}`,
          event: `N${at}`,
        })),
      );
      for (const kind of ['charts', 'players', 'events']) {
        const first = await read(kind, { search: 'n' });
        const second = await read(kind, { search: 'n', after: first.next });
        const found = new Set(
          [...first[kind], ...second[kind]].map((each) => JSON.stringify(each)),
        );
        expect([first[kind].length, found.size, second.next]).toEqual([50, 52, null]);
      }
    });
  });

  describe('a player', () => {
    it('has a history in pages, by time of play', async () => {
      const { store, read } = await newService();
      const times = Array.from({ length: 52 }, (_, at) => (at * 7) % 13);
      await keepAll(
        store,
        times.map((playedAtMs) => ({ playedAtMs, event: 'Cup' })),
      );
      const first = await read('players/id-ANN/scores');
      const second = await read('players/id-ANN/scores', { before: first.next });
      expect([first.scores.length, second.next]).toEqual([50, null]);
      expect([...first.scores, ...second.scores]).toMatchObject(
        times
          .toSorted((a, b) => b - a)
          .map((playedAtMs) => ({ playedAtMs, event: 'Cup', rules: 'iidx' })),
      );
    });

    it('has lamps by level, progress by day and a tally against a rival', async () => {
      const { store, read } = await newService();
      await keepAll(store, [
        { playedAtMs: 3 * DAY_MS + 5, lamp: 'hard', exScore: 9 },
        { playedAtMs: DAY_MS },
        { playedAtMs: DAY_MS + 5, lamp: 'easy', song: other },
        { name: 'BO', exScore: 5 },
        { name: 'BO', exScore: 5, song: other },
        { name: 'BO', exScore: 99, rules: 'lr2' },
      ]);
      const { md5 } = describeChart({ format: 'bms', bytes: Buffer.from(song.text) });
      const levels = new Map([
        ['2', [{ md5, sha256: null }, { sha256: 'unplayed' }]],
        ['10', [{ sha256: other.sha256 }]],
      ]);
      await store.write((db) => keepTable(db, { name: 'Ours', symbol: '★', levels }));

      expect(await read('players/id-ANN')).toMatchObject({
        tables: [
          {
            name: 'Ours',
            levels: [
              { level: '★2', counts: [1, 0, 0, 0, 0, 1, 0, 0] },
              { level: '★10', counts: [0, 0, 0, 1, 0, 0, 0, 0] },
            ],
          },
          { name: null, levels: [{ level: '?', counts: [0, 0, 0, 1, 0, 1, 0, 0] }] },
        ],
        progress: [
          { dayMs: DAY_MS, played: 2, cleared: 1, hardCleared: 0 },
          { dayMs: 3 * DAY_MS, played: 2, cleared: 2, hardCleared: 1 },
        ],
      });
      expect(await read('players/id-ANN/rivals/id-BO')).toMatchObject({
        ...{ wins: 1, draws: 0, losses: 1 },
        charts: [
          { sha256: other.sha256 },
          { own: { exScore: 9, number: 1 }, rival: { exScore: 5 } },
        ],
      });
    });
  });

  it('shows how a score was made', async () => {
    const { read, submit } = await newService();
    await submit(song, 6, 'ANN');
    const { sections, ghost, counts } = (await read('scores/1')).analysis;
    const played = sections.filter(({ exScore, missCount }) => exScore + missCount > 0);
    expect(played).toEqual([
      ...Array(6).fill({ exScore: 2, missCount: 0, medianErrorUs: 0 }),
      ...Array(2).fill({ exScore: 0, missCount: 1, medianErrorUs: null }),
    ]);
    expect([ghost.at(-1), counts.pgreat]).toEqual([12, 6]);
  });
});

it('sums stored scores up as it would have one by one', async () => {
  const { store, db, read } = await testService();
  const random = seededRandom(2);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  await keepAll(
    store,
    Array.from({ length: 300 }, () => ({
      ...{ song: pick([song, other]), name: pick([...'ABCDEFGHIJ']), rules: pick(['iidx', 'lr2']) },
      ...{
        event: pick([null, 'Cup', 'CUP', 'Other']),
        lamp: pick(['failed', 'easy', 'hard']),
        exScore: pick([0, 31, 32, 900, 2000]),
      },
    })),
  );
  const readAll = () =>
    Promise.all([
      read('overview'),
      ...['iidx', 'lr2'].flatMap((rules) => [
        read(RANKING, { rules }),
        read('event-ranking', { rules, event: 'cup' }),
        read('event-ranking', { rules, event: 'cup', chart: song.sha256, search: '' }),
      ]),
    ]);

  const oneByOne = await readAll();
  for (const table of ['events', 'rankings', 'standings', 'tallies'])
    await db.deleteFrom(table).execute();
  for (const statement of RANKINGS_FROM_SCORES.trim().split(';').filter(Boolean))
    await sql.raw(statement).execute(db);
  expect(oneByOne[2].rows).toHaveLength(10);
  expect(await readAll()).toEqual(oneByOne);
});
