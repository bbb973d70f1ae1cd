import { describe, expect, it } from 'vitest';
import { autoplayInput } from './autoplay.ts';
import { chartOf, eraAt, hold, play, spin, tap } from './play.fixture.ts';

// Worth 10%, at 2000 ms. The notes are in another lane.
const MINE = '#002D1:0A\n#00112:01\n#00412:01';

describe('a mine', () => {
  it.each([
    ['beatoraja', 1900, 2100, 1],
    ['beatoraja', 2000, 2001, 1],
    ['beatoraja', 1990, 1999, 0],
    ['beatoraja', 2001, 2100, 0],
    ['iidx', 1990, 1999, 0],
    ['lr2', 1000, 2100, 1],
    ['lr2', 1960, 1970, 1],
    ['lr2', 1959.999, 1970, 0],
    ['lr2', 1980, 2100, 1],
  ])('in %s, with the key down from %d to %d ms, fires %i times', (rules, from, to, count) => {
    expect(play(MINE, [hold(from, to)], { rules }).mines).toHaveLength(count);
  });

  it('takes its value off the gauge, plays #WAV00 and keeps the combo', () => {
    const inputs = [tap(1000, 1), hold(1900, 2100), tap(4000, 1)];
    const { engine, sounds } = play(MINE, inputs, { gauge: 'hard' });

    expect(engine.gauge.level).toBe(90_160_000);
    expect(sounds).toEqual(['a', 'boom', 'a']);
    expect(engine.lamp).toBe('full-combo');
  });

  it('of value ZZ ends a hard play, and only empties a normal gauge', () => {
    const after = (gauge) => play('#002D1:ZZ\n#00412:01', [hold(1900, 2100)], { gauge }).engine;
    expect(after('hard').gauge.hasFailed).toBe(true);
    expect(after('normal').gauge).toMatchObject({ hasFailed: false, level: 2e6 });
  });

  it('fires under a turning turntable', () => {
    expect(play('#002D6:01\n#00412:01', [spin(1900, -1)]).mines).toHaveLength(1);
  });

  describe('that an era puts on the frame of a note', () => {
    const timing = eraAt(60);
    const twoMsEarly = `#001D1:${'00'.repeat(499)}0A`;

    it('does not punish a perfect press', () => {
      const { grades, mines } = play(`${twoMsEarly}\n#00211:01`, [hold(2000, 2050)], { timing });
      expect([grades, mines]).toEqual([['pgreat'], []]);
    });

    it('does not make a long note unplayable', () => {
      const chart = chartOf(`${twoMsEarly}\n#00251:0101`);
      const { grades, mines } = play(chart, [autoplayInput(chart, timing)], { timing });
      expect([grades, mines]).toEqual([['pgreat'], []]);
    });
  });
});
