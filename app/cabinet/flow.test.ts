import { describe, expect, it } from 'vitest';
import { playEnded, SONGS, TestCabinet } from './cabinet.fixture.ts';

const atSelect = (settings) => new TestCabinet({ settings }).boot();
const inPlay = () => atSelect().press('p1.key1').send({ kind: 'play-started' });
const requestOf = (cabinet) => cabinet.effectsOf('load').at(-1)?.request;

describe('boot', () => {
  it('waits for the window and the songs, and in modern timing for nothing else', () => {
    const cabinet = new TestCabinet().wait(5000);
    cabinet.send({ kind: 'machine', facts: { gpu: 'GPU' } }).wait(5000);
    expect(cabinet.screen.name).toBe('boot');

    expect(cabinet.send({ kind: 'songs', songs: SONGS }).wait(20).screen.name).toBe('select');
  });

  it("shows an era's hardware for three seconds of the window's time", () => {
    const cabinet = new TestCabinet({ settings: { era: 9 } }).send({ kind: 'songs', songs: SONGS });
    cabinet.wait(5000).send({ kind: 'machine', facts: { gpu: 'GPU' } });

    expect(cabinet.wait(2900).screen.name).toBe('boot');
    expect(cabinet.wait(200).screen.name).toBe('select');
  });
});

describe('the song list', () => {
  it.each([
    [[], 'a/normal'],
    [['p1.turntable'], 'b/only'],
    [['up'], 'c/n'],
    [['vefx', 'p1.key6'], 'a/another'],
    [['p1.key2'], 'a/another'],
    [['right', 'down', 'down'], 'c/h'],
    [['right', 'right', 'down', 'up'], 'a/another'],
  ])('after %j a white key loads %s', (inputs, path) => {
    const cabinet = atSelect().press(...inputs, 'p1.key3');
    expect(requestOf(cabinet)).toEqual({ kind: 'chart', path, autoplay: false, side: 'left' });
    expect(cabinet.screen.name).toBe('loading');
  });

  it('starts on the side whose key was pressed', () => {
    expect(requestOf(atSelect().press('p2.key1')).side).toBe('right');
  });

  it('with no songs loads nothing', () => {
    const cabinet = atSelect().send({ kind: 'songs', songs: [] }).press('down', 'vefx', 'p1.key1');
    expect([cabinet.screen.name, requestOf(cabinet)]).toEqual(['select', undefined]);
  });

  it.each([
    ['p1.key1', { gauge: 'hard' }],
    ['p1.key3', { rules: 'lr2' }],
    ['p1.key5', { side: 'left' }],
    ['p1.key2', { greenNumber: 290 }],
    ['p1.turntable', { greenNumber: 310 }],
  ])('with START held, %s sets %j', (input, changes) => {
    const cabinet = atSelect({ greenNumber: 300 });
    const before = cabinet.settings;
    cabinet.set('p1.start', 1).press(input);

    expect(cabinet.settings).toEqual({ ...before, ...changes });
    expect(cabinet.screen).toEqual({ name: 'select', showsOptions: true });
    expect(cabinet.set('p1.start', 0).screen.showsOptions).toBe(false);
  });

  it('has autoplay on START and key 7', () => {
    const cabinet = atSelect().hold(0, 'p1.start', 'p1.key7').press('p1.key1');
    expect(requestOf(cabinet).autoplay).toBe(true);
  });
});

describe('loading', () => {
  it('shows progress, and takes none once it is cancelled', () => {
    const progress = { kind: 'loading', news: { progress: 0.5 } };
    const cabinet = atSelect().press('p1.key1').send(progress);
    expect(cabinet.screen.progress).toBe(0.5);

    cabinet.press('effect').send(progress);
    expect(cabinet.effectsOf('cancel-load')).toHaveLength(1);
    expect(cabinet.screen).toEqual({ name: 'select', showsOptions: false });
  });

  it('that fails says why for a while, and the cabinet keeps running', () => {
    const cabinet = atSelect().press('p1.key1').send({ kind: 'load-failed', message: 'a: broken' });

    expect(cabinet.screen.name).toBe('select');
    expect(cabinet.wait(3000).state.notices).toMatchObject([{ text: 'a: broken' }]);
    expect(cabinet.wait(10_000).state.notices).toEqual([]);
  });
});

describe('in play', () => {
  it.each([
    [['p1.start', 'p1.key1'], 10],
    [['p1.start', 'p1.key2'], -10],
    [['p1.key1'], 0],
  ])('%j moves the green number by %i', (inputs, change) => {
    const cabinet = inPlay();
    const before = cabinet.settings.greenNumber;
    expect(cabinet.hold(0, ...inputs).settings.greenNumber).toBe(before + change);
  });

  it.each([
    [['back'], 0, true],
    [['p1.start', 'effect'], 1100, true],
    [['p1.start', 'effect'], 500, false],
    [['p1.start', 'p1.key1'], 2000, false],
    [['test'], 2000, false],
  ])('%j held for %i ms gives the song up: %s', (inputs, ms, givesUp) => {
    const cabinet = inPlay().hold(ms, ...inputs);
    expect(cabinet.effectsOf('end-play').some((end) => !end.onlyIfDecided)).toBe(givesUp);
    expect(cabinet.screen.name).toBe('play');
  });
});

it('the result outlasts fingers that are still playing, and waits for a key', () => {
  const cabinet = inPlay().send(playEnded('failed'));
  expect(cabinet.effects.at(-1)).toEqual({ kind: 'cue', cue: 'fail' });

  expect(cabinet.wait(500).press('p1.key1').wait(20_000).screen.name).toBe('result');
  expect(cabinet.press('p1.key1').screen.name).toBe('select');
});

describe('an errand', () => {
  const errand = { kind: 'chart', path: 'x.bms', autoplay: true, side: 'left' };
  const started = (settings) => new TestCabinet({ errand, settings }).boot();

  it('loads by itself, shows its result and quits', () => {
    const cabinet = started();
    expect(cabinet.effectsOf('load')).toEqual([{ kind: 'load', request: errand }]);

    cabinet.send({ kind: 'play-started' }).send(playEnded()).press('test').wait(3000);
    expect([cabinet.screen.name, cabinet.effectsOf('quit')]).toEqual(['result', []]);
    expect(cabinet.wait(1000).effectsOf('quit')).toEqual([{ kind: 'quit' }]);
  });

  it('quits with the cause when it cannot be loaded', () => {
    const cabinet = started().send({ kind: 'load-failed', message: 'gone' });
    expect(cabinet.effectsOf('quit')).toEqual([{ kind: 'quit', error: 'gone' }]);
  });

  it('waits for the monitor check', () => {
    const cabinet = started({ era: 20 });
    expect(requestOf(cabinet)).toBeUndefined();
    expect(requestOf(cabinet.measure(60).wait(3000))).toEqual(errand);
  });
});
