import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { seededRandom } from '../../random.ts';
import { ARRANGEMENTS } from '../../rules/play/arrangement.ts';
import { Gauge } from '../../rules/play/gauge.ts';
import { TIMINGS } from '../../rules/play/random-play.fixture.ts';
import { simulate } from '../../rules/play/result.ts';
import { GAUGE_KINDS } from '../../rules/rule-sets/play-rules.ts';
import { inEnglish } from '../../ui-text.fixture.ts';
import { CHART, hashOf, Network } from './simulation.fixture.ts';

const MATCHES = process.env['VBLANK_LONG'] ? 1000 : 25;
const WORST = { loss: 0.3, duplicates: 0.1, delayUs: 200_000, jitterUs: 100_000 };

function joined(names, faults = {}, ways = {}) {
  const network = new Network(1, faults);
  const bots = [...names].map((name) => network.add(name, ways[name]));
  for (const bot of bots) bot.join();
  return { network, bots };
}

const tableOf = (bot) =>
  bot.standings.map(({ name, exScore, place, state }) => ({ name, exScore, place, state }));

const finish = (network, bots) => network.runUntil(() => bots.every((bot) => bot.hasResult));

it(`four seats of mixed eras agree in ${MATCHES} matches on bad networks`, () => {
  for (let seed = 1; seed <= MATCHES; seed++) {
    const random = seededRandom(-seed);
    const oneOf = (choices) => choices[Math.floor(random() * choices.length)];
    const harshness = seed % 4 === 0 ? 1 : random();
    const faults = Object.entries(WORST).map(([name, most]) => [name, most * harshness]);
    const network = new Network(seed, Object.fromEntries(faults));

    for (const name of 'ABCD') {
      const timing = oneOf(TIMINGS);
      const speed = timing.kind === 'era' ? oneOf([1, 0.9975, 1.002, 1.25]) : 1;
      const endUs = oneOf([undefined, undefined, undefined, 1_500_000]);
      const way = { timing, speed, endUs, gauge: oneOf(GAUGE_KINDS) };
      network.add(name, { ...way, arrangement: oneOf(ARRANGEMENTS) }).join();
    }
    const { bots } = network;
    network.pick(seed);
    finish(network, bots);

    const stored = bots.map(({ name, result }) => ({ name, exScore: result.exScore }));
    for (const bot of bots) {
      expect(bot.notices, `seed ${seed}`).toEqual([]);
      expect(tableOf(bot)).toEqual(tableOf(bots[0]));
      expect(bot.standings.toSorted((a, b) => a.name.localeCompare(b.name))).toMatchObject(
        stored.map((score) => ({ ...score, state: 'finished' })),
      );
    }
    expect(Math.max(...stored.map(({ exScore }) => exScore))).toBeGreaterThan(0);
    expect(network.largestBytes).toBeLessThan(1300);
  }
}, 600_000);

it('starts every cabinet at the same moment, whatever its clock reads', () => {
  const { network, bots } = joined('ABCD', { delayUs: 100_000, jitterUs: 4000, loss: 0.3 });
  network.pick(1);
  const startsUs = bots.map(({ startUs, clockUs }) => startUs - clockUs);
  expect(Math.max(...startsUs) - Math.min(...startsUs)).toBeLessThan(4000);
});

