import { describe, expect, it } from 'vitest';
import { withSlider } from '../model/sliders.ts';
import { TestCabinet } from './cabinet.fixture.ts';

const atSelect = (settings) => new TestCabinet({ settings }).boot();
const inPlay = () => atSelect().press('p1.key1').begin();

describe('boot', () => {
  it('waits for the window and the songs, and in modern timing for nothing else', () => {
    const cabinet = new TestCabinet().wait(5000);
    cabinet.facts('machine', { gpu: 'GPU' }).wait(5000);
    expect(cabinet.screen.name).toBe('boot');

    expect(cabinet.openRecords().wait(20).screen.name).toBe('select');
  });

  it('with an empty library waits for the scan', () => {
    const cabinet = new TestCabinet().openRecords();
    cabinet.songs = [];
    expect(cabinet.facts('machine', { gpu: 'GPU' }).wait(5000).screen.name).toBe('boot');
    cabinet.facts('library', { hasScanned: true });
    expect(cabinet.wait(20).screen.name).toBe('select');
  });

  it('opens without records that do not answer, and seats the profile once they do', () => {
    const cabinet = new TestCabinet().facts('machine', { gpu: 'GPU' }).wait(60_000);
    expect([cabinet.screen.name, cabinet.players[0].name]).toEqual(['select', null]);
    expect(cabinet.openRecords().players[0].name).toBe('PLAYER');
  });

  it("shows an era's hardware for three seconds of the window's time", () => {
    const cabinet = new TestCabinet({ settings: { era: 9 } }).openRecords();
    cabinet.wait(5000).facts('machine', { gpu: 'GPU' });

    expect(cabinet.wait(2900).screen.name).toBe('boot');
    expect(cabinet.wait(400).screen.name).toBe('select');
  });
});

describe('loading', () => {
  it('shows progress, and takes none once it is cancelled', () => {
    const cabinet = atSelect().press('p1.key1').news('loadSong', { progress: 0.5 });
    expect(cabinet.screen.progress).toBe(0.5);

    const [load] = cabinet.openEffects('loadSong');
    cabinet.press('effect').settle(load, 'onAnswer', {});
    expect(load.isCancelled).toBe(true);
    expect(cabinet.screen.name).toBe('select');
  });

  it('that fails says why for a while, and the cabinet keeps running', () => {
    const cabinet = atSelect().press('p1.key1').fail('loadSong', 'a: broken');

    expect(cabinet.screen.name).toBe('select');
    expect(cabinet.wait(3000).view.warnings).toEqual(['a: broken']);
    expect(cabinet.wait(10_000).view.warnings).toEqual([]);
  });
});

describe('in play', () => {
  it.each([
    [['p1.start', 'p1.key1'], 10],
    [['p1.start', 'p1.key2'], -10],
    [['p1.key1'], 0],
  ])('%j moves the green number by %i', (inputs, change) => {
    const cabinet = inPlay();
    const before = cabinet.options.greenNumber;
    expect(cabinet.hold(0, ...inputs).options.greenNumber).toBe(before + change);
  });

  it.each([
    [{}, { isSuddenOn: true, sudden: 10 }],
    [
      { 'SUDDEN+': 5, LIFT: 5 },
      { sudden: 60, lift: 50 },
    ],
    [
      { LIFT: 5, 'HIDDEN+': 5 },
      { isSuddenOn: false, lift: 40, hidden: 50 },
    ],
    [{ 'HIDDEN+': 1 }, { isSuddenOn: false, hidden: 10 }],
  ])('with the covers %j, START and the turntable give %j', (covers, options) => {
    const cabinet = atSelect();
    for (const [label, steps] of Object.entries(covers)) cabinet.setOption(label, steps);
    cabinet.press('p1.key1').begin().hold(0, 'p1.start', 'p1.turntable');
    expect(cabinet.options).toMatchObject(options);
  });

  it('a double tap of START turns SUDDEN+ on and off, and two changes of speed do not', () => {
    const cabinet = inPlay().press('p1.start').wait(600).press('p1.start');
    expect(cabinet.options.isSuddenOn).toBe(false);
    expect(cabinet.wait(400).press('p1.start').options).toMatchObject({
      isSuddenOn: true,
      sudden: 200,
    });

    cabinet.hold(0, 'p1.start', 'p1.key1').hold(0, 'p1.start', 'p1.key1');
    expect(cabinet.options.isSuddenOn).toBe(true);
  });

  it('START and a tap of EFFECT turn floating hi-speed on', () => {
    expect(inPlay().set('p1.start', 1).press('effect').options.isFloating).toBe(true);
  });

  it.each([
    ['slider4', { greenNumber: 420 }],
    ['slider5', { isSuddenOn: true, sudden: 500 }],
  ])('%s sets %j', (slider, options) => {
    const change = { slider, position: 5, hasMoved: true };
    expect(inPlay().change((model) => withSlider(model, change)).options).toMatchObject(options);
  });

  it('START and VEFX begin the song again, with no result between', () => {
    const cabinet = inPlay().hold(0, 'p1.start', 'vefx').finish(['failed']);
    expect([cabinet.screen.name, cabinet.requestsOf('playSong').length]).toEqual(['play', 2]);
    expect(cabinet.finish().screen.name).toBe('result');
  });

  it.each([
    [['back'], 0, true],
    [['p1.start', 'effect'], 1100, true],
    [['p1.start', 'effect'], 500, false],
    [['p1.start', 'p1.key1'], 2000, false],
    [['test'], 2000, false],
  ])('%j held for %i ms gives the song up: %s', (inputs, ms, givesUp) => {
    const cabinet = inPlay().hold(ms, ...inputs);
    expect(cabinet.requestsOf('endPlay').some((end) => !end.onlyIfDecided)).toBe(givesUp);
    expect(cabinet.screen.name).toBe('play');
  });
});

