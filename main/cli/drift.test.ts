import { expect, it, onTestFinished, vi } from 'vitest';
import { runDrift } from './drift.ts';

function outputOf(options) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  onTestFinished(() => log.mockRestore());

  expect(runDrift({ outputType: 'auto', at: 120, ...options })).toBe(0);
  return log.mock.calls.join('\n');
}

it.each([
  [{ era: 16, display: 60 }, 60.05, 'vga', 100],
  [{ era: 16, display: 60, outputType: 's-video', at: 240 }, 59.95, 's-video', -200],
  [{ era: 9, display: 59.826, correct: true }, 59.826, null, 0],
  [{ era: 27, display: 119.982 }, 119.982, null, 0],
  [{ era: 27, display: 120, refreshMode: '60' }, 60, null, 0],
])('drift with %j goes by %d Hz', (options, engineHz, outputType, driftMs) => {
  const json = JSON.parse(outputOf({ ...options, json: true }));
  expect(json).toMatchObject({ engineHz: expect.closeTo(engineHz, 3), outputType });
  expect(Math.abs(json.driftMs - driftMs)).toBeLessThan(1000 / 60);
});

it('drift says in words which way the notes go', () => {
  expect(outputOf({ era: 16, display: 60 })).toMatch(
    /60.050 Hz, as VGA.*100.0 ms \(notes are late\)/s,
  );
});
