import { describe, expect, it } from 'vitest';
import { inOperatorMenu, TestCabinet } from '../../../cabinet/cabinet.fixture.ts';

describe('Output Type', () => {
  const open = (settings) => inOperatorMenu(settings).choose('Output Type');

  it.each([
    [['test', 'confirm', 'confirm'], 's-video'],
    [['test', 'confirm', 'down', 'confirm'], 'vga'],
  ])('is set from a fresh cabinet by %j, and its check can be skipped', (presses, outputType) => {
    const cabinet = new TestCabinet().boot().press(...presses, 'back');
    expect(cabinet.settings).toMatchObject({ era: 16, outputType });
    expect(cabinet.screen.purpose).toMatch('changes nothing');
    expect(cabinet.press('p1.key1').screen.name).toBe('select');

    cabinet.press('test').choose('Output Type', 'Auto').press('back', 'p1.key1');
    expect(cabinet.screen.purpose).toMatch('to choose between');
  });

  it('uses an emulated display where the real one is too fast', () => {
    const { settings } = inOperatorMenu({}, { nominalHz: 144 }).choose('Output Type', 'VGA');
    expect(settings).toMatchObject({ era: 16, emulatedHz: 60 });
  });

  it.each([
    ['Auto', '60.050 Hz (VGA)', '+100 ms, notes late'],
    ['S-Video', '59.950 Hz (S-Video)', '-100 ms, notes early'],
    ['VGA', '60.050 Hz (VGA)', '+100 ms, notes late'],
  ])('shows the rate and drift of %s', (label, rate, drift) => {
    expect(open({ era: 16 }).moveTo(label).shownFacts).toMatchObject({
      'Measured rate': '60.000 Hz',
      'Rate in use': rate,
      'Drift after 2 minutes': drift,
    });
  });

  it.each([
    ['modern', 'follows the sound'],
    [13, 'always assumes the same rate'],
    [14, 'monitor check alone'],
    [20, 'measures the display'],
  ])('in era %s says why it has no effect, and offers version 16', (era, reason) => {
    const cabinet = open({ era });
    expect(cabinet.screen.warning).toContain(reason);

    cabinet.choose('VGA', 'Output Type');
    expect([cabinet.settings.era, cabinet.screen.warning]).toEqual([16, null]);
  });

  it.each([
    [16, 's-video'],
    [20, 'auto'],
  ])('changed on the page of game options in era %i, is %s', (era, outputType) => {
    const cabinet = inOperatorMenu({ era }).choose('Game options').adjust('Output Type', 1);
    expect(cabinet.settings.outputType).toBe(outputType);
  });

  it('says that the correction wins', () => {
    const cabinet = open({ era: 16, outputType: 'vga', correctToMeasuredRate: true });
    expect(cabinet.screen.warning).toContain('wins');
    expect(cabinet.choose('VGA').settings.correctToMeasuredRate).toBe(false);
  });
});

describe('choosing an era', () => {
  const lookAt = (version, measuredHz) =>
    inOperatorMenu({}, { measuredHz }).choose('Game options', 'Era').adjust('Look at', version);

  it('shows the next one when the line is changed, and does not yet use it', () => {
    const cabinet = inOperatorMenu({ era: 16 }).choose('Game options').adjust('Era', 1);
    expect(cabinet.labels).toContain('Use Version 17');
    expect(cabinet.settings.era).toBe(16);
  });

  it('first says what will change and how far it will drift', () => {
    const cabinet = lookAt(3, 59.95);
    expect(cabinet.shownFacts).toMatchObject({
      PCB: 'Twinkle',
      Resolution: '640x240',
      'Drift after 2 minutes': '-248 ms, notes early',
    });
    expect([cabinet.settings.era, cabinet.screen.warning]).toEqual(['modern', null]);
    expect(cabinet.choose('Use Version 3').settings).toMatchObject({ era: 3, emulatedHz: null });
  });

  it.each([120, 144, 165])('at %i Hz warns, and offers an emulated display', (hz) => {
    const cabinet = lookAt(9, hz);
    expect(cabinet.screen.warning).toContain('too fast');

    cabinet.choose('Use it on an emulated 60 Hz display');
    expect(cabinet.settings).toMatchObject({ era: 9, emulatedHz: 60 });
    expect(cabinet.shownFacts['Drift after 2 minutes']).toBe('-100 ms, notes early');
  });

  it.each([[[]], [['Game options']], [['Game options', 'Era']], [['Game options', 'Output Type']]])(
    'is taken back by one press of VEFX, under %j',
    (path) => {
      const cabinet = inOperatorMenu({ era: 16 }).choose(...path);
      expect(cabinet.press('vefx').settings.era).toBe('modern');
    },
  );
});
