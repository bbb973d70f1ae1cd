import { describe, expect, it } from 'vitest';
import { arcade, inMode } from './arcade.fixture.ts';

const BOTH = ['p1', 'p2'];

const atResult = (sides = ['p1'], settings = {}) =>
  inMode('standard', settings, sides).press('p1.key1').finish().wait(1100);
const atLastResult = (sides) => atResult(sides, { stages: 1 });
const namesOf = (cabinet) => cabinet.players.map(({ name }) => name);

function untilTimeIsUp(cabinet) {
  const { name } = cabinet.screen;
  while (cabinet.screen.name === name) cabinet.wait(100);
  return cabinet;
}

describe('a hand on several keys', () => {
  it('leaves a result, and does nothing on the wheel', () => {
    const cabinet = atResult();
    for (const key of [1, 3, 2, 5, 7]) cabinet.set(`p1.key${key}`, 1).wait(40);
    expect([cabinet.screen.name, cabinet.model.wheel.shelf.kind]).toEqual(['select', 'all']);
  });

  it("is one press, with the other player's hand in between", () => {
    const cabinet = atResult(BOTH);
    for (const key of ['p1.key1', 'p2.key1', 'p1.key3']) cabinet.set(key, 1).wait(20);
    expect(cabinet.screen.name).toBe('select');
  });

  it('is not made by a key that is stuck', () => {
    const cabinet = atResult().set('p1.key7', 1).wait(100);
    expect(cabinet.press('p1.key1').screen.name).toBe('loading');
  });
});

describe('a late press', () => {
  it('of a run that hurries the result on picks no song', () => {
    const cabinet = inMode('standard').press('p1.key1').finish();
    while (cabinet.screen.name === 'result') cabinet.wait(200).press('p1.key1');
    cabinet.wait(200).press('p1.key3').wait(200).press('p1.key1');
    expect(cabinet.screen.name).toBe('select');
    expect(cabinet.wait(200).press('p1.key1').screen.name).toBe('loading');
  });

  it.each([
    ['a result', () => atResult()],
    ['mode select', () => arcade().press('p1.start', 'p1.key1')],
  ])('picks no song once the time of %s is up', (_, open) => {
    const cabinet = untilTimeIsUp(open()).wait(200);
    expect(cabinet.press('p1.key1').screen.name).toBe('select');
    expect(cabinet.wait(300).press('p1.key1').screen.name).toBe('loading');
  });

  it.each(['p1.start', 'effect'])('of %s ends no name once timed mode is over', (input) => {
    const cabinet = untilTimeIsUp(inMode('timed').playStage()).wait(200);
    expect(cabinet.press(input).screen.name).toBe('text');
  });

  it('of a double tap ends no name', () => {
    const cabinet = atLastResult().press('p1.start').wait(200).press('p1.start');
    expect(cabinet.screen.name).toBe('text');
    expect(cabinet.wait(300).press('p1.start').screen.name).toBe('game-over');
  });

  it("is never a lone player's next press, on either side's keys", () => {
    expect(atResult().press('p1.key1', 'p2.key1').screen.name).toBe('loading');
  });
});

describe('two players', () => {
  const onWheel = () => inMode('standard', {}, BOTH).wait(500);

  it.each([
    ['leave a result', () => atResult(BOTH)],
    ['open a folder', () => onWheel().press('p1.key2')],
    ['close the song menu', () => onWheel().press('effect')],
  ])('who both %s pick no song', (_, open) => {
    const cabinet = open().press('p1.key1').wait(400);
    expect(cabinet.press('p2.key1').screen.name).toBe('select');
    expect(cabinet.wait(100).press('p2.key1').screen.name).toBe('loading');
  });

  it('each enter only their own name', () => {
    const cabinet = atLastResult(BOTH).press('p1.key1').wait(1000);
    cabinet.press('p1.key1', 'p2.turntable', 'p2.key1', 'p2.start', 'p1.start').wait(1000);
    expect(namesOf(cabinet.press('p1.key1', 'p1.start'))).toEqual(['A', null]);
    cabinet.wait(500).press('p2.turntable', 'p2.key1', 'p2.start');
    expect(namesOf(cabinet)).toEqual(['A', 'B']);
  });

  it('start no song while one sets options, though the other may turn the wheel', () => {
    const cabinet = onWheel().set('p1.start', 1).wait(500).press('p2.key1', 'p2.turntable');
    expect([cabinet.screen.name, cabinet.model.wheel.index]).toEqual(['select', 1]);
  });

  it('work no song menu that the options hide', () => {
    const cabinet = onWheel().press('effect').set('p1.start', 1).wait(500);
    expect(cabinet.press('p2.key2', 'p2.key7').model.game.isOver).toBe(false);
  });

  it('may hold START and EFFECT to give up while the other plays on', () => {
    const cabinet = onWheel().press('p1.key1').begin().set('p1.start', 1).set('effect', 1);
    for (let notes = 0; notes < 4; notes++) cabinet.wait(300).press('p2.key1');
    expect(cabinet.requestsOf('endPlay')).toContainEqual({ onlyIfDecided: false });
  });
});

it("the operator's chord on the title spends no credit, though START comes down first", () => {
  const cabinet = arcade({ coinMode: 'pay' }).insert(1).set('p1.start', 1).wait(40);
  cabinet.set('effect', 1).wait(1100).set('p1.start', 0).set('effect', 0);
  expect([cabinet.screen.name, cabinet.model.purse.coins]).toEqual(['operator', 1]);
  expect(cabinet.press('back').screen.name).toBe('attract');
});
