import { describe, expect, it } from 'vitest';
import { change, play, spin, tap } from './play.fixture.ts';

describe('empty POOR', () => {
  const ONE_NOTE = '#RANK 3\n#00211:01';

  it.each([
    ['beatoraja', 220.001, true],
    ['beatoraja', 500, true],
    ['beatoraja', 500.001, false],
    ['iidx', 250.001, true],
    ['iidx', 500.001, false],
    ['lr2', 200.001, true],
    ['lr2', 1000, true],
    ['lr2', 1000.001, false],
  ])('%s, %d ms before a note: %s, and the note is kept', (rules, ms, isEmptyPoor) => {
    const { grades } = play(ONE_NOTE, [tap(2000 - ms), tap(2000)], { rules });
    expect(grades).toEqual(isEmptyPoor ? ['emptyPoor', 'pgreat'] : ['pgreat']);
  });

  it.each([
    ['beatoraja', 150, true],
    ['beatoraja', 150.001, false],
    ['iidx', 50, true],
    ['lr2', 5, false],
  ])('%s, %d ms after a note that was hit: %s', (rules, ms, isEmptyPoor) => {
    const { grades } = play(ONE_NOTE, [tap(2000), tap(2000 + ms)], { rules });
    expect(grades).toEqual(isEmptyPoor ? ['pgreat', 'emptyPoor'] : ['pgreat']);
  });

  it('also follows a missed note, where the BAD window ends before its own', () => {
    const { grades } = play('#RANK 0\n#00211:01', [tap(2100)], { rules: 'beatoraja' });
    expect(grades).toEqual(['poor', 'emptyPoor']);
  });

  it('costs gauge and keeps the combo', () => {
    const source = '#TOTAL 20\n#00111:01\n#00211:01';
    const { engine } = play(source, [tap(1000), tap(1600), tap(2000)], { rules: 'beatoraja' });
    expect(engine.score.maxCombo).toBe(2);
    expect(engine.gauge.level).toBe((20 + 10 - 2 + 10) * 1e6);
  });

  it('does not come from another lane', () => {
    expect(play(ONE_NOTE, [tap(1700, 1), tap(2000)]).grades).toEqual(['pgreat']);
  });
});

describe('which note a press takes', () => {
  // Notes at 2000 and 2250 ms.
  const PAIR = '#RANK 3\n#00211:01020000';

  it.each([
    ['beatoraja', 2150, ['good a', 'poor']],
    ['beatoraja', 2151, ['good b', 'poor']],
    ['beatoraja', 2250, ['pgreat b', 'poor']],
    ['iidx', 2116, ['good a', 'poor']],
    ['iidx', 2133, ['bad a', 'poor']],
    ['iidx', 2134, ['good b', 'poor']],
    ['lr2', 2120, ['good a', 'poor']],
    ['lr2', 2121, ['bad a', 'bad b']],
    ['lr2', 2200, ['bad a', 'great b']],
    ['lr2', 1850, ['bad a', 'poor']],
  ])('%s at %i ms: %j', (rules, ms, expected) => {
    const { grades, sounds } = play(PAIR, [tap(ms)], { rules });
    expect(grades.map((grade, index) => `${grade} ${sounds[index] ?? ''}`.trim())).toEqual(
      expected,
    );
  });

  it.each([
    [1925, ['bad', 'bad']],
    [1924, ['bad', 'poor']],
  ])("LR2's BAD at %i ms reaches a note at 2125 ms only within 200 ms", (ms, expected) => {
    const { grades } = play('#RANK 1\n#00211:0102000000000000', [tap(ms)], { rules: 'lr2' });
    expect(grades).toEqual(expected);
  });

  it('needs a new press for each note', () => {
    expect(play(PAIR, [change(2000, 1), change(2250, 1)]).grades).toEqual(['pgreat', 'poor']);
  });

  it('takes a reversal of the turntable as a press', () => {
    const { grades } = play('#00216:01010000', [spin(2000, 1), spin(2250, -1)]);
    expect(grades).toEqual(['pgreat', 'pgreat']);
  });

  it('judges the two sides of double play apart, on one score', () => {
    const source = '#00211:01\n#00221:01\n#00226:01\n#00229:01';
    const inputs = [tap(2000, 8), tap(2020, 15), tap(2100, 14)];
    const { judgements, engine } = play(source, inputs);

    expect(judgements.map(({ lane, grade }) => [lane, grade])).toEqual([
      [8, 'pgreat'],
      [15, 'great'],
      [14, 'good'],
      [0, 'poor'],
    ]);
    expect(engine.score.maxCombo).toBe(3);
  });
});

describe('keysounds', () => {
  it.each([
    ['the first note, before any', '#00311:01\n#00511:02', 500, 'a'],
    ['the latest past note, though missed', '#00111:01\n#00211:02\n#00511:03', 3000, 'b'],
    ['the last note, after all', '#00111:01\n#00211:02', 9000, 'b'],
    ['a past invisible note', '#00111:01\n#00231:03\n#00511:02', 3000, 'c'],
    ['a note that follows an invisible one', '#00131:03\n#00211:01', 3000, 'a'],
    ['the first note, and no invisible one to come', '#00231:03\n#00411:01', 500, 'a'],
  ])('a stray press plays %s', (_, source, ms, file) => {
    for (const rules of ['iidx', 'lr2', 'beatoraja']) {
      expect(play(source, [tap(ms)], { rules }).sounds).toEqual([file]);
    }
  });

  it.each([
    ['lr2', 'b'],
    ['beatoraja', 'a'],
  ])('an empty POOR in %s plays %s', (rules, file) => {
    expect(play('#00111:01\n#00311:02', [tap(2600)], { rules }).sounds).toEqual([file]);
  });

  it('are silent for a missed note and an empty lane', () => {
    expect(play('#00211:01', [tap(2000, 3)]).sounds).toEqual([]);
  });

  it('never judge an invisible note', () => {
    const { grades, engine } = play('#00231:03\n#00411:01', [tap(2000), tap(4000)]);
    expect(grades).toEqual(['pgreat']);
    expect(engine.noteCount).toBe(1);
  });
});
