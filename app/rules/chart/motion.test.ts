import { describe, expect, it } from 'vitest';
import { bms } from './chart.fixture.ts';
import { beatAt, bpmAt, positionAt, spacingAt } from './motion.ts';

const near = (values) => values.map((value) => expect.closeTo(value, 6));

describe('motion', () => {
  const chart = bms(`
    #BPM 60
    #STOP01 48
    #SCROLL01 -2
    #00009:01
    #00103:78
    #001SC:01
    #00211:01
  `);
  const timesUs = [-2e6, 0, 0.5e6, 2e6, 5e6, 6e6];

  it('moves through the lead-in, and rests in a stop', () => {
    expect(timesUs.map((timeUs) => beatAt(chart, timeUs))).toEqual(near([-2, 0, 0, 1, 4, 6]));
  });

  it('scales the position by the scroll factor', () => {
    expect(timesUs.map((timeUs) => positionAt(chart, timeUs))).toEqual(near([-2, 0, 0, 1, 4, 0]));
    expect(positionAt(chart, chart.notes[0].timeUs)).toBeCloseTo(chart.notes[0].position);
  });

  it('gives the tempo', () => {
    expect(timesUs.map((timeUs) => bpmAt(chart, timeUs))).toEqual([60, 60, 60, 60, 120, 120]);
  });

  it('interpolates the spacing', () => {
    const spaced = bms('#SPEED01 2\n#SPEED02 4\n#001SP:0102\n#00111:01');
    expect([-1, 4, 5, 6, 99].map((beat) => spacingAt(spaced, beat))).toEqual([2, 2, 3, 4, 4]);
    expect(spacingAt(chart, 3)).toBe(1);
  });
});
