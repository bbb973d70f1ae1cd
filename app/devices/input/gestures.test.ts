import { describe, expect, it } from 'vitest';
import { Gestures } from './gestures.ts';

const change = (input, value, ms = 0, source = 'pad') => ({
  input,
  value,
  source,
  timeUs: ms * 1000,
});

/** Polls every 10 ms, and lists what came of it. */
function poll(gestures, fromMs, toMs) {
  const seen = [];
  for (let ms = fromMs; ms <= toMs; ms += 10) {
    const gesture = gestures.poll(ms * 1000);
    if (gesture) seen.push({ ...gesture, ms });
  }
  return seen;
}

describe('Gestures', () => {
  it('repeats a held control after a pause, and reports one long hold after a second', () => {
    const gestures = new Gestures();
    gestures.change(change('p1.key2', 1));
    const seen = poll(gestures, 0, 3000);

    expect(seen.slice(0, 2)).toMatchObject([
      { kind: 'repeat', ms: 280 },
      { kind: 'repeat', ms: 370 },
    ]);
    expect(seen.filter(({ kind }) => kind === 'hold')).toMatchObject([{ ms: 1000 }]);
  });

  it('follows the control pressed last, and stops with its release', () => {
    const gestures = new Gestures();
    gestures.change(change('p1.start', 1));
    const press = gestures.change(change('effect', 1, 100));
    expect(press.held).toEqual(new Set(['p1.start', 'effect']));

    gestures.change(change('p1.start', 0, 200));
    expect(poll(gestures, 200, 400)).toMatchObject([
      { input: 'effect', held: new Set(['effect']) },
    ]);

    expect(gestures.change(change('effect', 0, 400)).kind).toBe('release');
    expect(poll(gestures, 400, 3000)).toEqual([]);
  });

  it('makes no burst of repeats after a stall', () => {
    const gestures = new Gestures();
    gestures.change(change('down', 1));
    expect(poll(gestures, 900, 950)).toHaveLength(1);
  });

  it('keeps a control down until every device has let go', () => {
    const gestures = new Gestures();
    const kinds = [
      change('p1.key1', 1, 0, 'pad'),
      change('p1.key1', 1, 1, 'keyboard'),
      change('p1.key1', 0, 2, 'pad'),
      change('p1.key1', 0, 3, 'keyboard'),
    ].map((each) => gestures.change(each)?.kind);
    expect(kinds).toEqual(['press', undefined, undefined, 'release']);
  });
});
