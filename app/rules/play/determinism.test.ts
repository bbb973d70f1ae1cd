import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../random.ts';
import { Engine } from './engine.ts';
import { play, setupOf } from './play.fixture.ts';
import { RANDOM_PLAY_END_US, randomPlays } from './random-play.fixture.ts';

const SEED = 20_260;
const GRACE_US = 40_000;
const LONGEST_STALL_US = 500_000;

/** Follows a log as the renderer does: it grows in bursts, with its watermark some way behind. */
function watch({ chart, conditions, log }, nextFrameUs, random) {
  const events = [];
  const engine = new Engine(chart, setupOf(chart, conditions), (event) => events.push(event));
  const received = [];
  let watermarkUs = -Infinity;

  for (let nowUs = -500_000; nowUs < RANDOM_PLAY_END_US; nowUs += nextFrameUs()) {
    if (random() < 0.5) {
      // The IO thread may be behind the picture or, with a script, ahead of it.
      const writtenUs = Math.round(nowUs + (random() - 0.5) * 200_000);
      while (log[received.length]?.timeUs <= writtenUs) received.push(log[received.length]);
      watermarkUs = Math.max(watermarkUs, writtenUs - GRACE_US);
    }
    engine.follow(received, watermarkUs, nowUs);
  }
  engine.follow(log, RANDOM_PLAY_END_US);
  return { events, hash: engine.hash };
}

function expectSameAsInOneGo(numRuns, pace) {
  const property = fc.property(randomPlays, fc.integer(), (sample, seed) => {
    const random = seededRandom(seed);
    const { events, engine } = play(sample.chart, [sample.log], sample.conditions);
    expect(watch(sample, () => pace(random), random)).toEqual({ events, hash: engine.hash });
  });
  fc.assert(property, { seed: SEED, numRuns });
}

describe('one log gives the same events and hash', () => {
  it.each([30, 60, 144, 1000])('at %i frames a second', (rate) => {
    expectSameAsInOneGo(60, () => 1e6 / rate);
  });

  it('across stalls of up to 500 ms', () => {
    expectSameAsInOneGo(200, (random) => (random() < 0.1 ? random() * LONGEST_STALL_US : 16_667));
  });
});

describe('whatever is pressed', () => {
  const forAnyPlay = (check) =>
    fc.assert(fc.property(randomPlays, check), { seed: SEED, numRuns: 300 });

  it('event times never go backwards', () => {
    forAnyPlay(({ chart, conditions, log }) => {
      const times = play(chart, [log], conditions).events.map(({ timeUs }) => timeUs);
      expect(times).toEqual(times.toSorted((a, b) => a - b));
    });
  });

  it('every note is judged once, and a charge note once at each end', () => {
    forAnyPlay(({ chart, conditions, log }) => {
      const { judgements, engine } = play(chart, [log], { ...conditions, gauge: 'normal' });
      const judged = judgements
        .filter(({ grade }) => grade !== 'emptyPoor')
        .map(({ lane }) => lane);
      const due = chart.notes.flatMap(({ lane, tail }) =>
        tail && tail.type !== 'ln' ? [lane, lane] : [lane],
      );

      expect(judged.sort()).toEqual(due.sort());
      const states = engine.notes.flatMap(({ all }) => all.map(({ state }) => state));
      expect(states.filter((state) => state === 'waiting' || state === 'held')).toEqual([]);
    });
  });
});
