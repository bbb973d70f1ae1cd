// Random people, coins, time, settings, libraries and faults, against what must hold of any cabinet.
import { afterAll, expect, it } from 'vitest';
import { CABINET_INPUTS } from '../devices/input/cabinet-input.ts';
import { BLANK_STATUS } from '../devices/mapping/controller-status.ts';
import { deviceMappingSchema } from '../devices/mapping/mappings.ts';
import { MISSING, SONGS } from '../model/library/library.fixture.ts';
import { newProfile } from '../model/players/player.ts';
import { SETTINGS } from '../model/settings/settings.ts';
import { seededRandom } from '../random.ts';
import { monitorCheckPlan } from '../rules/timing/monitor-check.ts';
import { needsReading } from '../rules/timing/timing-choice.ts';
import { TestCabinet } from './cabinet.fixture.ts';

const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);
const PIN = '7777';
const SECRETS = { operatorPin: PIN, serverToken: 'the-token', linkCode: 'the-code' };
/** The guests never press key 7, so they never have the PIN. */
const GUEST_INPUTS = CABINET_INPUTS.filter((input) => !input.endsWith('key7'));
const MENU_INPUTS = [
  'p1.key7',
  'p1.key7',
  'p1.key5',
  'p1.key3',
  'p1.key6',
  'p1.key6',
  'p1.key2',
  'test',
];
/** Null never answers. */
const LIBRARIES = [SONGS, SONGS, [MISSING, ...SONGS], [], null];
const CARD_ANSWERS = [
  { kind: 'known' },
  { kind: 'new' },
  { kind: 'wrong-pin', triesLeft: 1 },
  { kind: 'accepted', profile: newProfile('ann', 'ANN') },
];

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

/** A cabinet, and the machine around it, whose every effect may fail or never answer. */
class World {
  coinsInserted = 0;
  readonly cabinet: TestCabinet;
  readonly #random: () => number;

  constructor(seed: number, settingsOf: (pick) => object) {
    this.#random = seededRandom(seed);
    this.cabinet = new TestCabinet({ settings: settingsOf(this.pick) }).boot({}, [
      newProfile('ann', 'ANN'),
    ]);
    this.cabinet.facts('cards', { readers: [{ name: 'Reader', side: 0, problem: null }] });
  }

