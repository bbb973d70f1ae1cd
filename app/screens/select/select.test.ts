import { describe, expect, it } from 'vitest';
import { TestCabinet } from '../../cabinet/cabinet.fixture.ts';
import { MISSING, pageOf, SONGS } from '../../model/library/library.fixture.ts';
import { DEFAULT_OPTIONS } from '../../model/players/options.ts';
import { inEnglish } from '../../ui-text.fixture.ts';

const atHome = () => new TestCabinet().boot();
const titleOf = (cabinet) => cabinet.screen.wheel.rows.find(({ place }) => place === 0)?.title;

describe('the wheel', () => {
  it.each([
    [[], 'a/normal'],
    [['p1.turntable'], 'b/only'],
    [['up'], 'c/n'],
    [['vefx', 'vefx'], 'a/another'],
    [['left'], 'a/another'],
    [['right', 'down', 'down'], 'c/h'],
    [['right', 'right', 'down', 'up'], 'a/another'],
  ])('after %j a white key loads %s', (inputs, path) => {
    const cabinet = atHome().press(...inputs, 'p1.key3');
    expect(cabinet.request).toEqual({ kind: 'chart', path, autoplay: false, side: 'left' });
    expect(cabinet.screen.name).toBe('loading');
  });

  it('starts on the side whose key was pressed', () => {
    expect(atHome().press('p2.key1').entrants).toMatchObject([{ playSide: 'right' }]);
  });

  it('with no songs loads nothing', () => {
    const cabinet = atHome();
    cabinet.songs = [];
    cabinet.wait(20).press('down', 'vefx', 'p1.key1', 'effect', 'p1.key1');
    expect([cabinet.screen.name, cabinet.request]).toEqual(['select', undefined]);
  });

  it('says what a white key does with the row under the cursor', () => {
    const cabinet = atHome();
    const actions = () => cabinet.view.hints.slice(0, 4).map(({ action }) => action);
    expect(actions()).toEqual(['Song', 'Play', 'Folders', 'Chart']);
    cabinet.songs = [MISSING];
    expect(actions()).toContain('Download');
    cabinet.press('back');
    expect(actions()).toEqual(['Choose', 'Open', 'Options', 'Menu']);
  });

  it("keeps the song menu's cursor on its line while the lines above it go", () => {
    const cabinet = atHome().useMenu('Key mode');
    cabinet.songs = [];
    const { rows, cursor, first } = cabinet.screen.panels[0];
    expect(rows[cursor - first].label).toBe('Key mode');
  });

  it('begins no course while Autoplay is on', () => {
    const cabinet = atHome().useMenu('Autoplay').press('back', 'back', 'down', 'confirm');
    expect(cabinet.press('confirm').screen.name).toBe('select');
    expect(cabinet.said).toContain('Autoplay');
  });

  it('closes a folder onto the row that opened it', () => {
    const cabinet = atHome().press('p1.key2', 'down', 'p1.key1');
    expect(cabinet.model.wheel.title).toBe('Courses');
    expect(titleOf(cabinet.press('p1.key4', 'p1.key6'))).toBe('Courses');
  });

  it('holds on to its song while a scan adds others, once it has been turned', () => {
    const [untouched, turned] = [atHome(), atHome().press('down')];
    for (const cabinet of [untouched, turned]) {
      cabinet.songs = [{ ...SONGS[0], id: 'new', title: 'new' }, ...SONGS];
      cabinet.wait(20);
    }
    expect([titleOf(untouched), titleOf(turned)]).toEqual(['new', 'b']);
  });

  it('takes no page of a shelf that has been left', () => {
    const cabinet = atHome();
    cabinet.songs = null;
    const [{ request }] = cabinet.openEffects('readWheel');
    cabinet.press('back').answer('readWheel', pageOf(SONGS, request.query, request.place));
    expect(cabinet.screen.wheel).toMatchObject({ title: 'Folders', rows: [] });
  });

  it.each([
    ['dies', (cabinet) => cabinet.fail('readWheel', 'the database thread has stopped')],
    ['never answers', (cabinet) => cabinet.wait(10_000)],
  ])('fills again after the database %s with a page asked for', (_, lose) => {
    const cabinet = atHome();
    cabinet.songs = null;
    lose(cabinet.press('back')).songs = SONGS;
    expect(titleOf(cabinet.wait(1100))).toBe('All songs');
  });

  it('opens where it was left, though songs have come since', () => {
    const cabinet = new TestCabinet({ wheel: atHome().press('down').model.wheel });
    cabinet.answers.readWheel = ({ query, place }) => pageOf([MISSING, ...SONGS], query, place);
    expect(titleOf(cabinet.boot())).toBe('b');
  });

  it('stops the preview for another song or screen, and not for another chart', () => {
    const cabinet = atHome();
    const previews = () => cabinet.openEffects('playPreview').map(({ request }) => request.path);
    expect([cabinet.press('vefx') && previews(), cabinet.press('down') && previews()]).toEqual([
      ['a/normal'],
      ['b/only'],
    ]);
    expect(cabinet.press('test') && previews()).toEqual([]);
  });
});

