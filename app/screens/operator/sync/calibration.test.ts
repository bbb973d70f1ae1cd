import { describe, expect, it } from 'vitest';
import { inOperatorMenu } from '../../../cabinet/cabinet.fixture.ts';
import { BEAT_US, TAPS_WANTED } from './calibration.ts';

const METRONOME_ORIGIN_US = 5_123_000;

function open(label, settings) {
  return inOperatorMenu(settings)
    .choose('Sound', 'Calibration', label)
    .news('playMetronome', METRONOME_ORIGIN_US);
}

/** Taps with key 1, which elsewhere in the menu goes back. */
function tapAlong(cabinet, originUs, lateMs, count = TAPS_WANTED) {
  for (let tap = 0; tap < count; tap++) {
    cabinet.nowUs = originUs + (20 + tap) * BEAT_US + lateMs(tap) * 1000;
    cabinet.press('p1.key1');
  }
  return cabinet;
}

describe('calibration', () => {
  const held = { audioOffsetMs: 12, inputOffsetsMs: { pad: 5, other: 1 } };

  it.each([
    ['Audio offset', METRONOME_ORIGIN_US, 40, { audioOffsetMs: 35 }],
    ['Audio offset', METRONOME_ORIGIN_US, -40, { audioOffsetMs: -45 }],
    ['Audio offset', METRONOME_ORIGIN_US, 290, { audioOffsetMs: 250 }],
    ['Picture offset', 0, 40, { pictureOffsetMs: 35, audioOffsetMs: 12 }],
    ['Input offset: Keyboard', METRONOME_ORIGIN_US, 40, { inputOffsetsMs: { pad: 28, other: 1 } }],
  ])('of "%s" from beat %i with taps %i ms late sets %j', (label, originUs, ms, changes) => {
    const cabinet = tapAlong(open(label, held), originUs, () => ms);
    expect(cabinet.settings).toMatchObject(held);
    expect(cabinet.wait(1100).press('p1.key7').settings).toMatchObject(changes);
  });

  it('is not thrown by the first taps, a slip, or taps after the last', () => {
    const lateMs = (tap) => (tap < 4 || tap === 11 ? 200 : 19 + (tap % 3));
    const cabinet = tapAlong(open('Picture offset'), 0, lateMs, TAPS_WANTED + 3);
    expect([cabinet.shownFacts.Offset, cabinet.screen.warning]).toEqual(['+20 ms', null]);
  });

  it('counts only the device that tapped first', () => {
    const cabinet = open('Picture offset').press('p1.key1').set('p1.key2', 1, 'keyboard');
    expect(cabinet.screen.picture.count).toBe(1);
  });

  it('warns of uneven taps, and starts over', () => {
    const cabinet = tapAlong(open('Picture offset'), 0, (tap) => (tap % 5) * 60 - 120);
    expect(cabinet.screen.warning).toContain('uneven');
    expect(cabinet.wait(1100).press('p1.key7').screen.picture.count).toBe(0);
  });
});
