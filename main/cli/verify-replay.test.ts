import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { folderOf } from '../charts/folder.fixture.ts';
import { newReplayPath, readReplay, writeReplay } from '../storage/replay-file.ts';
import { runVerifyReplay } from './verify-replay.ts';

/** The chart of the replay below, which finds it by the hash of these very bytes. */
const CHART = `#TITLE Pinned
#BPM 240
#RANK 3
#LNMODE 3
#00111:0102
#00252:0101
#00316:01
#004D1:0A
#RANDOM 2
#IF 2
#00513:01
#ENDIF
`;

/**
 * Format and engine version 1, which every later release has to verify. In version 16 by IIDX's
 * rules: PGREAT, GREAT, an HCN with two PGREATs, a missed scratch, a mine, and a PGREAT.
 */
const REPLAY = readFileSync(new URL('../storage/fixtures/replay-v1.json', import.meta.url), 'utf8');
const OUTCOME = { exScore: 9, hash: 'c08a83615c2b3aaa' };

async function verify(replay, chart = CHART) {
  const [log, error] = ['log', 'error'].map((name) => vi.spyOn(console, name).mockReturnValue());
  onTestFinished(() => vi.restoreAllMocks());

  const pathOf = folderOf({
    'play.json': replay,
    'songs/a.bms': '#BPM 1',
    'songs/b/moved.bms': chart,
  });
  const places = { songFolders: [pathOf('songs')], indexedPaths: async () => [] };
  const exitCode = await runVerifyReplay(pathOf('play.json'), places, true);
  return { exitCode, errors: error.mock.calls.flat(), ...JSON.parse(log.mock.lastCall[0]) };
}

describe('replay --verify', () => {
  it.each([
    ['as version 1 wrote it', REPLAY],
    ['with a byte order mark and CRLF', `\uFEFF${REPLAY.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\uFEFF${REPLAY}`, 'utf16le')],
  ])('matches a replay %s, whose chart has moved', async (_, replay) => {
    expect(await verify(replay)).toMatchObject({
      ...OUTCOME,
      matches: true,
      exitCode: 0,
      errors: [],
    });
  });

  it.each([
    ['score', (file) => file.outcome.exScore++],
    ['input', (file) => file.log.splice(0, 2)],
    ['#RANDOM draw', (file) => (file.setup.draws = [1])],
  ])('fails a replay with an altered %s', async (_, alter) => {
    const file = JSON.parse(REPLAY);
    alter(file);
    expect(await verify(JSON.stringify(file))).toMatchObject({
      matches: false,
      exitCode: 1,
      errors: [expect.stringContaining('play.json')],
    });
  });

  it.each([
    ['is empty', '', CHART, /play.json: the file is empty/],
    ['is cut short', REPLAY.slice(0, 700), CHART, /play.json: it is not a whole replay file/],
    ['is a chart', '#BPM 1\n#00111:01', CHART, /play.json: it is not a whole replay file .*\)$/],
    ['is other JSON', '{"era": 1}', CHART, /play.json: it is not a Vblank replay/],
    [
      'has lost its chart',
      REPLAY,
      `${CHART}#00111:03`,
      /play.json: its chart has moved or changed/,
    ],
  ])('names the cause when the file %s', async (_, replay, chart, message) => {
    await expect(verify(replay, chart)).rejects.toThrow(message);
  });
});

it('a replay is written in format version 1, and never over another of the same second', async () => {
  const pathOf = folderOf({ 'play.json': REPLAY });
  const replay = await readReplay(pathOf('play.json'));
  const write = (path = newReplayPath(pathOf('new/replays'), new Date(0))) =>
    writeReplay(path, replay).then(() => path);
  const [first, second] = [await write(), await write()];

  expect(first).not.toBe(second);
  expect(JSON.parse(readFileSync(first, 'utf8'))).toMatchObject(JSON.parse(REPLAY));
});
