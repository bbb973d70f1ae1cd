// Files as released versions wrote them. Every later release must read them, so they never change.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { chartAsPlayed } from '../../app/rules/play/chart-as-played.ts';
import { simulate } from '../../app/rules/play/result.ts';
import { monitorCheckPlan } from '../../app/rules/timing/monitor-check.ts';
import { settingsOf } from '../../app/rules/timing/timing.fixture.ts';
import { openReplay } from '../songs/open-replay.ts';
import { readSongHere } from '../songs/song-reads.ts';
import { readProfile } from './profile-files.ts';
import { readSavedReading } from './reading-file.ts';

const FOLDER = join(import.meta.dirname, 'fixtures');

it('reads a monitor check of version 1, which still holds for its era', async () => {
  expect(await readSavedReading(join(FOLDER, 'monitor-check-v1.json'))).toEqual({
    conditions: monitorCheckPlan(settingsOf(20)).conditions,
    frames: 1200,
    totalUs: 20_050_083,
    meanFrameUs: 16_708.4025,
    lateFrames: 1,
    unevenFrames: 0,
  });
});

it('reads an exported mapping of version 1', async () => {
  const { name, layout } = await readProfile(FOLDER, 'mapping-file-v1.json');
  expect([name, Object.keys(layout.buttons).length, layout.lamps.neon.length]).toEqual([
    'My pad',
    11,
    6,
  ]);
  expect(layout.turntables).toEqual({
    'p1.turntable': [{ kind: 'absolute', control: 'axis:x', thresholdSteps: 2, isInverted: false }],
  });
});

it.each([
  ['modern', 'RANDOM', { hash: '707c966467a7336b', counts: { pgreat: 4, great: 4, good: 3 } }],
  ['era', 'MIRROR', { hash: 'ad0e63734f4599d7', counts: { pgreat: 4, great: 4, good: 2 } }],
])(
  'judges a replay of version 1, in %s timing and with %s, as it was played',
  async (kind, _, result) => {
    const { replay, loaded } = await openReplay(
      join(FOLDER, `replay-${kind}-v1.json`),
      {
        songFolders: [FOLDER],
        indexedPaths: async () => [],
      },
      readSongHere,
    );
    const { setup, log, endUs } = replay;

    expect(setup.timing.kind).toBe(kind);
    expect(simulate(chartAsPlayed(loaded.chart, setup), setup, log, endUs)).toMatchObject(result);
  },
);
