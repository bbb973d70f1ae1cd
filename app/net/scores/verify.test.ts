import { expect, it } from 'vitest';
import { eraAt, setupOf } from '../../rules/play/play.fixture.ts';
import { replayOf, songOf } from './submission.fixture.ts';
import { verifyScore } from './verify.ts';

const song = songOf();
const honest = replayOf(song, 6);
const playedWith = (changes) => replayOf(song, 6, (setup) => ({ ...setup, ...changes }));
const { options, rules } = honest.setup;

function inEra(hz: number) {
  const { timing, rules } = setupOf(song.chart, { timing: eraAt(hz) });
  return playedWith({ timing, rules });
}

it('works a score out from the input', () => {
  expect(verifyScore(song.chart, honest)).toMatchObject({ exScore: 12, maxCombo: 6, missCount: 2 });
  expect(verifyScore(song.chart, inEra(59.94)).exScore).toBe(12);
  expect(verifyScore(song.chart, replayOf(song)).lamp).toBe('full-combo');
});

it('keeps no miss count of a play with auto-scratch', () => {
  const replay = playedWith({ options: { ...options, autoScratch: true } });
  expect(verifyScore(song.chart, replay).missCount).toBeNull();
});

it("takes five keys under beatoraja's rules as each engine played them", () => {
  const chart = { ...song.chart, info: { ...song.chart.info, mode: 'beat-5k' } };
  const [released, now] = ['beat-7k', 'beat-5k'].map(
    (mode) => setupOf(chart, { rules: 'beatoraja', mode }).rules,
  );
  const verify = (engineVersion, values) => () =>
    verifyScore(chart, playedWith({ engineVersion, rules: values }));
  expect(verify(1, released)).not.toThrow();
  expect(verify(3, now)).not.toThrow();
  expect(verify(3, released)).toThrow('rule values');
});

it.each([
  ['does not give the result', { ...honest, outcome: { ...honest.outcome, exScore: 16 } }],
  ['does not give the result', { ...honest, log: honest.log.slice(2) }],
  ['Autoplay never ranks', playedWith({ options: { ...options, autoplay: true } })],
  ['Practice never', playedWith({ options: { ...options, stretch: { fromUs: 0, toUs: null } } })],
  [
    'rule values',
    playedWith({ rules: { ...setupOf(song.chart, { rules: 'lr2' }).rules, name: rules.name } }),
  ],
  ['another rate', playedWith({ options: { ...options, ratePercent: 50 } })],
  ['An assisted play', playedWith({ options: { ...options, removesMines: true } })],
  ['charge notes', playedWith({ options: { ...options, longNoteMode: 'cn' } })],
  [
    'no such rules',
    playedWith({ engineVersion: 1, options: { ...options, gaugeShift: 'best-clear' } }),
  ],
  ['frame time', inEra(5)],
  ['#RANDOM draws', playedWith({ draws: [3] })],
])('refuses with "%s"', (text, replay) => {
  expect(() => verifyScore(song.chart, replay)).toThrow(text);
});
