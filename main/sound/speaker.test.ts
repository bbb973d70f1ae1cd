import { expect, it, onTestFinished, vi } from 'vitest';
import { DEFAULT_OUTPUT, DEFAULT_VOLUMES } from '../../app/devices/sound/output.ts';
import { SongClock } from '../../native-io/audio/song-clock.ts';
import { bankOf } from '../../native-io/audio/sounds.fixture.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';
import { Speaker } from './speaker.ts';

/** Tells what it was given, as a status, and dies at the first cue. */
const FRAGILE_THREAD = `import { parentPort, workerData } from 'node:worker_threads';
  parentPort.on('message', (command) => {
    if (command === 'close') process.exit();
    if (command.type === 'cue') throw new Error('broken');
    if (command.type !== 'start-song') return;
    const status = { volumes: workerData.volumes, clock: command.song.clock };
    parentPort.postMessage({ type: 'status', status });
  });`;

it('gives the song and the settings to the thread that replaces a dead one', async () => {
  const onStatus = vi.fn();
  const speaker = new Speaker({
    threadUrl: new URL(`data:text/javascript,${encodeURIComponent(FRAGILE_THREAD)}`),
    output: DEFAULT_OUTPUT,
    tunings: [],
    volumes: DEFAULT_VOLUMES,
    onStatus,
  });
  onTestFinished(() => speaker.close());

  const beforeUs = monotonicClock();
  const { clock } = speaker.startSong({ bank: bankOf(), background: [], leadInUs: 2e6 });
  const originUs = new SongClock(clock).originUs();
  expect(originUs - 2e6).toBeGreaterThanOrEqual(beforeUs);
  expect(originUs - 2e6).toBeLessThanOrEqual(monotonicClock());

  speaker.setVolumes({ ...DEFAULT_VOLUMES, master: 40 });
  speaker.cue('move');
  expect(await speaker.listOutputs()).toEqual([]);

  await expect
    .poll(() => onStatus.mock.lastCall?.[0].volumes?.master, { timeout: 30_000 })
    .toBe(40);
  expect(onStatus).toHaveBeenCalledWith({
    state: 'silent',
    reason: 'The audio thread stopped: broken',
  });
  expect(new SongClock(onStatus.mock.lastCall![0].clock).originUs()).toBe(originUs);
});
