import { setImmediate } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { litButtonsOf } from '../../app/devices/hid/descriptors.fixture.ts';
import { IDLE_PLAN } from '../../app/devices/lamps/light-show.ts';
import { chartOf, eraAt, setupOf } from '../../app/rules/play/play.fixture.ts';
import { KeysoundQueue, PLAY } from '../audio/keysound-queue.ts';
import { SongClock } from '../audio/song-clock.ts';
import { FakeHid } from './hid/fake-hid.fixture.ts';
import { hidBus } from './hid/hid-bus.ts';
import { IoLoop } from './io-loop.ts';

/** A loop whose clock reads song time. */
function startLoop() {
  const keysounds = new KeysoundQueue();
  const reports = [];
  let nowUs = 0;
  const clock = () => nowUs;
  const hid = new FakeHid(clock);
  const orders = { mappings: {}, attention: null, lights: IDLE_PLAN };
  const setup = { profiles: [], isOnlyListening: false, orders };
  const loop = new IoLoop(setup, [hidBus(hid)], clock, (report) => reports.push(report));

  return {
    hid,
    loop,
    keysounds,
    reported: (kind) => reports.filter((report) => report.kind === kind),
    lastKinds: () => reports.slice(-2).map(({ kind }) => kind),
    key: (code, isDown) => loop.command({ kind: 'key', change: { code, isDown, timeUs: nowUs } }),
    tickAt(ms) {
      nowUs = ms * 1000;
      loop.tick();
    },
    startPlay(conditions, sides = [null]) {
      const chart = chartOf('#00111:01');
      const offsets = { audioUs: 0, pictureUs: 0, judgeUs: 0, inputUsByDevice: {} };
      const times = { startUs: 0, speed: 1, songEndUs: 5e6, emulatedHz: null, offsets };
      const order = { chart, setup: setupOf(chart, conditions), isReplay: false, ...times };
      const shared = { clock: new SongClock().buffer, keysounds: keysounds.buffer };
      const seats = sides.map((controls) => ({ order: { ...order, controls }, script: null }));
      loop.command({ kind: 'start-play', seats, ...shared });
    },
  };
}

const entriesOf = (rig) => rig.reported('log').flatMap(({ update }) => update.entries);

describe('IoLoop', () => {
  it('gives each of two players a log and voices of their own', () => {
    const rig = startLoop();
    rig.startPlay({}, [0, 1]);
    rig.tickAt(1000);
    rig.key('KeyM', true);

    const sounded = [];
    rig.keysounds.drain({ receive: (...command) => sounded.push(command) });
    expect(sounded).toEqual([[PLAY, 1, 0, 1e6]]);
    expect(rig.reported('log').filter(({ update }) => update.entries.length > 0)).toMatchObject([
      { seat: 1, update: { entries: [{ timeUs: 1e6, lane: 0, value: 1 }] } },
    ]);
  });

  it('sounds, logs and reports a key at once', () => {
    const rig = startLoop();
    rig.startPlay();
    rig.tickAt(1000);
    rig.key('KeyZ', true);

    const sounded = [];
    rig.keysounds.drain({ receive: (...command) => sounded.push(command) });
    expect(sounded).toEqual([[PLAY, 0, 0, 1e6]]);
    expect(entriesOf(rig)).toEqual([{ timeUs: 1e6, lane: 0, value: 1 }]);
    expect(rig.reported('input')).toMatchObject([{ change: { input: 'p1.key1' } }]);
  });

  it("logs an era's input with its frame, and releases it when the window loses the keys", () => {
    const rig = startLoop();
    rig.startPlay({ timing: eraAt(50) });
    rig.key('KeyZ', true);
    rig.loop.command({ kind: 'frame', step: 1 });
    rig.loop.command({ kind: 'release-keys' });
    rig.loop.command({ kind: 'frame', step: 2 });

    expect(entriesOf(rig)).toEqual([
      { timeUs: 20_000, lane: 0, value: 1 },
      { timeUs: 40_000, lane: 0, value: 0 },
    ]);
  });

  it.each([
    [500, true, 0],
    [500, false, 1],
    [2000, true, 1],
  ])('at %i ms, told to end (only if decided: %s), ends %i times', (ms, onlyIfDecided, count) => {
    const rig = startLoop();
    rig.startPlay();
    rig.tickAt(ms);
    rig.loop.command({ kind: 'end-play', onlyIfDecided });
    rig.loop.command({ kind: 'end-play', onlyIfDecided });
    expect(rig.reported('play-ended')).toHaveLength(count);
  });

  it('publishes the last watermark before it reports the end', () => {
    const rig = startLoop();
    rig.startPlay();
    rig.tickAt(4999);
    rig.tickAt(5000);

    expect(rig.lastKinds()).toEqual(['log', 'play-ended']);
    expect(rig.reported('log').at(-1).update.watermarkUs).toBe(4_960_000);
  });

  it('lights pressed keys, except while lamps are set by hand', async () => {
    const rig = startLoop();
    const board = rig.hid.plug();
    let nowMs = 0;
    const litAfter = async (act) => {
      act();
      await setImmediate();
      rig.tickAt((nowMs += 100));
      await setImmediate();
      return litButtonsOf(board.writes.at(-1));
    };

    expect(await litAfter(() => rig.key('KeyZ', true))).toEqual([1]);
    const setLamps = (byHand) => () =>
      rig.loop.command({ kind: 'orders', changes: { lights: { ...IDLE_PLAN, byHand } } });
    expect(await litAfter(setLamps(['p1.key3']))).toEqual([3]);
    expect(await litAfter(setLamps(null))).toEqual([1]);
  });
});

it("keeps a PIN's keys dark, the last one too, which is still down as its screen goes", async () => {
  const rig = startLoop();
  const board = rig.hid.plug();
  const hide = (hidesPresses) =>
    rig.loop.command({ kind: 'orders', changes: { lights: { ...IDLE_PLAN, hidesPresses } } });
  const litAt = async (ms) => {
    rig.tickAt(ms);
    await setImmediate();
    return litButtonsOf(board.writes.at(-1));
  };
  await litAt(0);

  hide(true);
  rig.key('KeyZ', true);
  expect(await litAt(500)).toEqual([]);
  hide(false);
  rig.key('KeyS', true);
  expect(await litAt(1000)).toEqual([2]);
});
