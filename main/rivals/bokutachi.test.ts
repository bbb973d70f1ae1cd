import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { replayOf, songOf } from '../../app/net/scores/submission.fixture.ts';
import { eraAt, setupOf } from '../../app/rules/play/play.fixture.ts';
import { formatReplay } from '../../app/rules/play/replay.ts';
import { sendRequest } from '../../native-io/network/send-request.ts';
import { folderOf } from '../charts/folder.fixture.ts';
import { remote } from '../network/client.fixture.ts';
import { blankRecords, CHART, NOON_MS, playOf } from '../records/records.fixture.ts';
import { readSongHere } from '../songs/song-reads.ts';
import { BokutachiBoards } from './bokutachi-boards.ts';
import { exportForBokutachi } from './bokutachi-export.ts';
import { startBokutachi } from './bokutachi.fixture.ts';

describe('an export', () => {
  const SINGLE = songOf('Single', '#00119:0101\n#00251:0101');
  const DOUBLE = songOf('Double', '#00119:0101\n#00129:0101');

  /** Each has a `song`, and changes to its `play`, its `setup` and that one's `options`. */
  async function exportOf(plays) {
    const { records } = blankRecords();
    const stored = plays.flatMap(({ song = SINGLE, isGone, play, setup, options }, at) => {
      const chart = { ...CHART, sha256: song.sha256 };
      records.keepPlay(playOf(`${at}`, { chart, rules: 'lr2', ...play }));
      const replay = replayOf(song);
      const altered = {
        ...replay.setup,
        rules: setupOf(song.chart, { rules: 'lr2' }).rules,
        ...setup,
        options: { ...replay.setup.options, ...options },
      };
      return [
        [`${at}.replay.json`, formatReplay({ ...replay, setup: altered })],
        [`${song.sha256}.bms`, isGone ? '' : song.text],
      ];
    });
    const pathOf = folderOf(Object.fromEntries(stored));
    const ports = {
      records: remote(records),
      library: { pathsOf: async (sha256) => [pathOf(`${sha256}.bms`)] },
      read: readSongHere,
      paths: { replays: pathOf(''), exports: pathOf('exports') },
    };
    const { files } = await exportForBokutachi(ports, 'ann');
    return files.map((file) => JSON.parse(readFileSync(file, 'utf8')));
  }

  it('keeps the score of a gauge that shifted down to assist easy, as a failure', async () => {
    const plays = [{ play: { lamp: 'assist-easy' }, options: { gaugeShift: 'down' } }];
    expect(await exportOf(plays)).toMatchObject([{ scores: [{ score: 100, lamp: 'FAILED' }] }]);
  });

  it('has a file for each game', async () => {
    const double = { lamp: 'ex-hard', atMs: 5, missCount: null };
    const options = { arrangements: ['mirror', 's-random'], gaugeShift: 'down' };
    const score = { matchType: 'bmsChartHash', score: 100 };
    expect(await exportOf([{}, { song: DOUBLE, play: double, options }])).toEqual([
      {
        meta: { game: 'bms-7k', service: 'Vblank' },
        scores: [
          {
            ...score,
            identifier: SINGLE.sha256,
            lamp: 'CLEAR',
            timeAchieved: NOON_MS,
            optional: { maxCombo: 50, bp: 10 },
            scoreMeta: { random: 'NONRAN', gauge: 'NORMAL' },
          },
        ],
      },
      {
        meta: { game: 'bms-14k', service: 'Vblank' },
        scores: [
          {
            ...score,
            identifier: DOUBLE.sha256,
            lamp: 'EX HARD CLEAR',
            timeAchieved: null,
            optional: { maxCombo: 50, bp: null },
            scoreMeta: { random: ['MIRROR', 'S-RANDOM'] },
          },
        ],
      },
    ]);
  });

  it.each([
    ["another's play", { play: { profileId: 'bo' } }],
    ['other rules', { play: { rules: 'iidx' } }],
    ['charge notes', { play: { longNoteMode: 'cn' } }],
    ['another rate', { play: { ratePercent: 90 } }],
    ['an assist', { options: { removesMines: true } }],
    [
      'the assist-easy gauge',
      { setup: { rules: setupOf(SINGLE.chart, { rules: 'lr2', gauge: 'assist-easy' }).rules } },
    ],
    ['auto-scratch', { options: { autoScratch: true } }],
    ['keys set by hand', { options: { arrangements: ['by-hand', 'off'] } }],
    ["an era's timing", { setup: { timing: setupOf(SINGLE.chart, { timing: eraAt(60) }).timing } }],
    ['#RANDOM', { setup: { draws: [1] } }],
    ['five keys', { song: songOf() }],
    ["a chart's own charge notes", { song: songOf('CN', '#LNMODE 2\n#00119:01\n#00251:0101') }],
    ['a chart that is gone', { isGone: true }],
    ['a replay that is gone', { play: { replay: 'gone.json' } }],
  ])('leaves out %s', async (_, play) => expect(await exportOf([play])).toEqual([]));
});

describe("Bokutachi's boards", () => {
  async function standIn() {
    const { url, close, ...tachi } = await startBokutachi();
    onTestFinished(close);
    const state = Object.assign(tachi.state, { nowMs: 0 });
    const boards = new BokutachiBoards(sendRequest, () => state.nowMs);
    const subject = { url, user: 'ann_1', sha256: 'a', keyCount: 7 };
    const read = async (changes = {}, signal = new AbortController().signal) =>
      (await boards.boardsOf({ ...subject, ...changes }, signal)).map(({ rows }) =>
        rows.map(
          ({ place, name, exScore, isOwn }) => `${place} ${name} ${exScore}${isOwn ? '*' : ''}`,
        ),
      );
    return { state, read };
  }

  it('show the leaders and the rivals, from a cache for ten minutes', async () => {
    const { state, read } = await standIn();
    const due = [
      ['1 top 900', '2 second 899', '3 third 898', '4 fourth 897'],
      ['5 rival 896', '6 ann_1 895*'],
    ];
    expect([await read(), await read()]).toEqual([due, due]);
    expect(state.asked).toEqual(Array(3).fill(undefined));

    state.nowMs = 10 * 60_000;
    state.isBusy = true;
    expect([await read(), await read({ sha256: 'a2' })]).toEqual([due, []]);
    expect(state.asked).toHaveLength(4);
  });

  it('ask once about what it does not know, and not at all about five keys or a chart that has been left', async () => {
    const { state, read } = await standIn();
    const unknown = { sha256: 'b' };
    const answers = [
      await read(unknown),
      await read(unknown),
      await read({ keyCount: 5 }),
      await read({}, AbortSignal.abort()),
    ];
    expect([answers, state.asked.length]).toEqual([Array(4).fill([]), 1]);
    expect((await read({ user: 'nobody' })).map((rows) => rows.length)).toEqual([4, 0]);
  });

  it('make 24 requests a minute at most', async () => {
    const { state, read } = await standIn();
    for (let chart = 0; chart < 12; chart++) await read({ sha256: `a${chart}` });
    expect(state.asked).toHaveLength(24);
    state.nowMs = 60_001;
    expect(await read({ sha256: 'a11' })).toHaveLength(2);
  });
});
