import { describe, expect, it } from 'vitest';
import { DEFAULT_OPTIONS } from '../model/players/options.ts';
import { newProfile } from '../model/players/player.ts';
import { isClosedNow, purseLabel } from '../model/purse.ts';
import { withOptions } from '../model/seating.ts';
import { arcade, inMode } from './arcade.fixture.ts';
import { TestCabinet } from './cabinet.fixture.ts';

describe('the attract loop', () => {
  it('goes from title to demo to ranking, and round again', () => {
    const cabinet = arcade().answer('readRanking', [{ name: 'A' }]);
    expect(cabinet.wait(10_000).request).toEqual({ kind: 'demo' });
    expect(cabinet.begin().wait(40_000).screen.page).toBe('ranking');
    expect(cabinet.openEffects('playSong')).toEqual([]);
    expect(cabinet.wait(10_000).screen.page).toBe('title');
  });

  it('says nothing of a demo that cannot be loaded', () => {
    const cabinet = arcade().wait(10_000).fail('loadSong', 'broken');
    expect([cabinet.screen.page, cabinet.view.warnings]).toEqual(['title', []]);
  });

  it.each([
    ['coin', 'attract'],
    ['p2.start', 'entry'],
    ['test', 'operator'],
  ])('%s stops the demo, for the screen %s', (input, name) => {
    const cabinet = arcade().wait(10_000).begin().press(input).book();
    expect([
      cabinet.screen.name,
      cabinet.effects.findLast((effect) => effect.name === 'playSong').isCancelled,
    ]).toEqual([name, true]);
  });
});

describe('money', () => {
  const paying = (settings) => arcade({ coinMode: 'pay', coinsPerCredit: 2, ...settings });

  it('a coin shows only once it is booked', () => {
    const cabinet = paying().press('coin', 'coin', 'coin', 'p1.start');
    expect([cabinet.screen.name, purseLabel(cabinet.model)]).toEqual(['attract', 'CREDITS 0']);
    expect(purseLabel(cabinet.book().model)).toBe('CREDITS 1 (1/2)');
  });

  it('each player pays a credit, a service credit before coins', () => {
    const cabinet = paying().insert(1).press('service').book().press('p2.start', 'p1.start');
    expect(cabinet.players).toMatchObject([{ side: 1 }]);

    expect(cabinet.insert(1).press('p1.start').players).toHaveLength(2);
    expect(cabinet.book().model.purse).toEqual({ coins: 0, serviceCredits: 0 });
    cabinet.press('confirm', 'confirm', 'confirm').finish();
    expect(cabinet.requestsOf('book').map((entry) => Object.values(entry))).toEqual([
      ['coin', 1, 0],
      ['service', 0, 1],
      ['coin', 1, 0],
      ['credit', 0, -1],
      ['credit', -2, 0],
    ]);
  });

  it('doubles at two credits wait for the second, and fall back on singles', () => {
    const atDoubles = () =>
      paying({ doublesCredits: 2 }).insert(2).press('p1.start', 'p1.key1', 'p1.key2', 'p1.key1');
    expect(atDoubles().screen.name).toBe('mode');
    expect(atDoubles().wait(30_100).query.sides).toBe(1);

    const paid = atDoubles().insert(2).press('p1.key1');
    expect([paid.query.sides, paid.model.purse.coins]).toEqual([2, 0]);
  });

  it('SERVICE gives nothing while there is a PIN', () => {
    expect(paying({ operatorPin: '1111' }).press('service').requestsOf('book')).toEqual([]);
  });

  it('a coin counts in play, in the operator menu and in the test of inputs', () => {
    const cabinet = paying().insert(2).press('p1.start', 'p1.key1', 'p1.key1', 'p1.key1');
    cabinet.begin().insert(1).finish().press('test').insert(1);
    expect(cabinet.choose('I/O check', 'Inputs').insert(1).model.purse.coins).toBe(3);
  });
});

describe('closing time', () => {
  it.each([
    [1320, 540, [1319, 540, 700], [1320, 0, 539]],
    [120, 540, [119, 540, 1400], [120, 539]],
  ])('from minute %i to %i', (closingMinute, openingMinute, open, closed) => {
    const isClosedAt = (minuteOfDay) =>
      isClosedNow({ settings: { closingMinute, openingMinute }, machine: { minuteOfDay } });
    expect([open.some(isClosedAt), closed.every(isClosedAt)]).toEqual([false, true]);
  });

  it('lets a game end, and none begin', () => {
    const cabinet = inMode('standard', { closingMinute: 1320, openingMinute: 0 });
    cabinet.facts('machine', { minuteOfDay: 1320 });
    expect(cabinet.playStage().screen.name).toBe('select');

    cabinet.useMenu('End the game').type('A').wait(30_000).press('p1.start');
    expect([cabinet.screen.name, cabinet.screen.invitation]).toEqual(['attract', 'CLOSED']);
    expect(cabinet.requestsOf('loadSong')).toHaveLength(1);
  });
});