it('the result outlasts fingers that are still playing, and waits for a key', () => {
  const cabinet = inPlay().finish(['failed']);
  expect(cabinet.requestsOf('cue').at(-1)).toBe('fail');

  expect(cabinet.wait(500).press('p1.key1').wait(20_000).screen.name).toBe('result');
  expect(cabinet.press('p1.key1').screen.name).toBe('select');
});

it('VEFX on the result plays the song again', () => {
  const cabinet = inPlay().finish().press('vefx');
  expect([cabinet.screen.name, cabinet.requestsOf('playSong').length]).toEqual(['play', 2]);
});

it.each([
  [0, 200, 0],
  [1, 10, 0],
  [1, 200, 8],
])(
  'with automatic offset at %i, %i hits 16 ms late move the offset to %i',
  (steps, hitCount, ms) => {
    const result = { lamp: 'normal', accuracy: { hitCount, medianErrorUs: 16_000 } };
    const cabinet = atSelect().setOption('Automatic offset', steps).playStage([result]);
    expect(cabinet.model.roster[0].options.judgeOffsetMs).toBe(ms);
  },
);

describe('a single play', () => {
  const singlePlay = { kind: 'chart', path: 'x.bms', autoplay: true, side: 'left' };
  const started = (settings) => new TestCabinet({ singlePlay, settings }).boot();

  it('loads by itself, shows its result and quits', () => {
    const cabinet = started();
    expect(cabinet.requestsOf('loadSong')).toEqual([singlePlay]);

    cabinet.finish().press('test').wait(3000);
    expect([cabinet.screen.name, cabinet.requestsOf('quit')]).toEqual(['result', []]);
    expect(cabinet.wait(1000).requestsOf('quit')).toEqual([{}]);
  });

  it('quits with the cause when it cannot be loaded', () => {
    const cabinet = started().fail('loadSong', 'gone');
    expect(cabinet.requestsOf('quit')).toEqual([{ error: 'gone' }]);
  });

  it('waits for the monitor check', () => {
    const cabinet = started({ era: 20 });
    expect(cabinet.request).toBeUndefined();
    expect(cabinet.measure(60).wait(3000).request).toEqual(singlePlay);
  });
});

it('names the song on the ticker again in a retry', () => {
  const cabinet = new TestCabinet().boot().press('p1.key1').finish(['failed']);
  expect(cabinet.snapshot.traits.ticker).toBe('FAILED');
  expect(cabinet.press('vefx').begin().snapshot.traits.ticker).toBe('NOW PLAYING');
});

it('practises on the side whose key starts it', () => {
  const facts = { path: 'a/normal', tableLevels: [], pastPlays: [] };
  const cabinet = new TestCabinet().boot().answer('readSongFacts', facts);
  cabinet.useMenu('Practice').press('up', 'p2.key7');
  expect(cabinet.entrants).toMatchObject([{ playSide: 'right' }]);
});

it('keeps typing on at a Tab that follows Enter', () => {
  const cabinet = new TestCabinet().boot().press('test').choose('Network').moveTo('Link code');
  expect(cabinet.press('confirm', 'type').screen).toMatchObject({ name: 'text', isTyped: true });
});
