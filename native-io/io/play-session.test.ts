import { describe, expect, it } from 'vitest';
import { autoplayInput } from '../../app/rules/play/autoplay.ts';
import { chartOf, eraAt, hold, logOf, setupOf, tap } from '../../app/rules/play/play.fixture.ts';
import { Script } from '../../app/rules/play/stepping.ts';
import { MODERN_TIMING } from '../../app/rules/timing/play-timing.ts';
import { PlaySession } from './play-session.ts';

const ORIGIN_US = 500_000_000;
const SONG_END_MS = 10_000;
const TWO_NOTES = '#00111:01\n#00211:02';

/** A session on a clock that the test moves. Times are ms from the song's start, with no offsets. */
function start({
  source = TWO_NOTES,
  script = null,
  offsets,
  emulatedHz = null,
  ...conditions
} = {}) {
  const chart = chartOf(source);
  const order = {
    chart,
    setup: setupOf(chart, conditions),
    isReplay: false,
    controls: null,
    speed: 1,
    startUs: -2_000_000,
    songEndUs: SONG_END_MS * 1000,
    emulatedHz,
    offsets: { audioUs: 0, pictureUs: 0, judgeUs: 0, inputUsByDevice: {}, ...offsets },
  };

  let nowMs = 0;
  const sounds = [];
  const record = (command) => (_, sound, timeUs) =>
    sounds.push(`${command} ${chart.sounds[sound].file} ${timeUs / 1000}`);
  const session = new PlaySession(order, script, {
    clock: () => ORIGIN_US + nowMs * 1000,
    songClock: { originUs: () => ORIGIN_US },
    keysounds: { play: record('play'), stop: record('stop') },
  });

  return {
    session,
    sounds,
    runTo(ms) {
      while (nowMs < ms && !session.isOver) {
        nowMs++;
        session.tick();
      }
      return nowMs;
    },
    set(input, value, { stampMs = nowMs, source = 'pad' } = {}) {
      session.input({ input, value, source, timeUs: ORIGIN_US + stampMs * 1000 });
    },
    log: () => session.publish().entries.map((e) => [e.timeUs / 1000, e.lane, e.value]),
  };
}

it.each([
  ['modern timing', MODERN_TIMING, null, 920],
  ['an era, by whole frames', eraAt(50), 50, 940],
])(
  'a judge offset moves the log in %s, and not the keysound',
  (_, timing, emulatedHz, loggedMs) => {
    const { runTo, set, log, sounds } = start({ timing, emulatedHz, offsets: { judgeUs: 80_000 } });
    runTo(1000);
    set('p1.key1', 1);
    runTo(1020);

    expect(log()).toEqual([[loggedMs, 0, 1]]);
    expect(sounds).toEqual([`play a ${loggedMs + 80}`]);
  },
);

describe('the log in modern timing', () => {
  it('has each press at its own stamp, and is published once', () => {
    const { session, runTo, set, log } = start();
    runTo(1010);
    set('p1.key1', 1, { stampMs: 1000.25 });
    set('p1.start', 1);

    expect(session.hasUnpublishedInput).toBe(true);
    expect(log()).toEqual([[1000.25, 0, 1]]);
    expect(session.publish()).toEqual({ entries: [], watermarkUs: 970_000, originUs: ORIGIN_US });
  });

  it('moves a late stamp up to the watermark, or to the entry before it', () => {
    const { runTo, set, log } = start();
    runTo(1000);
    set('p1.key1', 1, { stampMs: 900 });
    set('p1.key2', 1, { stampMs: 995 });
    set('p1.key3', 1, { stampMs: 990 });

    expect(log().map(([ms]) => ms)).toEqual([960, 995, 995]);
  });

  it('takes off the audio offset and that of the device, and waits for the slowest device', () => {
    const offsets = { audioUs: 30_000, pictureUs: 99_000, inputUsByDevice: { slow: 100_000 } };
    const { runTo, set, log } = start({ offsets });
    runTo(1130);
    set('p1.key1', 1, { source: 'slow' });
    set('p1.key2', 1, { source: 'pad' });

    expect(log().map(([ms]) => ms)).toEqual([1000, 1100]);
  });

  it('takes either side in single play, as one key', () => {
    const { set, log } = start();
    set('p2.turntable', -1);
    set('p2.key1', 1);
    set('p1.key1', 1);
    set('p2.key1', 0);
    expect(log()).toEqual([
      [0, 7, -1],
      [0, 0, 1],
    ]);

    set('p1.key1', 0);
    expect(log()).toEqual([[0, 0, 0]]);
  });

  it('keeps the sides apart in double play', () => {
    const { set, log } = start({ source: '#00111:01\n#00121:01' });
    set('p1.key1', 1);
    set('p2.key1', 1);
    expect(log().map(([, lane]) => lane)).toEqual([0, 8]);
  });
});

