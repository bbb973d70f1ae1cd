// Random guests, coins, time and faults, against what must hold of any cabinet.
import { afterAll, expect, it } from 'vitest';
import { CABINET_INPUTS } from '../devices/input/cabinet-input.ts';
import { MISSING, SONGS } from '../model/library/library.fixture.ts';
import { seededRandom } from '../random.ts';
import { TestCabinet } from './cabinet.fixture.ts';
import { withoutSecrets } from './without-secrets.ts';

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);
const STEPS = 400;
const PIN = '7777';
/** The guests never press key 7, so they never have the PIN. */
const GUEST_INPUTS = CABINET_INPUTS.filter((input) => !input.endsWith('key7'));
/** Null never answers. */
const LIBRARIES = [SONGS, SONGS, [MISSING, ...SONGS], [], null];

/** A cabinet with random settings, and the machine around it, which may fail or never answer. */
class World {
  coinsInserted = 0;
  /** Games that have begun a song. */
  gamesPlayed = 0;
  readonly cabinet: TestCabinet;
  readonly #random: () => number;

  constructor(seed: number) {
    this.#random = seededRandom(seed);
    const settings = {
      coinMode: 'pay',
      operatorPin: PIN,
      serverToken: 'the-token',
      isEventOn: this.pick([false, false, true]),
      coinsPerCredit: this.pick([1, 2]),
      doublesCredits: this.pick([1, 2]),
      stages: this.pick([1, 3]),
    };
    this.cabinet = new TestCabinet({ settings }).boot();
  }

  pick(choices) {
    return choices[Math.floor(this.#random() * choices.length)];
  }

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

  /** A song that has begun always ends. */
  answer(loads = this.pick(['plays', 'plays', 'fails', 'hangs'])) {
    const { cabinet } = this;
    const { name } = cabinet.screen;
    if (name === 'loading' && loads === 'fails')
      cabinet.send({ kind: 'load-failed', message: 'broken' });
    if (name === 'play' || (name === 'loading' && loads === 'plays')) {
      if (cabinet.state.game?.stagesPlayed === 0) this.gamesPlayed++;
      cabinet.finish([this.pick(['normal', 'failed'])]);
    }
    cabinet.book();
  }

  move() {
    const moves = [
      ...Array(4).fill(() => this.press(this.pick(GUEST_INPUTS))),
      ...Array(3).fill(() => this.press(this.pick(['coin', 'p1.start', 'p1.key1']))),
      () => this.cabinet.send({ kind: 'typed', text: this.pick(['a', 'zzzz']) }),
      () => this.pass(this.pick([0, 1, 11, 200])),
      () => this.pick([true, false, false]) && this.changeLibrary(),
      ...Array(2).fill(() => this.answer()),
    ];
    this.pick(moves)();
  }

  entriesOf(kind: string) {
    return this.cabinet
      .effectsOf('book')
      .flatMap(({ entry }) => (entry.kind === kind ? entry : []));
  }
}

const reached = { played: 0, givenBack: 0 };
afterAll(() =>
  expect(Math.min(reached.played, reached.givenBack)).toBeGreaterThan(SEEDS.length / 2),
);

it.each(SEEDS)('seed %i loses no coin or credit, never sticks, and keeps its PIN', (seed) => {
  const world = new World(seed);
  const { cabinet } = world;

  for (let step = 0; step < STEPS; step++) {
    const before = { games: world.gamesPlayed, spent: world.entriesOf('credit').length };
    const wasHolding = cabinet.state.heldCredits.length > 0;
    world.move();
    const { state } = cabinet;

    const hasSpent = world.entriesOf('credit').length > before.spent;
    expect(hasSpent, 'credits go with the first song alone').toBe(world.gamesPlayed > before.games);
    if (wasHolding && state.heldCredits.length === 0) reached[hasSpent ? 'played' : 'givenBack']++;
    expect(state.purse.coins).toBeGreaterThanOrEqual(0);
    expect([state.lock.isOpen, state.screen.name === 'operator']).toEqual([false, false]);
    const { settings } = withoutSecrets(state, state, state);
    expect(JSON.stringify(settings)).not.toMatch(/7777|the-token/);
  }

  // Everyone walks away, and the machine goes on as it is.
  const loads = world.pick(['plays', 'fails', 'hangs']);
  for (let minute = 0; minute < 60 && cabinet.state.game; minute++) {
    world.answer(loads);
    world.pass(60);
  }
  expect(cabinet.state.game).toBeNull();

  const spentCoins = world.entriesOf('credit').reduce((sum, { coins }) => sum - coins, 0);
  expect(world.entriesOf('coin')).toHaveLength(world.coinsInserted);
  expect(cabinet.book().state.purse.coins).toBe(world.coinsInserted - spentCoins);
});

it.each(SEEDS.slice(0, 12))(
  'seed %i: whatever the operator leaves open is locked again',
  (seed) => {
    const world = new World(seed);
    const { cabinet } = world;
    cabinet.press('test', ...Array(4).fill('p1.key7'));
    if (seed % 2 === 0) cabinet.choose('Event mode', 'Pick the songs');
    for (let step = 0; step < 5 * seed; step++)
      world.press(world.pick(['p1.key7', 'p1.key6', 'coin']));
    if (cabinet.settings.operatorPin === null) cabinet.state.settings.operatorPin = PIN;

    world.pass(200);
    world.press('coin');
    world.pass(101);
    expect(cabinet.state.lock.isOpen).toBe(false);
    expect(cabinet.screen).not.toMatchObject({ name: 'operator' });
    expect(cabinet.screen.picking ?? cabinet.screen.returnTo ?? null).toBeNull();
  },
);
