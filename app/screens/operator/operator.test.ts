import { describe, expect, it } from 'vitest';
import { inOperatorMenu, TestCabinet } from '../../cabinet/cabinet.fixture.ts';
import { DEFAULT_SETTINGS } from '../../model/settings/settings.ts';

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
    expect(screen).toMatchObject(
      opens ? { title: 'Operator menu', menu: { cursor: 0 } } : { name: 'select' },
    );
  });

  it.each([
    [['Game options']],
    [['Game options', 'Era']],
    [['Game options', 'Output Type']],
    [['Screen']],
    [['Screen', 'Colour bars']],
    [['Screen', 'Grid']],
    [['Sound']],
    [['I/O check']],
    [['I/O check', 'Lamps']],
    [['Sync lab']],
    [['Sync lab', 'Frame times']],
    [['Sync lab', 'V-sync test']],
    [['Sync lab', 'Response test']],
    [['Sync lab', 'Drift of every era']],
    [['Sound', 'Calibration', 'Audio offset']],
    [['I/O check', 'LED strips']],
    [['I/O check', 'SpiceAPI']],
    [['Coin options', 'Modes and prices']],
    [['Ranking', 'Remove a name']],
    [['Phones']],
    [['System']],
    [['System', 'Factory reset']],
    [['System', 'Restore']],
    [['Library', 'Song folders']],
    [['Library', 'Failed charts']],
    [['Library', 'Tables']],
    [['Library', 'Courses']],
    [['Players', 'PLAYER']],
    [['Coin options']],
    [['Bookkeeping', 'By day']],
    [['Event mode']],
    [['Ranking', 'Reset the ranking']],
  ])('has the page %j, reached and left by cabinet buttons', (path) => {
    const cabinet = inOperatorMenu().choose(...path);
    expect(cabinet.screen.title).toMatch(path[0] === 'Players' ? 'Profile' : path.at(-1));

    for (const label of path.toReversed()) {
      cabinet.press('effect');
      expect(cabinet.label).toBe(label);
    }
    expect(cabinet.press('effect').screen.name).toBe('select');
    expect(cabinet.settings).toEqual(DEFAULT_SETTINGS);
  });

  it('works from SERVICE and TEST alone', () => {
    const cabinet = inOperatorMenu().press('service', 'test', 'service', 'test');
    expect(cabinet.settings.rules).toBe('lr2');
  });

  it('repeats a held change, but never a held choice', () => {
    const cabinet = inOperatorMenu().moveTo('Sound').hold(2000, 'p1.key7');
    expect(cabinet.settings).toEqual(DEFAULT_SETTINGS);
    expect(cabinet.moveTo('Master volume').hold(4000, 'p1.key3').settings.masterVolume).toBe(0);
  });

  it('keeps its cursor moving when items vanish under it', () => {
    const controllers = [{ id: 'pad', name: 'Pad', side: 0 }];
    const cabinet = inOperatorMenu({}, { controllers })
      .choose('Sound', 'Calibration')
      .moveTo('Back');
    cabinet.facts('machine', { controllers: [] }).press('p1.key2');

    expect(cabinet.label).toBe('Input offset: Keyboard');
  });
});

describe('the I/O check', () => {
  it.each([[['p1.start', 'effect']], [['test']]])('shows all inputs until %j is held', (inputs) => {
    const cabinet = inOperatorMenu().choose('I/O check', 'Inputs');
    cabinet.press('test', 'effect', 'p1.key1').set('p2.turntable', -1);
    expect(cabinet.screen.picture.looks).toMatchObject({
      'p1.key1': { tone: undefined },
      'p2.turntable': { tone: 'lit', text: 'Anticlockwise' },
    });

    expect(cabinet.hold(3000, ...inputs).screen.title).toBe('I/O check');
  });

  it('lights lamps by hand, for as long as their page is open', () => {
    const cabinet = inOperatorMenu().choose('I/O check', 'Lamps', 'P2 KEY 3', 'VEFX');
    expect(cabinet.snapshot.lights.byHand).toEqual(['p2.key3', 'vefx']);
    expect(cabinet.choose('All lamps', 'All lamps').snapshot.lights.byHand).toEqual([]);
    expect(cabinet.choose('Back').snapshot.lights.byHand).toBeNull();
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