describe('keysounds', () => {
  it('start with the press, waiting for neither tick nor offset', () => {
    const { runTo, set, sounds } = start({ offsets: { audioUs: 30_000 } });
    runTo(2010);
    set('p1.key1', 1, { stampMs: 2005 });
    expect(sounds).toEqual(['play b 2010']);
  });

  it("stop when LR2's long note is dropped", () => {
    const { runTo, set, sounds } = start({ source: '#00151:01\n#00251:01', rules: 'lr2' });
    runTo(1000);
    set('p1.key1', 1);
    runTo(1300);
    set('p1.key1', 0);
    expect(sounds).toEqual(['play a 1000', 'stop a 1300']);
  });

  it('of autoplay are handed over early, for their exact times, and hands change nothing', () => {
    const script = new Script(autoplayInput(chartOf(TWO_NOTES), MODERN_TIMING), Infinity);
    const { runTo, set, sounds } = start({ script, offsets: { audioUs: 200_000 } });
    set('p1.key1', 1);
    runTo(1950);
    expect(sounds).toEqual(['play a 1000', 'play b 2000']);
  });
});

describe('in an era', () => {
  const timing = eraAt(50);

  it('a press waits for the next frame, which is also the watermark', () => {
    const { session, runTo, set, sounds } = start({ timing });
    session.frame(49);
    runTo(985);
    set('p1.key1', 1);
    runTo(1500);
    expect(sounds).toEqual([]);

    session.frame(50);
    expect(sounds).toEqual(['play a 1500']);
    expect(session.publish()).toMatchObject({ entries: [{ timeUs: 1e6 }], watermarkUs: 1e6 });
  });

  it('a tap between two frames is lost, and no frame is read twice', () => {
    const { session, set, log } = start({ timing });
    set('p1.key1', 1);
    set('p1.key1', 0);
    session.frame(50);
    set('p1.key2', 1);
    session.frame(50);
    expect(log()).toEqual([]);
  });

  it('an emulated display steps by itself, and drifts like a real one', () => {
    const { runTo, set, log } = start({ timing, emulatedHz: 100 });
    runTo(503);
    set('p1.key1', 1);
    runTo(509);
    expect(log()).toEqual([]);

    runTo(510);
    expect(log()).toEqual([[51 * 20, 0, 1]]);
  });

  it('a song whose frames have fallen behind goes on until its last note', () => {
    const { session, runTo } = start({ timing });
    runTo(SONG_END_MS + 1000);
    expect(session.isOver).toBe(false);

    session.frame(150);
    expect(session.isOver).toBe(true);
  });
});

describe('a play ends', () => {
  it('when its last sound has died away, not with its last note', () => {
    const { session, runTo } = start();
    runTo(2400);
    expect(session.isDecided).toBe(true);
    expect(runTo(60_000)).toBe(SONG_END_MS);
  });

  it('a moment after a hard gauge empties', () => {
    const { runTo } = start({ rules: 'lr2', gauge: 'hard' });
    const [missMs, graceMs, pauseMs] = [1201, 40, 1200];
    expect(runTo(60_000)).toBe(missMs + graceMs + pauseMs);
  });

  it('where the player gave up, in a replay', () => {
    const { runTo } = start({ script: new Script(tap(1000), 1_500_000) });
    expect(runTo(60_000)).toBe(1500);
  });

  it('only after presses that were logged ahead of the last watermark', () => {
    const entries = logOf([tap(1000), hold(1720, 1790)]);
    const { runTo, session } = start({ script: new Script(entries, 1_500_000) });
    runTo(60_000);
    expect(session.publish()).toMatchObject({ entries, watermarkUs: 1_500_000 });
  });
});