it('catches an altered engine within a second, and keeps the logs', () => {
  const { network, bots } = joined('ABC', WORST);
  const { apply } = Gauge.prototype;
  let alteredAtUs = null;
  const spy = vi.spyOn(Gauge.prototype, 'apply').mockImplementation(function (event) {
    apply.call(this, event);
    if (network.current !== bots[1] || event.timeUs < 1e6 || event.kind !== 'judgement') return;
    this.level--;
    alteredAtUs ??= network.nowUs;
  });
  onTestFinished(() => spy.mockRestore());

  network.pick(1);
  network.runUntil(() => bots.every(({ notices }) => notices.length > 0));
  expect(network.nowUs - alteredAtUs).toBeLessThan(1e6);
  expect(inEnglish(bots[0].notices)).toEqual([
    expect.stringMatching(/^Out of sync: at 1\.\d s B's cabinet/),
  ]);

  finish(network, bots);
  expect(bots[0].standings.map(({ isInSync }) => isInSync)).toEqual([true, false, true]);
  const kept = bots[0].evidence.map(({ setup, log, endUs }) => simulate(CHART, setup, log, endUs));
  expect(kept.map(({ hash }) => hash)).toEqual(bots.map(({ result }) => result.hash));
});

it.each([0, 2])('drops seat %i when it falls silent, and the rest play on', (seat) => {
  const { network, bots } = joined('ABC', WORST);
  network.pick(1);
  network.run(2e6);
  bots[seat].isOn = false;

  const rest = bots.filter(({ isOn }) => isOn);
  finish(network, rest);
  for (const { standings } of rest) {
    expect(standings[seat]).toMatchObject({ state: 'dropped', place: null });
    expect(standings.filter(({ state }) => state === 'finished')).toMatchObject(
      rest.map(({ result }) => ({ exScore: result.exScore })),
    );
  }

  network.pick(2, rest);
  finish(network, rest);
  expect(tableOf(rest[0])).toEqual(tableOf(rest[1]));
});

it('stops repeating its input to a seat that has finished, and has dropped it since', () => {
  const { network, bots } = joined('AB', {}, { B: { endUs: 1e6 } });
  const inputs = vi.spyOn(bots[1].node, 'receive');
  network.pick(1);
  network.runUntil(() => bots[1].startUs === null);
  network.run(500_000);

  const { receive } = Object.getPrototypeOf(bots[1].node);
  inputs.mockImplementation((id, address, message, nowUs) => {
    if (message.kind !== 'input') receive.call(bots[1].node, id, address, message, nowUs);
  });
  finish(network, bots);
  network.run(4e6);
  inputs.mockClear();
  network.run(1e6);
  expect(new Set(inputs.mock.calls.map(([, , { kind }]) => kind))).toEqual(new Set(['status']));
});

describe('the lobby', () => {
  it('gives the pick to each seat in turn', () => {
    const { network, bots } = joined('ABC');
    const pickers = [1, 2, 3, 4].map((seed) => {
      const { name } = network.pick(seed);
      finish(network, bots);
      return name;
    });
    expect(pickers).toEqual(['A', 'B', 'C', 'A']);
  });

  it('has four seats, for those who came first', () => {
    const { network } = joined('BCDE');
    network.run(3e6);
    const late = network.add('A');
    network.run(3e6);
    late.join();
    network.runUntil(() => late.view.isFull);
    expect(network.bots[0].view.seats.map(({ name }) => name)).toEqual([...'BCDE']);
  });

  it('finds the charts that all have, among 50,000', () => {
    const { network, bots } = joined('ABC', WORST);
    const every = (step) => Array.from({ length: 50_000 }, (_, index) => hashOf(index * step));
    bots.forEach((bot, index) => bot.join(every(index + 1)));

    network.runUntil(() => bots.every(({ shared }) => shared?.length === 8334), 30e6);
    expect(bots[2].shared).toEqual(every(6).slice(0, 8334));
  });

  it('does not seat a cabinet with other rules, and says so', () => {
    const { network, bots } = joined('AB', {}, { B: { rules: 'lr2' } });
    network.run(3e6);
    expect(bots[0].view).toMatchObject({
      seats: [{ name: 'A' }],
      mismatches: ['B plays by LR2 rules, and this cabinet by IIDX.'],
    });
  });

  it.each([
    ['#RANDOM draws', { draws: [2] }],
    ['chart file', { chart: { sha256: 'other' } }],
    ['rules', { timing: TIMINGS[4] }],
  ])('leaves out a seat that differs in %s', (what, alter) => {
    const { network, bots } = joined('ABC', {}, { C: { alter } });
    network.pick(1);
    finish(network, bots.slice(0, 2));
    expect(bots[0].notices).toEqual([`C is left out: the cabinets differ in ${what}.`]);
    expect(bots[0].standings).toHaveLength(2);
  });

  it('starts without a seat that declines the song', () => {
    const { network, bots } = joined('ABC');
    bots[2].tick = () => bots[2].view.song && bots[2].command({ kind: 'done', seed: 1 });
    network.runUntil(() => bots[0].view.isMyTurn && bots[0].view.seats.length === 3);
    bots[0].command({ kind: 'pick', song: { sha256: hashOf(1), seed: 1 } });
    network.runUntil(() => bots[0].hasResult, 10e6);
    expect(bots[0].standings.map(({ name }) => name)).toEqual(['A', 'B']);
  });
});