describe('stages', () => {
  it.each([
    ['standard', ['normal 6', 'normal 6', 'normal 7']],
    ['standard', ['failed 6']],
    ['standard', ['failed 5', 'failed 5']],
    ['standard', ['normal 9', 'easy 9', 'assist-easy 8', 'full-combo 12']],
    ['standard', ['normal 9', 'normal 9', 'failed 9']],
    ['free', ['failed 12', 'normal 12']],
  ])('%s mode ends after %j', (mode, stages) => {
    const cabinet = inMode(mode);
    for (const stage of stages) {
      const [lamp, level] = stage.split(' ');
      expect(cabinet.screen.name).toBe('select');
      cabinet.playStage([lamp], Number(level));
    }
    expect(cabinet.screen.name).toBe('text');
  });

  it("one player's clear carries both", () => {
    const cabinet = inMode('standard', {}, ['p2', 'p1']).playStage(['failed', 'normal']);
    expect(cabinet.screen.name).toBe('select');
    expect(cabinet.entrants.map(({ playSide }) => playSide)).toEqual(['left', 'right']);
  });

  it('timed mode allows retries until its time is up, and plays the last song out', () => {
    const cabinet = inMode('timed', { timedMinutes: 3 }).press('p1.key1').finish(['failed']);
    cabinet.press('vefx').begin().wait(181_000);
    expect(cabinet.screen.name).toBe('play');
    expect(cabinet.finish().wait(1100).press('vefx', 'p1.key1').screen.name).toBe('text');
  });

  it('a song that cannot be loaded costs none, and none is won by the operator menu', () => {
    const cabinet = inMode('standard', { stages: 1 }).press('p1.key1', 'effect');
    expect(cabinet.screen.name).toBe('loading');
    cabinet.fail('loadSong', 'gone').press('p1.key1').finish();
    expect(cabinet.press('vefx', 'test', 'effect').screen.name).toBe('text');
  });

  it('with nobody there, the timers play a credit out', () => {
    const cabinet = arcade({ stages: 1 }).press('p1.start');
    const names = [30, 30, 60].map((seconds) => cabinet.wait(seconds * 1000).screen.name);
    cabinet.finish();
    names.push(...[30, 30, 4].map((seconds) => cabinet.wait(seconds * 1000).screen.name));
    expect(names).toEqual(['mode', 'select', 'loading', 'text', 'game-over', 'attract']);
  });

  it('with the timers off, a screen waits', () => {
    expect(inMode('free', { selectSeconds: 0 }).wait(200_000).screen.name).toBe('select');
  });
});

describe('a course', () => {
  const next = (cabinet) => cabinet.wait(1100).press('p1.key1');

  it('takes no lane order that was set by hand', () => {
    const cabinet = inMode('course').change((model) =>
      withOptions(model, model.game.players[0], { arrangement: 'by-hand' }),
    );
    expect(cabinet.press('p1.key1').entrants[0].options.arrangement).toBe('random');
  });

  it('carries each gauge on, and goes on without a player who has failed', () => {
    const cabinet = inMode('course', {}, ['p1', 'p2']).press('p1.key1');
    expect(cabinet.entrants.map(({ course }) => course.levels)).toEqual([[], []]);

    next(cabinet.finish(['failed', { lamp: 'course', gaugeLevels: [42] }]));
    expect(cabinet.request.path).toBe('b/only');
    expect(cabinet.entrants).toMatchObject([{ side: 1, course: { levels: [42] } }]);
    expect(next(cabinet.finish(['course'])).screen.name).toBe('course-result');
    expect(cabinet.press('p1.key1').screen.name).toBe('text');
  });

  it.each([
    [['course', 'course'], { lamp: 'normal', exScore: 200 }],
    [['course', 'failed'], { lamp: 'failed', exScore: 200 }],
    [['failed'], { lamp: 'failed', exScore: 100 }],
  ])('at home, with the stages %j, is kept as %j', (lamps, outcome) => {
    const cabinet = new TestCabinet().boot().press('back', 'down', 'p1.key1', 'p1.key1');
    for (const lamp of lamps) next(cabinet.finish([lamp]));
    expect(cabinet.requestsOf('keepCourse')).toMatchObject([outcome]);
    expect(cabinet.press('p1.key1').screen.name).toBe('select');
  });

  it('that lacks a chart does not begin at home, where it is listed', () => {
    const cabinet = new TestCabinet().boot().press('back', 'down', 'p1.key1', 'down', 'p1.key1');
    expect([cabinet.request, cabinet.view.warnings.length]).toEqual([undefined, 1]);
  });
});

describe('players', () => {
  it("a guest signs the credit's plays, and leaves no options behind", () => {
    const cabinet = inMode('free').setOption('Judge offset', 9).playStage().playStage().type('ace');
    expect(cabinet.requestsOf('signPlays')).toMatchObject([
      { name: 'ACE', playIds: { length: 2 } },
    ]);
    expect(cabinet.wait(4000).press('p1.start').options).toEqual(DEFAULT_OPTIONS);
  });

  it('a profile is picked at entry by one side only, and is asked for no name', () => {
    const cabinet = arcade({ stages: 1 }, [newProfile('x', 'X'), newProfile('y', 'Y')]);
    cabinet.press('p1.start', 'p2.start', 'p1.turntable', 'p2.turntable').wait(500);
    cabinet.press('p1.key1', 'p2.key1');
    expect(cabinet.players.map(({ name }) => name)).toEqual(['X', 'Y']);
    expect(cabinet.wait(500).press('p1.key1').playStage().screen.name).toBe('game-over');
  });
});

it('an event asks for names first, and fixes songs and rules', () => {
  const cabinet = new TestCabinet().boot().press('test').choose('Event mode', 'Event mode');
  cabinet.adjust('Gauge', 1).choose('Mirror and random', 'Pick the songs');
  cabinet.press('p1.key1', 'down', 'p1.key1', 'down', 'p1.key1', 'p1.key1', 'effect');
  cabinet.choose('Back', 'Game mode').press('p1.start', 'p1.key1').type('guest 1').press('p1.key1');

  expect(cabinet.query.only).toEqual(['a/normal', 'b/only']);
  cabinet
    .setOption('Gauge', -2)
    .setOption('RANDOM', 1)
    .setOption('Auto-scratch', 1)
    .press('p1.key1');
  expect(cabinet.entrants).toMatchObject([
    { name: 'GUEST 1', options: { gauge: 'hard', arrangement: 'off', autoScratch: false } },
  ]);
});