  pick = (choices) => choices[Math.floor(this.#random() * choices.length)];

  press(input) {
    if (input === 'coin') this.coinsInserted++;
    this.cabinet.press(input);
  }

  pass(seconds: number) {
    this.cabinet.nowUs += seconds * 1e6;
    this.cabinet.wait(100);
  }

  changeLibrary() {
    const some = () => ({ 1: this.pick([true, true, false]), 2: this.pick([true, false]) });
    this.cabinet.songs = this.pick(LIBRARIES);
    this.cabinet.stock = { songs: some(), courses: some() };
  }

  answer(mood = this.pick(['works', 'works', 'works', 'fails', 'hangs'])) {
    const { cabinet, pick } = this;
    cabinet.book();
    if (mood === 'fails')
      for (const { name } of cabinet.effects.filter(({ isOpen }) => isOpen))
        cabinet.book().fail(name, 'broken');
    if (mood !== 'works') return;

    if (cabinet.screen.run) cabinet.measure(pick([59.9, 60, 72, 120]));
    if (cabinet.openEffects('playSong').length > 0) cabinet.finish([pick(['normal', 'failed'])]);
    cabinet.begin().answer('lookUpCard', pick(CARD_ANSWERS)).answer('tryPin', pick(CARD_ANSWERS));
    cabinet.answer('listFolder', {
      path: '/',
      entries: [{ name: 'a', path: '/a', isFolder: pick([true, false]) }],
    });
  }

  moveAsGuest() {
    const { cabinet, pick } = this;
    pick([
      ...Array(4).fill(() => this.press(pick(GUEST_INPUTS))),
      ...Array(4).fill(() => this.press(pick(['coin', 'p1.start', 'p1.key1', 'p1.key1']))),
      () =>
        cabinet.hold(
          pick([0, 1100]),
          pick(['p1.start', 'p2.start']),
          pick(GUEST_INPUTS.filter((input) => input !== 'coin')),
        ),
      () => cabinet.tell('onTyped', pick(['a', 'zzzz'])),
      () => cabinet.tell('onClick', { command: 'select', item: 0 }),
      () => this.pass(pick([0, 1, 11, 200])),
      () =>
        pick([
          () => this.changeLibrary(),
          () => cabinet.tell('onCard', { side: 0, card: 'CARD' }),
          () => cabinet.plugIn(PAD),
        ])(),
      ...Array(3).fill(() => this.answer()),
    ])();
  }

  moveAsOperator() {
    const { cabinet, pick } = this;
    // A walk could spend itself on the one page that no single press leaves.
    if (cabinet.screen.title === 'Inputs') cabinet.press('p1.key1', 'back');
    pick([
      ...Array(8).fill(() => this.press(pick(MENU_INPUTS))),
      () => this.press(pick(CABINET_INPUTS)),
      () => cabinet.wait(400).facts('machine', pick(MACHINES)),
      () => cabinet.tell('onWatched', { kind: 'moved', movement: pick(MOVEMENTS) }),
      () => cabinet.tell('onClick', { command: 'select', item: pick([0, 3, 7, 11, 99]) }),
      () => cabinet.tell('onTyped', pick(['a', 'host:1'])),
      () => this.answer(),
    ])();
  }

  entriesOf(kind: string) {
    return this.cabinet.requestsOf('book').filter((entry) => entry.kind === kind);
  }

  expectCoinsToAddUp() {
    const { purse, heldCredits } = this.cabinet.book().model;
    const takenCoins = [...this.entriesOf('credit'), ...heldCredits].reduce(
      (sum, { coins }) => sum - coins,
      0,
    );
    expect(this.entriesOf('coin')).toHaveLength(this.coinsInserted);
    expect(purse.coins).toBe(this.coinsInserted - takenCoins);
  }
}

const reached = { played: 0, givenBack: 0, screens: new Set(), pages: new Set() };
afterAll(() => {
  expect(Math.min(reached.played, reached.givenBack)).toBeGreaterThan(SEEDS.length / 2);
  expect([...reached.screens]).toEqual(
    expect.arrayContaining(['entry', 'mode', 'text', 'pin', 'result', 'course-result']),
  );
  expect(reached.pages.size).toBeGreaterThan(25);
});

it.each(SEEDS)(
  'seed %i: guests lose no coin or credit, are never stuck, and get behind no PIN',
  (seed) => {
    const world = new World(seed, (pick) => ({
      ...SECRETS,
      coinMode: pick(['pay', 'pay', 'pay', 'free', 'home']),
      isEventOn: pick([false, false, true]),
      isLinkOn: pick([false, true]),
      coinsPerCredit: pick([1, 2]),
      doublesCredits: pick([1, 2]),
      stages: pick([1, 3]),
    }));
    const { cabinet } = world;
    const { settings, lists } = cabinet.model;
    const counts = () => ({
      spent: world.entriesOf('credit').length,
      played: cabinet.requestsOf('playSong').length,
    });

    for (let step = 0; step < 400; step++) {
      const before = { ...counts(), held: cabinet.model.heldCredits.length };
      world.moveAsGuest();

      const { model, traits, view, isLocked } = cabinet.snapshot;
      const hasSpent = counts().spent > before.spent;
      if (hasSpent)
        expect(counts().played, 'a credit goes with a song alone').toBeGreaterThan(before.played);
      if (traits.song === 'playing' || !model.game) expect(model.heldCredits).toEqual([]);
      if (before.held > 0 && model.heldCredits.length === 0)
        reached[hasSpent ? 'played' : 'givenBack']++;
      expect(model.purse.coins).toBeGreaterThanOrEqual(0);
      expect([isLocked, traits.isBehindPin]).toEqual([true, undefined]);
      expect(JSON.stringify(view)).not.toMatch(/7777|the-token|the-code/);
      reached.screens.add(view.screen.name);
    }
    expect(cabinet.model).toMatchObject({
      lists,
      settings: {
        ...settings,
        rules: expect.anything(),
        homeProfile: cabinet.settings.homeProfile,
      },
    });

    // Everyone walks away, and the machine goes on as it is.
    const mood = world.pick(['works', 'fails', 'hangs']);
    const isAtRest = () =>
      cabinet.model.game?.mode === 'home' ? cabinet.screen.name === 'select' : !cabinet.model.game;
    for (let minute = 0; minute < 60 && !isAtRest(); minute++) {
      world.answer(mood);
      world.pass(60);
      if (cabinet.model.game?.mode === 'home' && cabinet.screen.name !== 'select')
        cabinet.press('back');
    }
    expect([isAtRest(), cabinet.model.heldCredits]).toEqual([true, []]);
    world.expectCoinsToAddUp();
  },
);

it.each(SEEDS.slice(0, 20))(
  'seed %i: an operator stores nothing invalid, and whatever is left open is locked again',
  (seed) => {
    const world = new World(seed, (pick) => ({ era: pick(['modern', 5, 16, 24, 31]) }));
    const { cabinet } = world;

    for (let step = 0; step < 800; step++) {
      world.moveAsOperator();
      const { settings, mappings, reading } = cabinet.model;
      reached.pages.add(cabinet.screen.title);
      const invalid = Object.entries(SETTINGS).filter(
        ([key, { schema }]) => !schema.safeParse(settings[key]).success,
      );
      expect(invalid).toEqual([]);
      if (mappings.pad) expect(deviceMappingSchema.safeParse(mappings.pad).error).toBeUndefined();
      if (cabinet.screen.name === 'loading' && needsReading(settings))
        expect(reading.conditions).toBe(monitorCheckPlan(settings).conditions);
    }

    cabinet.facts('settings', { operatorPin: PIN });
    world.pass(200);
    world.press('coin');
    world.pass(101);
    expect(cabinet.snapshot.isLocked).toBe(true);
    world.expectCoinsToAddUp();
  },
);