describe('search', () => {
  it('is spelt with the turntable and keys', () => {
    const cabinet = atHome().useMenu('Search');
    cabinet.press('p1.key1', 'p1.key2', 'p1.turntable', 'p1.turntable', 'p1.key1', 'p1.start');
    expect([cabinet.model.wheel.title, titleOf(cabinet)]).toEqual(['"C"', 'c']);
  });

  it('is typed after Tab, and one press leads out of any number of them', () => {
    const cabinet = atHome();
    for (const text of ['a', ' b ']) {
      cabinet.press('type').tell('onTyped', text).press('confirm');
    }
    expect(titleOf(cabinet)).toBe('b');
    expect(inEnglish(cabinet.press('back').model.wheel.title)).toBe('All songs');
  });
});

describe('options', () => {
  it.each([
    ['Green number', -2, { greenNumber: 310 }],
    ['Gauge', 1, { gauge: 'hard' }],
    ['RANDOM', -2, { arrangement: 's-random' }],
    ['RANDOM, right side', 1, { secondArrangement: 'mirror' }],
    ['Flip', 1, { flip: true }],
    ['Auto-scratch', 1, { autoScratch: true }],
    ['SUDDEN+', 3, { isSuddenOn: true, sudden: 30 }],
    ['Judge offset', -3, { judgeOffsetMs: -3 }],
    ['Pacemaker', -5, { pacemaker: 'AAA' }],
    ['Side', 2, { side: 'right' }],
  ])('%s by %i gives %j, for the player and in the profile', (label, steps, changes) => {
    const cabinet = atHome().setOption(label, steps);
    const wanted = { ...DEFAULT_OPTIONS, ...changes };
    expect([cabinet.options, cabinet.model.roster[0].options]).toEqual([wanted, wanted]);
    expect(cabinet.screen.panels).toEqual([]);
  });

  it('are set by two players at once', () => {
    const cabinet = atHome().useMenu('Second player').press('p1.key1');
    cabinet.set('p1.start', 1).setOption('Gauge', 1, 1).press('p1.key5');
    expect(cabinet.players.map(({ options }) => options)).toMatchObject([
      { gauge: 'normal', greenNumber: 340 },
      { gauge: 'hard', greenNumber: 330 },
    ]);
    expect(cabinet.query.sides).toBe(1);
  });
});

describe('the song menu', () => {
  const resting = (pastPlays = []) =>
    atHome().answer('readSongFacts', { path: 'a/normal', tableLevels: [], pastPlays });

  it('has autoplay, sorting and favourites', () => {
    const cabinet = atHome().useMenu('Autoplay', 'Sort by', 'Favourite');
    expect(cabinet.query.sort).toBe('artist');
    expect(cabinet.requestsOf('setFavourite')).toMatchObject([{ isFavourite: true }]);
    expect(cabinet.press('p1.key1', 'p1.key1').request.autoplay).toBe(true);
  });

  it('makes a profile, which has options of its own and is remembered', () => {
    const cabinet = atHome().setOption('Gauge', 1).useMenu('New profile').type('dj');
    cabinet.useMenu('New profile').type('DJ').useMenu('Player');

    expect(cabinet.model.roster.map(({ name }) => name)).toEqual(['PLAYER', 'DJ']);
    expect(cabinet.players).toMatchObject([{ name: 'DJ', options: { gauge: 'normal' } }]);
    expect(cabinet.settings.homeProfile).toBe(cabinet.model.roster[1].id);
  });

  it('practises a range of the graph, round and round until it is given up', () => {
    const cabinet = resting();
    cabinet.useMenu('Practice', 'From', 'From', 'To');
    expect(cabinet.screen.practiceRange).toMatchObject({ fromStep: 2, toStep: 9 });
    expect(cabinet.useMenu('Start').request.practice.stretch).toEqual({ fromUs: 2e6, toUs: 9e6 });

    expect(cabinet.finish().finish().requestsOf('playSong')).toHaveLength(3);
    expect(cabinet.finish([{ lamp: 'failed', isDecided: false }]).screen.name).toBe('result');
  });

  it('shows the replay of a past play', () => {
    const cabinet = resting([
      {
        when: 'then',
        lamp: 'easy',
        rules: 'lr2',
        longNoteMode: 'ln',
        ratePercent: 100,
        replay: 'x.json',
      },
    ]);
    expect(cabinet.useMenu('Past plays', 'then').request).toEqual({
      kind: 'replay',
      path: 'x.json',
    });
  });
});
