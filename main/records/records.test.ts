import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { CLEAR_LAMPS } from '../../app/rules/play/best.ts';
import { folderOf } from '../charts/folder.fixture.ts';
import {
  blankRecords,
  CHART,
  chartOf,
  coinOf,
  HOUR_MS,
  KIND,
  NOON_MS,
  playOf,
} from './records.fixture.ts';

const IDLE = { coins: 0, serviceCredits: 0, credits: 0, plays: 0 };

afterEach(() => vi.unstubAllEnvs());

const courseOf = (profileId, lamp, exScore, missCount) => ({
  ...KIND,
  profileId,
  hash: 'course',
  terms: '',
  order: 'plain',
  lamp,
  exScore,
  missCount,
});

describe('bests', () => {
  it('are the best of each figure, however often a play is repeated', () => {
    const figures = fc.record({
      lamp: fc.constantFrom(...CLEAR_LAMPS),
      exScore: fc.nat(5),
      maxCombo: fc.nat(5),
      missCount: fc.option(fc.nat(5), { freq: 2 }),
    });
    const property = fc.property(fc.array(figures, { minLength: 1, maxLength: 5 }), (all) => {
      const { records } = blankRecords();
      const plays = all.map((changes, at) => playOf(`${at}`, { ...changes, ghost: [at] }));
      for (const play of [...plays, ...plays]) records.keepPlay(play);

      const exScore = Math.max(...all.map((play) => play.exScore));
      const missCounts = all.flatMap((play) => play.missCount ?? []);
      expect(records.bestOf('ann', CHART, KIND)).toEqual({
        lamp: CLEAR_LAMPS.findLast((lamp) => all.some((play) => play.lamp === lamp)),
        exScore,
        maxCombo: Math.max(...all.map((play) => play.maxCombo)),
        missCount: missCounts.length === 0 ? null : Math.min(...missCounts),
        playCount: all.length,
        ghost: [all.findIndex((play) => play.exScore === exScore)],
      });
      expect(records.books(NOON_MS).total.plays).toBe(all.length);
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  it('are not set by a guest, or by another profile', () => {
    const { db, records } = blankRecords();
    records.keepPlay(playOf('1', { profileId: null }));
    records.keepPlay(playOf('2', { profileId: 'bob' }));

    expect(records.bestOf('ann', CHART, KIND)).toBeNull();
    expect(db.prepare('SELECT profile_id FROM bests').all()).toEqual([{ profile_id: 'bob' }]);
  });

  it('are apart for each rule set and long note mode', () => {
    const { records } = blankRecords();
    const kinds = [KIND, { ...KIND, rules: 'lr2' }, { ...KIND, longNoteMode: 'cn' }];
    kinds.forEach((kind, exScore) => records.keepPlay(playOf(`${exScore}`, { ...kind, exScore })));
    expect(kinds.map((kind) => records.bestOf('ann', CHART, kind).exScore)).toEqual([0, 1, 2]);
  });

  it('take nothing from another rate, and only the lamp from an assisted play', () => {
    const { records } = blankRecords();
    records.keepPlay(playOf('fast', { ratePercent: 150 }));
    expect(records.bestOf('ann', CHART, KIND)).toBeNull();
    records.keepPlay(playOf('helped', { isAssisted: true, lamp: 'assist-easy' }));
    expect(records.bestOf('ann', CHART, KIND)).toMatchObject({
      lamp: 'assist-easy',
      exScore: 0,
      missCount: null,
      playCount: 1,
    });
  });

  it('show their progress by period and by table level', () => {
    const { db, records } = blankRecords();
    db.exec(`INSERT INTO difficulty_tables VALUES (1, 's', 'T', '★', '["1","2"]', '[]');
      INSERT INTO table_charts VALUES (1, '2', 0, '${CHART.md5}', NULL, '', '')`);
    const tallies = { chords: [2, 1, -300, 500] };
    records.keepPlay(playOf('old', { atMs: NOON_MS - 72 * 3_600_000, lamp: 'failed', tallies }));
    records.keepPlay(playOf('new', { lamp: 'easy', exScore: 300, tallies }));
    records.keepPlay(playOf('other', { chart: chartOf('b') }));
    records.keepPlay(playOf('elsewhere', { rules: 'lr2', lamp: 'hard' }));

    const { levels, ...rest } = records.progress('ann', 'iidx', NOON_MS);
    expect(rest).toEqual({ dayCount: 12, tallies: { chords: [4, 2, -600, 1000] } });
    expect(levels.map(({ title }) => title)).toEqual(['All charts', '★2']);
    expect(
      levels[1].periods
        .slice(-4)
        .map(({ lampCounts, scoreShare }) => [lampCounts.indexOf(1), scoreShare]),
    ).toEqual([
      [1, 0.25],
      [1, null],
      [1, null],
      [3, 0.75],
    ]);
  });

  it('of a course keep a pass and the higher score', () => {
    const { db, records } = blankRecords();
    records.keepCourse(courseOf('ann', 'hard', 500, 9));
    records.keepCourse(courseOf('ann', 'failed', 700, 30));
    records.keepCourse(courseOf('ann', 'failed', 100, 5));

    const rows = db.prepare('SELECT lamp, ex_score, miss_count FROM course_bests').all();
    expect(rows).toEqual([{ lamp: 5, ex_score: 700, miss_count: 5 }]);
  });
});

describe('profiles', () => {
  it('keep their order when they change', () => {
    const { records } = blankRecords();
    records.saveProfile({ id: 'z', name: 'ZED', options: {} });
    records.saveProfile({ id: 'a', name: 'ANN', options: null });
    records.saveProfile({ id: 'z', name: 'ゼッド', options: { lift: 3 } });

    expect(records.profiles()).toEqual([
      { id: 'z', name: 'ゼッド', options: { lift: 3 } },
      { id: 'a', name: 'ANN', options: null },
    ]);
  });

  it('list their own plays of a chart, newest first', () => {
    const { records } = blankRecords();
    for (const at of [2, 3, 1]) records.keepPlay(playOf(`${at}`, { atMs: at, exScore: at }));
    records.keepPlay(playOf('other chart', { chart: chartOf('b') }));
    records.keepPlay(playOf('other player', { profileId: 'bob' }));

    expect(records.pastPlays('ann', CHART.sha256, 2)).toMatchObject([
      { atMs: 3, lamp: 'normal', exScore: 3, replay: '3.replay.json' },
      { atMs: 2, lamp: 'normal', exScore: 2, replay: '2.replay.json' },
    ]);
  });

  it('take their bests and favourites with them, and leave their plays in the books', () => {
    const { db, records } = blankRecords();
    for (const id of ['ann', 'bob']) {
      records.saveProfile({ id, name: id, options: {} });
      records.keepPlay(playOf(id, { profileId: id }));
      records.keepCourse(courseOf(id, 'normal', 1, 0));
      records.setFavourite(id, ['a', 'b', 'b'], true);
      records.setFavourite(id, ['a'], false);
    }
    records.deleteProfile('ann');

    for (const table of ['bests', 'course_bests', 'favourites']) {
      expect(db.prepare(`SELECT profile_id FROM ${table}`).all()).toEqual([{ profile_id: 'bob' }]);
    }
    expect(records.profiles()).toMatchObject([{ id: 'bob' }]);
    expect(records.pastPlays('ann', CHART.sha256, 9)).toEqual([]);
    expect(records.books(NOON_MS).total.plays).toBe(2);
  });
});

describe('the books', () => {
  it('count coins apart from service credits, and each entry once', () => {
    const { records } = blankRecords();
    const entries = [
      ...['1', '2', '3'].map((id) => coinOf(id)),
      { id: '4', atMs: NOON_MS, kind: 'service', coins: 0, serviceCredits: 1 },
      { id: '5', atMs: NOON_MS, kind: 'credit', coins: -2, serviceCredits: 0 },
      { id: '6', atMs: NOON_MS, kind: 'credit', coins: 0, serviceCredits: 0 },
    ] as const;
    for (const entry of [...entries, ...entries]) records.book(entry);

    expect(records.purse()).toEqual({ coins: 1, serviceCredits: 1 });
    expect(records.books(NOON_MS).total).toEqual({
      coins: 3,
      serviceCredits: 1,
      credits: 2,
      plays: 0,
    });
  });

  it('go by the local clock at each entry, through a change to summer time', () => {
    const { records } = blankRecords();
    vi.stubEnv('TZ', 'Asia/Tokyo');
    records.book(coinOf('in Tokyo', Date.parse('2026-03-27T16:00Z')));
    vi.stubEnv('TZ', 'Europe/Berlin');
    records.book(coinOf('winter', Date.parse('2026-03-28T22:30Z')));
    records.book(coinOf('summer', Date.parse('2026-03-29T22:10Z')));
    records.book(coinOf('long ago', Date.parse('2025-01-01T22:30Z')));

    const { byDay, byHour } = records.books(Date.parse('2026-03-29T22:20Z'));
    expect(byDay).toHaveLength(28);
    expect(byDay[0].date).toBe('2026-03-03');
    expect(byDay.slice(-3)).toEqual([
      { ...IDLE, date: '2026-03-28', coins: 2 },
      { ...IDLE, date: '2026-03-29' },
      { ...IDLE, date: '2026-03-30', coins: 1 },
    ]);
    expect(byHour.map(({ coins }) => coins)).toEqual([1, 1, ...Array(21).fill(0), 2]);
  });

  it('list the ten most played songs, with their charts together', () => {
    const { records } = blankRecords();
    for (const digit of '0123456789') records.keepPlay(playOf(digit, { chart: chartOf(digit) }));
    for (const digit of 'ab') records.keepPlay(playOf(digit, { chart: chartOf(digit, 'Twin') }));

    const { bySong } = records.books(NOON_MS);
    expect(bySong).toHaveLength(10);
    expect(bySong.slice(0, 2)).toEqual([
      { title: 'Twin', plays: 2 },
      { title: 'Song 0', plays: 1 },
    ]);
  });
});

describe('a ranking', () => {
  it("adds up each name's best on each chart, and lets equal totals share a place", () => {
    const { records } = blankRecords();
    const plays = [
      { exScore: 100 },
      { exScore: 60 },
      { exScore: 50, chart: chartOf('b') },
      { exScore: 150, name: 'BOB' },
      { exScore: 10, name: 'CY' },
      { exScore: 999, name: null },
      { exScore: 999, board: 'event' },
      { exScore: 999, board: null },
    ] as const;
    plays.forEach((changes, at) => records.keepPlay(playOf(`${at}`, changes)));

    expect(records.ranking({ ...KIND, board: 'house' }, 9)).toEqual([
      { place: 1, name: 'ANN', exScore: 150, chartCount: 2 },
      { place: 1, name: 'BOB', exScore: 150, chartCount: 1 },
      { place: 3, name: 'CY', exScore: 10, chartCount: 1 },
    ]);
    expect(records.ranking({ ...KIND, board: 'house' }, 1)).toHaveLength(1);
  });

  it('counts one rule set at an event, and the best of any on other days', () => {
    const { records } = blankRecords();
    for (const board of ['event', 'house'] as const) {
      records.keepPlay(playOf(`${board} 1`, { board, exScore: 5 }));
      records.keepPlay(playOf(`${board} 2`, { board, exScore: 7, rules: 'lr2' }));
      records.keepPlay(playOf(`${board} 3`, { board, profileId: null, chart: chartOf('b') }));
    }
    const totalOn = (board, rules) =>
      records.ranking({ board, rules }, 9).map(({ exScore }) => exScore);
    expect([totalOn('event', 'iidx'), totalOn('event', 'lr2'), totalOn('house', 'iidx')]).toEqual([
      [105],
      [7],
      [107],
    ]);
  });

  it('takes a play once it is signed, and moves it when it is signed again', () => {
    const { records } = blankRecords();
    const totals = () =>
      records.ranking({ ...KIND, board: 'house' }, 9).map(({ name, exScore }) => [name, exScore]);
    records.keepPlay(playOf('own', { exScore: 5 }));
    records.keepPlay(playOf('guest', { name: null }));

    records.signPlays(['guest', 'unknown'], 'ANN');
    expect(totals()).toEqual([['ANN', 100]]);
    records.signPlays(['guest'], 'BOB');
    expect(totals()).toEqual([
      ['BOB', 100],
      ['ANN', 5],
    ]);
  });

  it('forgets the plays up to a reset, and nothing else does', () => {
    const { records } = blankRecords();
    records.keepPlay(playOf('before', { board: 'event' }));
    records.keepPlay(playOf('unsigned', { board: 'event', name: null }));
    records.keepPlay(playOf('after', { board: 'event', atMs: NOON_MS + 1, exScore: 7 }));
    records.keepPlay(playOf('house'));
    records.resetRanking('event', NOON_MS);
    records.signPlays(['unsigned'], 'BOB');

    expect(records.ranking({ ...KIND, board: 'event' }, 9)).toMatchObject([
      { name: 'ANN', exScore: 7 },
    ]);
    expect(records.ranking({ ...KIND, board: 'house' }, 9)).toMatchObject([{ exScore: 100 }]);
    expect(records.pastPlays('ann', CHART.sha256, 9)).toHaveLength(4);
  });
});

describe('a CSV file', () => {
  const csvOf = (...lines) => `\uFEFF${lines.join('\r\n')}\r\n`;

  it('of the books has a row for each hour and each song', async () => {
    const { records } = blankRecords();
    records.book(coinOf('1', NOON_MS - 24 * HOUR_MS));
    records.keepPlay(playOf('2', { chart: chartOf('a', '=1+1') }));
    records.keepPlay(playOf('3', { chart: chartOf('b', '冥, "x"\ny') }));

    const path = await records.exportBooks(folderOf({})('new'), NOON_MS);
    expect(basename(path)).toBe('books-2026-03-30-120000.csv');
    expect(readFileSync(path, 'utf8')).toBe(
      csvOf(
        'by,date,hour,song,coins,service_credits,credits,plays',
        'hour,2026-03-29,12,,1,0,0,0',
        'hour,2026-03-30,12,,0,0,0,2',
        "song,,,'=1+1,,,,1",
        'song,,,"冥, ""x""\ny",,,,1',
      ),
    );
  });

  it("of a ranking has a row for each name's best on each chart", async () => {
    const { records } = blankRecords();
    records.keepPlay(playOf('1', { name: '@ME' }));
    records.keepPlay(playOf('2', { name: '@ME', chart: chartOf('b'), exScore: 20 }));
    records.keepPlay(playOf('3', { exScore: 30 }));

    const path = await records.exportRanking(
      { ...KIND, board: 'house' },
      folderOf({})(''),
      NOON_MS,
    );
    expect(readFileSync(path, 'utf8')).toBe(
      csvOf(
        'place,name,total_ex_score,charts,song,ex_score,sha256',
        `1,'@ME,120,2,Song a,100,${'a'.repeat(64)}`,
        `1,'@ME,120,2,Song b,20,${'b'.repeat(64)}`,
        `2,ANN,30,1,Song a,30,${'a'.repeat(64)}`,
      ),
    );
  });
});

it('the coin box counts from its last emptying, whatever the clock does, and the books keep all', () => {
  const { records } = blankRecords();
  for (const id of ['a', 'b', 'c']) records.book(coinOf(id));
  for (const id of ['box', 'again']) records.book({ ...coinOf(id), kind: 'emptied', coins: 0 });
  records.book({ ...coinOf('purse'), kind: 'cleared', coins: -3 });
  records.book(coinOf('d', NOON_MS - HOUR_MS));

  expect(records.purse().coins).toBe(1);
  expect(records.books(NOON_MS)).toMatchObject({
    total: { coins: 4 },
    coinBox: { coins: 1, emptiedOn: '2026-03-30' },
  });
});

it('one name can leave a ranking, and enter it again', () => {
  const { records } = blankRecords();
  const names = () =>
    records
      .ranking({ board: 'house', rules: 'iidx' }, -1)
      .map(({ name, exScore }) => name + exScore);
  for (const name of ['ANN', 'RUDE']) records.keepPlay(playOf(name, { name, profileId: null }));
  records.resetRanking('house', NOON_MS, 'RUDE');
  expect(names()).toEqual(['ANN100']);
  records.keepPlay(
    playOf('later', { name: 'RUDE', profileId: null, exScore: 5, atMs: NOON_MS + 1 }),
  );
  expect(names()).toEqual(['ANN100', 'RUDE5']);
});
