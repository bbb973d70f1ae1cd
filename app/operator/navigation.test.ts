import { describe, expect, it } from 'vitest';
import { lightPlanOf } from '../cabinet/panel.ts';
import { inOperatorMenu, TestCabinet } from '../cabinet/cabinet.fixture.ts';
import { DEFAULT_SETTINGS } from '../model/settings/settings.ts';

describe('the operator menu', () => {
  it.each([
    [['test'], 0, true],
    [['service'], 3000, true],
    [['p1.start', 'effect'], 3000, true],
    [['effect', 'p2.start'], 3000, true],
    [['p1.start', 'effect'], 500, false],
    [['p1.start'], 3000, false],
  ])('opens on %j held for %i ms, and stays at its top: %s', (inputs, ms, opens) => {
    const { screen } = new TestCabinet().boot().hold(ms, ...inputs);
    expect(screen).toMatchObject(opens ? { page: 'main', cursor: 0 } : { name: 'select' });
  });

  it.each([
    ['game', ['Game options']],
    ['era', ['Game options', 'Era']],
    ['output-type', ['Game options', 'Output Type']],
    ['screen', ['Screen']],
    ['colour-bars', ['Screen', 'Colour bars']],
    ['grid', ['Screen', 'Grid']],
    ['sound', ['Sound']],
    ['io', ['I/O check']],
    ['lamps', ['I/O check', 'Lamps']],
    ['sync', ['Sync lab']],
    ['frame-times', ['Sync lab', 'Frame times']],
    ['v-sync', ['Sync lab', 'V-sync test']],
    ['response', ['Sync lab', 'Response test']],
    ['drift-plot', ['Sync lab', 'Drift of every era']],
    ['calibration', ['Sync lab', 'Audio offset']],
    ['system', ['System']],
    ['confirm', ['System', 'Factory reset']],
    ['browse', ['System', 'Restore']],
    ['sources', ['Library', 'Song folders']],
    ['failures', ['Library', 'Failed charts']],
    ['tables', ['Library', 'Tables']],
    ['courses', ['Library', 'Courses']],
    ['player', ['Players', 'PLAYER']],
    ['coins', ['Coin options']],
    ['books-by-day', ['Bookkeeping', 'By day']],
    ['event', ['Event mode']],
    ['confirm', ['Ranking', 'Reset the ranking']],
  ])('has the page %s, reached and left by cabinet buttons', (page, path) => {
    const cabinet = inOperatorMenu().choose(...path);
    expect(cabinet.screen.page).toBe(page);

    for (const label of path.toReversed()) {
      cabinet.press('effect');
      expect(cabinet.labels[cabinet.screen.cursor]).toBe(label);
    }
    expect(cabinet.press('effect').screen.name).toBe('select');
    expect(cabinet.settings).toEqual(DEFAULT_SETTINGS);
  });

  it('works from SERVICE and TEST alone', () => {
    const cabinet = inOperatorMenu().press('test', 'service', 'test');
    expect(cabinet.settings.rules).toBe('lr2');
  });

  it('repeats a held change, but never a held choice', () => {
    const cabinet = inOperatorMenu().moveTo('Sound').hold(2000, 'p1.key7');
    expect(cabinet.settings).toEqual(DEFAULT_SETTINGS);
    expect(cabinet.moveTo('Master volume').hold(4000, 'p1.key3').settings.masterVolume).toBe(0);
  });

  it('keeps its cursor moving when items vanish under it', () => {
    const controllers = [{ id: 'pad', name: 'Pad', side: 0 }];
    const cabinet = inOperatorMenu({}, { controllers }).choose('Sync lab').moveTo('Back');
    cabinet.send({ kind: 'machine', facts: { controllers: [] } }).press('p1.key2');

    expect(cabinet.screen.cursor).toBeLessThan(cabinet.labels.length);
  });
});

describe('the I/O check', () => {
  it.each([[['p1.start', 'effect']], [['test']]])('shows all inputs until %j is held', (inputs) => {
    const cabinet = inOperatorMenu().choose('I/O check', 'Inputs');
    cabinet.press('test', 'effect', 'p1.key1').set('p2.turntable', -1);
    expect(cabinet.screen.inputs).toMatchObject({ 'p1.key1': 0, 'p2.turntable': -1 });

    expect(cabinet.hold(3000, ...inputs).screen.page).toBe('io');
  });

  it('lights lamps by hand, for as long as their page is open', () => {
    const cabinet = inOperatorMenu().choose('I/O check', 'Lamps', 'P2 KEY 3', 'VEFX');
    expect(lightPlanOf(cabinet.state).byHand).toEqual(['p2.key3', 'vefx']);
    expect(lightPlanOf(cabinet.choose('All lamps', 'All lamps').state).byHand).toEqual([]);
    expect(lightPlanOf(cabinet.choose('Back').state).byHand).toBeNull();
  });
});

describe('undo and factory reset', () => {
  const own = { rules: 'lr2', masterVolume: 40, inputOffsetsMs: { pad: 8 } };
  const OWN_SETTINGS = { ...DEFAULT_SETTINGS, ...own };

  it('changes apply at once, and can be undone before leaving', () => {
    const cabinet = inOperatorMenu(own).choose('Sound').adjust('Master volume', 2);
    expect(cabinet.settings.masterVolume).toBe(50);
    expect(cabinet.choose('Back', 'Undo changes').settings).toEqual(OWN_SETTINGS);
  });

  it('a reset asks first, starting on no, and can be undone too', () => {
    const cabinet = inOperatorMenu(own).choose('System', 'Factory reset').press('p1.key7');
    expect(cabinet.settings).toEqual(OWN_SETTINGS);

    expect(cabinet.choose('Factory reset', 'Yes').settings).toEqual(DEFAULT_SETTINGS);
    expect(cabinet.choose('Back', 'Undo changes').settings).toEqual(OWN_SETTINGS);
  });
});
