import { describe, expect, it } from 'vitest';
import { IDLE_PLAN, lightsAt } from './light-show.ts';

const levelsAt = (plan, moment) =>
  lightsAt({ ...IDLE_PLAN, ...plan }, { nowUs: 0, held: [], beat: null, ...moment }).levels;

describe('the light show', () => {
  it('blinks a prompt, and keeps it lit while it is held', () => {
    const plan = { prompts: ['p1.start'] };
    expect(levelsAt(plan, { nowUs: 0 })['p1.start']).toBe(1);
    expect(levelsAt(plan, { nowUs: 600_000 })['p1.start']).toBeUndefined();
    expect(levelsAt(plan, { nowUs: 600_000, held: ['p1.start'] })['p1.start']).toBe(1);
  });

  it('flashes the neon and one colour of spotlight on each beat', () => {
    expect(levelsAt({}, { beat: 4 })).toEqual({ neon: 1, 'left.blue': 1, 'right.blue': 1 });
    expect(levelsAt({}, { beat: 5.5 })).toEqual({
      neon: 0.5,
      'left.green': 0.5,
      'right.green': 0.5,
    });
    expect(levelsAt({}, { beat: -0.01 })).toEqual({ neon: 0, 'left.red': 0, 'right.red': 0 });
  });

  it('lights nothing but what is lit by hand', () => {
    expect(levelsAt({ byHand: ['vefx'] }, { held: ['p1.key1'], beat: 0 })).toEqual({ vefx: 1 });
  });
});
