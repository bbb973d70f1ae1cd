import { describe, expect, it } from 'vitest';
import { change, hold, play, spin } from './play.fixture.ts';

const LN_MODES = { ln: 1, cn: 2, hcn: 3 };
const KEY = 51;
const TURNTABLE = 56;
const BEATORAJA = { rules: 'beatoraja' };

/** From 2000 to 3000 ms, at beatoraja's 100%. */
const longNote = (type, channel = KEY) =>
  `#RANK 3\n#LNMODE ${LN_MODES[type]}\n#002${channel}:01\n#003${channel}:01`;

describe('LN', () => {
  it.each([
    ['beatoraja', 2000, 3000, 'pgreat'],
    ['beatoraja', 2040, 9000, 'great'],
    ['beatoraja', 2000, 2880, 'pgreat'],
    ['beatoraja', 2000, 2879, 'great'],
    ['beatoraja', 2000, 2840, 'great'],
    ['beatoraja', 2000, 2839, 'good'],
    ['beatoraja', 2000, 2800, 'good'],
    ['beatoraja', 2000, 2799, 'bad'],
    ['beatoraja', 2000, 2100, 'bad'],
    ['beatoraja', 2100, 2850, 'good'],
    ['iidx', 2020, 3000, 'great'],
    ['lr2', 2000, 2880, 'pgreat'],
    ['lr2', 2040, 2880, 'great'],
    ['lr2', 2000, 2879, 'bad'],
    ['lr2', 2100, 9000, 'good'],
  ])('%s, held from %i to %i ms, is one %s', (rules, fromMs, toMs, grade) => {
    const { grades, engine } = play(longNote('ln'), [hold(fromMs, toMs)], { rules });
    expect(grades).toEqual([grade]);
    expect(engine.noteCount).toBe(1);
  });

  it('is judged at its tail when held through, with the offset of the press', () => {
    const { judgements } = play(longNote('ln'), [change(1960, 1)], BEATORAJA);
    expect(judgements).toMatchObject([{ timeUs: 3_000_000, offsetUs: -40_000 }]);
  });

  it('is one POOR when missed', () => {
    expect(play(longNote('ln'), []).grades).toEqual(['poor']);
  });

  it('is what a long note of no stated type becomes', () => {
    expect(play('#00251:0101', [change(2000, 1)]).grades).toEqual(['pgreat']);
  });

  it.each([
    ['lr2', 2500, ['a']],
    ['lr2', 2900, []],
    ['beatoraja', 2500, []],
  ])('%s, let go at %i ms, silences %j', (rules, ms, files) => {
    expect(play(longNote('ln'), [hold(2000, ms)], { rules }).silenced).toEqual(files);
  });
});

describe.each(['cn', 'hcn'])('%s', (type) => {
  it.each([
    [2000, 3000, ['pgreat', 'pgreat']],
    [2100, 3120, ['good', 'pgreat']],
    [2000, 3121, ['pgreat', 'great']],
    [2000, 3161, ['pgreat', 'good']],
    [2000, 3280, ['pgreat', 'bad']],
    [2000, 3281, ['pgreat', 'poor']],
    [2000, 2780, ['pgreat', 'bad']],
    [2000, 2779, ['pgreat', 'poor']],
  ])('held from %i to %i ms is %j', (fromMs, toMs, expected) => {
    expect(play(longNote(type), [hold(fromMs, toMs)], BEATORAJA).grades).toEqual(expected);
  });

  it('is two POORs when its head is missed', () => {
    const { grades, engine } = play(longNote(type), []);
    expect(grades).toEqual(['poor', 'poor']);
    expect(engine.noteCount).toBe(2);
  });

  it('has a POOR tail when never let go', () => {
    expect(play(longNote(type), [change(2000, 1)]).grades).toEqual(['pgreat', 'poor']);
  });

  it.each([
    ['reversed at the tail', [spin(3000, -1)], 'pgreat'],
    ['reversed at the edge of the wider window', [spin(2870, -1)], 'pgreat'],
    ['reversed just before that', [spin(2869, -1)], 'great'],
    ['stopped on the way to the reversal', [spin(2900, 0), spin(3000, -1)], 'pgreat'],
    ['stopped and never reversed', [spin(3000, 0)], 'poor'],
    ['stopped and spun on the same way', [spin(2900, 0), spin(3000, 1)], 'poor'],
    ['stopped before the window', [spin(2769, 0), spin(3000, -1)], 'poor'],
    ['reversed before the window', [spin(2500, -1)], 'poor'],
    ['never stopped', [], 'poor'],
  ])('as a backspin, %s', (_, inputs, grade) => {
    const { grades } = play(longNote(type, TURNTABLE), [spin(2000, 1), ...inputs], BEATORAJA);
    expect(grades).toEqual(['pgreat', grade]);
  });
});

describe('the body of an HCN', () => {
  const ticksOf = ({ events }) =>
    events.filter(({ kind }) => kind === 'hell-tick').map((tick) => [tick.timeUs, tick.isHeld]);
  const every200Ms = (...held) => held.map((isHeld, n) => [2_200_000 + n * 200_000, isHeld]);

  it.each([
    ['held', [hold(2000, 3000)], [true, true, true, true]],
    ['missed', [], [false, false, false, false]],
    ['dropped', [hold(2000, 2450)], [true, true, false, false]],
    ['grabbed again', [hold(2000, 2250), hold(2650, 3000)], [true, false, false, true]],
    ['grabbed after a missed head', [hold(2500, 3000)], [false, false, true, true]],
  ])('ticks every 200 ms: %s', (_, inputs, held) => {
    expect(ticksOf(play(longNote('hcn'), inputs, BEATORAJA))).toEqual(every200Ms(...held));
  });

  it('gives half a GREAT or takes half a BAD, and a new grab costs nothing', () => {
    const source = `#TOTAL 20\n${longNote('hcn')}`;
    const { engine, grades } = play(source, [hold(2000, 2250), hold(2650, 3000)], BEATORAJA);

    expect(grades).toEqual(['pgreat', 'poor']);
    expect(engine.gauge.level).toBe((20 + 10 + 5 - 6 - 1.5 - 1.5 + 5) * 1e6);
  });

  it('is the only kind that ticks', () => {
    expect(ticksOf(play(longNote('cn'), [hold(2000, 3000)]))).toEqual([]);
  });
});
