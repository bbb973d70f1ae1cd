import { expect, it } from 'vitest';
import { CABINET_INPUTS } from '../devices/input/cabinet-input.ts';
import { BLANK_STATUS } from '../devices/mapping/controller-status.ts';
import { deviceMappingSchema } from '../devices/mapping/mappings.ts';
import { seededRandom } from '../random.ts';
import { settingsSchema } from '../model/settings/settings.ts';
import { monitorCheckPlan } from '../rules/timing/monitor-check.ts';
import { playTimingOf } from '../rules/timing/timing-choice.ts';
import { TestCabinet } from './cabinet.fixture.ts';

const STEPS = 1500;
const BUSY_INPUTS = ['p1.key7', 'p1.key5', 'p1.key3', 'p1.key6', 'p1.key2', 'test'];
const PAD = {
  ...BLANK_STATUS,
  id: 'pad',
  isForGames: true,
  outputs: ['led:1', 'led:2', 'led:3'].map((name) => ({ name, hasLevels: true })),
};
const TURN = { control: 'axis:x', minimum: 0, maximum: 255, start: 0, end: 9, farthest: 255 };
const MOVEMENTS = [
  ...[1, 2, 3, 4, 5].map((number) => ({ contacts: [`button:${number}`], axes: [] })),
  { contacts: [], axes: [{ ...TURN, travel: -250, changes: 40 }] },
];
const MACHINES = [
  { measuredHz: 144, controllers: [PAD] },
  { measuredHz: 59.95, controllers: [], displays: [{ id: 4, label: 'TV' }] },
  { measuredHz: null, displays: [], outputs: [{ hostApi: 'ALSA', name: 'card' }] },
];

/** Does what the rest of the cabinet would do about the screen. */
function answer(cabinet, pick) {
  const { name, outcome } = cabinet.screen;
  if (name === 'monitor-check' && !outcome) cabinet.measure(pick([59.9, 60, 72, 120]));
  if (name === 'play') cabinet.finish([pick(['normal', 'failed'])]);
  cabinet.book();
  if (name === 'loading') {
    cabinet.send(pick([{ kind: 'play-started' }, { kind: 'load-failed', message: 'broken' }]));
  }
}

it.each([
  ['home', false],
  ['pay', false],
  ['pay', true],
  ['free', false],
])(
  'random players on %s, with event mode %s, never wedge it or overdraw',
  (coinMode, isEventOn) => {
    const random = seededRandom(coinMode.length + Number(isEventOn));
    const pick = (choices) => choices[Math.floor(random() * choices.length)];
    const settings = {
      coinMode,
      isEventOn,
      coinsPerCredit: 2,
      doublesCredits: 2,
      operatorPin: '7777',
    };
    const cabinet = new TestCabinet({ settings }).boot();
    const inputs = CABINET_INPUTS.filter((input) => !input.endsWith('key7'));
    const moves = [
      ...Array(6).fill(() => cabinet.press(pick(inputs))),
      () => cabinet.hold(0, pick(['p1.start', 'p2.start']), pick(inputs)),
      () => cabinet.wait(pick([100, 1200])),
      () => answer(cabinet, pick),
    ];

    const visited = new Set();
    for (let step = 0; step < STEPS; step++) {
      pick(moves)();
      visited.add(cabinet.screen.name);
      expect(Math.min(...Object.values(cabinet.state.purse))).toBeGreaterThanOrEqual(0);
    }
    expect([...visited]).toContain('result');
    expect([...visited]).not.toContain('operator');

    const entries = cabinet.book().effectsOf('book');
    expect(cabinet.state.purse.coins).toBe(
      entries.reduce((sum, { entry }) => sum + entry.coins, 0),
    );
    if (coinMode === 'home') return;

    // Left alone, any game runs out.
    for (let turns = 0; turns < 200 && cabinet.state.game; turns++) {
      if (['loading', 'play'].includes(cabinet.screen.name)) cabinet.finish();
      cabinet.nowUs += 60e6;
      cabinet.wait(20);
    }
    expect(cabinet.state.game).toBeNull();
  },
);

it.each(['modern', 5, 16, 24, 31])(
  'a random walk from era %s keeps what is stored valid',
  (era) => {
    const random = seededRandom(Number(era) || 0);
    const pick = (choices) => choices[Math.floor(random() * choices.length)];
    const cabinet = new TestCabinet({ settings: { era } }).boot();
    cabinet.metronomeOriginUs = 0;

    const moves = [
      ...Array(8).fill(() => cabinet.press(pick(BUSY_INPUTS))),
      () => cabinet.press(pick(CABINET_INPUTS)),
      () => cabinet.hold(pick([0, 1100]), pick(['p1.start', 'effect']), pick(CABINET_INPUTS)),
      () => cabinet.wait(400).send({ kind: 'machine', facts: pick(MACHINES) }),
      () => cabinet.send({ kind: 'watched', news: { kind: 'moved', movement: pick(MOVEMENTS) } }),
      () =>
        cabinet.send({ kind: 'click', click: { command: 'select', item: pick([0, 3, 7, 99]) } }),
      () => answer(cabinet, pick),
    ];
    const visited = new Set();

    for (let step = 0; step < STEPS; step++) {
      // A walk could spend itself on the one page that no single press leaves.
      if (cabinet.screen.page === 'inputs') cabinet.press('p1.key1', 'back');
      pick(moves)();

      const { screen, settings, mappings, reading } = cabinet.state;
      visited.add(screen.name === 'operator' ? cabinet.page.title : screen.name);
      expect(settingsSchema.safeParse(settings).error).toBeUndefined();
      if (mappings.pad) expect(deviceMappingSchema.safeParse(mappings.pad).error).toBeUndefined();

      if (screen.name === 'loading' && monitorCheckPlan(settings)) {
        expect(reading.conditions).toBe(monitorCheckPlan(settings).conditions);
        expect(playTimingOf(settings, reading).version).toBe(settings.era);
      }
    }
    expect(visited.size).toBeGreaterThan(10);
  },
);
