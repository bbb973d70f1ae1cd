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

it.each([
  ['does not give the result', { ...honest, outcome: { ...honest.outcome, exScore: 16 } }],
  ['does not give the result', { ...honest, log: honest.log.slice(2) }],
  ['Autoplay never ranks', playedWith({ options: { ...options, autoplay: true } })],
  ['Practice never', playedWith({ options: { ...options, stretch: { fromUs: 0, toUs: null } } })],
  [
    'rule values',
    playedWith({ rules: { ...setupOf(song.chart, { rules: 'lr2' }).rules, name: rules.name } }),
  ],
  ['frame time', inEra(5)],
  ['#RANDOM draws', playedWith({ draws: [3] })],
])('refuses with "%s"', (text, replay) => {
  expect(() => verifyScore(song.chart, replay)).toThrow(text);
});
