// No credit is taken for nothing.
import { describe, expect, it } from 'vitest';
import { FULL_STOCK, MISSING, SONGS } from '../model/library/library.fixture.ts';
import { modesOf } from '../model/modes.ts';
import { TestCabinet } from './cabinet.fixture.ts';

const NONE = { 1: false, 2: false };

function atModeSelect(stock = FULL_STOCK, settings = {}) {
  const cabinet = new TestCabinet({ settings: { coinMode: 'pay', ...settings } });
  cabinet.stock = stock;
  return cabinet.boot().insert(1).press('p1.start', 'p1.key1');
}

const atSongList = () => atModeSelect().press('p1.key1');
const spentBy = (cabinet) => cabinet.requestsOf('book').filter((entry) => entry.kind === 'credit');
const shownOn = ({ view }) => view.warnings;

function expectCreditBack(cabinet) {
  expect([cabinet.screen.name, cabinet.model.purse.coins, spentBy(cabinet)]).toEqual([
    'game-over',
    1,
    [],
  ]);
  expect(shownOn(cabinet)).toContain('No song was played, so the credit is given back.');
}

/** Lets the screen's time run out, and the cabinet act on it. */
const timeOut = (cabinet) => cabinet.wait(cabinet.view.arcade.secondsLeft * 1000 + 100);

describe('mode select', () => {
  it('offers no course on a cabinet that has none', () => {
    expect(modesOf(atModeSelect().model)).toContain('course');
    expect(modesOf(atModeSelect({ ...FULL_STOCK, courses: NONE }).model)).not.toContain('course');
  });

  it.each([1, 2])('offers only charts of %i sides where there are no others', (sides) => {
    const cabinet = atModeSelect({ courses: NONE, songs: { ...NONE, [sides]: true } }).press(
      'vefx',
    );
    expect(cabinet.screen.styles.some(({ isChosen }) => isChosen)).toBe(sides === 2);
    expect(cabinet.press('p1.key1').model.game.isDouble).toBe(sides === 2);
  });

  it('gives the credit back where nothing can be played', () => {
    expectCreditBack(atModeSelect({ songs: NONE, courses: NONE }));
  });
});

describe('a credit', () => {
  it('is spent as its first song begins, and not before', () => {
    const cabinet = atSongList().press('p1.key1');
    expect([cabinet.model.purse.coins, spentBy(cabinet).length]).toEqual([0, 0]);
    cabinet.finish().wait(1100).press('p1.key1').playStage();
    expect([cabinet.model.purse.coins, spentBy(cabinet).length]).toEqual([0, 1]);
  });

  it('goes back to whoever ends the game before a song', () => {
    expectCreditBack(atSongList().useMenu('End the game'));
  });

  it('goes back when the library stops answering', () => {
    const cabinet = atModeSelect();
    cabinet.songs = null;
    expectCreditBack(timeOut(cabinet.press('p1.key1')).wait(10_000));
  });

  it("goes back when three songs of the timer's choice do not load", () => {
    const cabinet = atSongList();
    for (let pick = 0; pick < 3; pick++) timeOut(cabinet).wait(10_000);
    expectCreditBack(timeOut(cabinet));
  });
});

describe('when the time is up, a song plays', () => {
  it('after a search that found nothing', () => {
    const cabinet = timeOut(atSongList().press('type').type('zzzz'));
    expect(cabinet.request).toMatchObject({ path: 'a/normal' });
  });

  it('with the cursor on a chart that is missing', () => {
    const cabinet = atSongList();
    cabinet.songs = [...SONGS, MISSING];
    expect(timeOut(cabinet.wait(20).press('up')).request).toMatchObject({ path: 'a/normal' });
  });
});

it('a load is given up after 10 s without a move, and costs no stage', () => {
  const cabinet = atSongList().press('p1.key1');
  cabinet.wait(9000).news('loadSong', { progress: 0.1 }).wait(9000);
  expect(cabinet.screen.name).toBe('loading');

  cabinet.wait(1100);
  expect([cabinet.screen.name, cabinet.model.game.stagesPlayed]).toEqual(['select', 0]);
  expect(shownOn(cabinet)).toEqual([expect.stringContaining('has not answered')]);
});

it("the operator's notices wait for the end of a guest's game", () => {
  const cabinet = atSongList();
  cabinet.cabinet.notify('A scan failed', 'operator');
  cabinet.wait(20_000).cabinet.notify('Unplugged', 'players');
  expect(shownOn(cabinet)).toEqual(['Unplugged']);
  expect(shownOn(cabinet.useMenu('End the game').wait(5000))).toContain('A scan failed');
});
