import type { CabinetInput } from '../devices/input/cabinet-input.ts';
import { withControllers } from '../model/devices.ts';
import { entrantsOf } from '../model/entrants.ts';
import { FULL_STOCK, pageOf, SONGS } from '../model/library/library.fixture.ts';
import { NO_LISTS } from '../model/library/lists.ts';
import { newWheel } from '../model/library/wheel-state.ts';
import { newMachine } from '../model/machine.ts';
import { newModel, withFacts } from '../model/model.ts';
import { setUpPlay } from '../model/set-up-play.ts';
import { DEFAULT_SETTINGS } from '../model/settings/settings.ts';
import { withWheelStale } from '../model/wheel-query.ts';
import { chartOf, setupOf } from '../rules/play/play.fixture.ts';
import { simulate } from '../rules/play/result.ts';
import { readingOf } from '../rules/timing/timing.fixture.ts';
import type { EffectName } from '../shell/effects.ts';
import type { MenuView } from '../shell/menu.ts';
import { inEnglish } from '../ui-text.fixture.ts';
import { Cabinet, type Snapshot } from './cabinet.ts';

const TICK_MS = 20;
const CHART = chartOf('#00111:01');
const { info } = CHART;
const UNPLAYED = simulate(CHART, setupOf(CHART), [], 0);
const SONG = { info, coverUrl: null };

/** The cabinet with hands on its controls, a clock that the test moves, and a world that it answers for. */
export class TestCabinet {
  readonly cabinet: Cabinet;
  snapshot: Snapshot;
  nowUs = 0;
  stock = FULL_STOCK;
  /** Every effect that was started. One is open until it is answered or cancelled. */
  readonly effects = [];
  /** What is answered at once. The rest waits for the test. */
  answers = {
    readWheel: ({ query, place }) => this.#songs && pageOf(this.#songs, query, place),
    readStock: () => this.facts('library', { stock: this.stock }),
  };
  #songs = null;
  #idCount = 0;

  constructor({ settings = {}, savedReading = null, singlePlay = null, wheel = newWheel() } = {}) {
    const stored = {
      settings: { ...DEFAULT_SETTINGS, ...settings },
      lists: NO_LISTS,
      mappings: {},
      profiles: [],
      savedReading,
      tunings: [],
      phones: [],
      wheel,
    };
    const machine = newMachine({
      versions: 'test',
      systemLanguage: 'en',
      logFolder: 'logs',
      mappingFolder: 'mappings',
      minuteOfDay: 720,
      isKiosk: false,
      isFirstStart: false,
    });

    this.cabinet = new Cabinet(newModel(stored, machine, singlePlay), {
      clock: () => this.nowUs,
      newId: () => `id${++this.#idCount}`,
      onSnapshot: (snapshot) => (this.snapshot = snapshot),
      startEffect: (name, request, reply) => {
        const effect = { name, request, reply, isOpen: true, isCancelled: false };
        this.effects.push(effect);
        const answer = this.answers[name]?.(request);
        if (answer) this.settle(effect, 'onAnswer', answer);
        return () => Object.assign(effect, { isCancelled: effect.isOpen, isOpen: false });
      },
    });
    this.cabinet.tick();
  }

  /** What the library holds; null while it does not answer. */
  set songs(songs) {
    this.#songs = songs;
    this.facts('library', { songCount: songs?.length ?? null }).change(withWheelStale);
  }

  get model() {
    return this.cabinet.model;
  }

  get view() {
    return inEnglish(this.snapshot.view);
  }

  get screen() {
    return this.view.screen;
  }

  get settings() {
    return this.model.settings;
  }

  get players() {
    return this.model.game.players;
  }

  get options() {
    return this.players[0].options;
  }

  /** What was last asked to be played. */
  get request() {
    return this.effects.findLast(({ name }) => name === 'loadSong' || name === 'playSong')?.request;
  }

  /** What the wheel last asked for. */
  get query() {
    return this.requestsOf('readWheel').at(-1).query;
  }

  get entrants() {
    return entrantsOf(this.model, this.request);
  }

  get said() {
    return this.view.warnings.join('\n');
  }

  get shownFacts() {
    return Object.fromEntries(this.screen.facts);
  }

  /** Those in view on the operator's page. */
  get labels() {
    return this.screen.menu.rows.map(({ label }) => label);
  }

  get label() {
    return labelUnderCursor(this.screen.menu);
  }

  requestsOf(name: EffectName) {
    return this.effects.filter((effect) => effect.name === name).map(({ request }) => request);
  }

  openEffects(name: EffectName) {
    return this.effects.filter((effect) => effect.name === name && effect.isOpen);
  }

  settle(effect, outcome: 'onAnswer' | 'onFailure', value): this {
    effect.isOpen = false;
    effect.reply[outcome](value);
    return this;
  }

  answer(name: EffectName, value?): this {
    for (const effect of this.openEffects(name)) this.settle(effect, 'onAnswer', value);
    return this;
  }

  fail(name: EffectName, message: string): this {
    for (const effect of this.openEffects(name)) this.settle(effect, 'onFailure', message);
    return this;
  }

  news(name: EffectName, news): this {
    for (const { reply } of this.openEffects(name)) reply.onNews(news);
    return this;
  }

  change(change): this {
    this.cabinet.change(change);
    return this;
  }

  facts(part, facts): this {
    return this.change((model) => withFacts(model, part, facts));
  }

  plugIn(...controllers): this {
    return this.change((model) => withControllers(model, controllers));
  }

  tell(name, input): this {
    this.cabinet.tell(name, input);
    return this;
  }

  /** The disk has taken all that was to be booked. */
  book(): this {
    return this.answer('book');
  }

  insert(coins: number): this {
    return this.press(...Array(coins).fill('coin')).book();
  }

  openRecords(roster = []): this {
    this.songs = SONGS;
    this.cabinet.onRecordsOpened({ coins: 0, serviceCredits: 0 }, roster);
    return this;
  }

  /** The song that is loading begins. */
  begin(): this {
    return this.answer('loadSong', SONG);
  }

  /** Ends the song that is loading or playing, with a lamp or a result for each player. */
  finish(outcomes = ['normal'], level = 6): this {
    const scores = this.entrants.map((entrant, index) => {
      const outcome = outcomes[index] ?? outcomes[0];
      const usual = { ...UNPLAYED, exScore: 100, gaugeLevels: [50], isDecided: true };
      const result = { ...usual, ...(typeof outcome === 'string' ? { lamp: outcome } : outcome) };
      const seed = this.request.seed ?? this.#idCount;
      const setup = setUpPlay({ chart: CHART, request: this.request, seed }, entrant, this.model);
      return {
        side: entrant.side,
        setup,
        result,
        playId: `play${++this.#idCount}`,
        replayPath: 'kept',
      };
    });
    return this.begin().answer('playSong', {
      ...SONG,
      info: { ...info, level },
      path: 'played',
      endedAtUs: 9e6,
      scores,
    });
  }

  /** From the song list to the screen after the result. */
  playStage(outcomes?, level?): this {
    return this.press('p1.key1').finish(outcomes, level).wait(1100).press('p1.key1');
  }

  /** Works a line of a side's options, by holding its START. */
  setOption(label: string, steps: number, side = 0): this {
    const start = `p${side + 1}.start`;
    this.set(start, 1).#goTo(
      label,
      () => this.screen.panels.find((panel) => panel.side === side),
      side,
    );
    return this.press(...Array(Math.abs(steps)).fill(`p${side + 1}.key${steps > 0 ? 5 : 3}`)).set(
      start,
      0,
    );
  }

  /** Selects lines of the song menu in turn, opening it first if need be. */
  useMenu(...labels: string[]): this {
    if (this.screen.panels.length === 0) this.press('effect');
    for (const label of labels) this.#goTo(label, () => this.screen.panels[0]).press('p1.key7');
    return this;
  }

  /** Types into the text screen, and is done. */
  type(text: string): this {
    return this.tell('onTyped', text).press('p1.start');
  }

  /** A song that plays has news all along. */
  wait(ms: number): this {
    const playing = () => this.snapshot.traits.song === 'playing' || this.screen.page === 'demo';
    for (let leftMs = ms; leftMs > 0; leftMs -= TICK_MS) {
      this.nowUs += Math.min(leftMs, TICK_MS) * 1000;
      if (leftMs % 1000 < TICK_MS && playing()) this.news('playSong', null);
      this.cabinet.tick();
    }
    return this;
  }

  set(input: CabinetInput, value, source = 'pad'): this {
    this.cabinet.onInput({ input, value, source, timeUs: this.nowUs });
    return this;
  }

  press(...inputs: CabinetInput[]): this {
    for (const input of inputs) this.set(input, 1).set(input, 0);
    return this;
  }

  hold(ms: number, ...inputs: CabinetInput[]): this {
    for (const input of inputs) this.set(input, 1);
    this.wait(ms);
    for (const input of inputs) this.set(input, 0);
    return this;
  }

  /** Brings up the window and the songs, and sits through the boot screen. */
  boot(facts = {}, roster = []): this {
    this.facts('machine', { gpu: 'GPU', ...facts }).openRecords(roster);
    while (this.screen.name === 'boot') this.wait(100);
    return this;
  }

  /** Ends the monitor check on screen as a display of this rate would. */
  measure(hz: number): this {
    return this.tell(
      'onReading',
      readingOf(this.settings, () => 1e6 / hz),
    );
  }

  /** Turns the turntable to an item of the operator's page. */
  moveTo(label: string): this {
    return this.#goTo(label, () => this.screen.menu);
  }

  #goTo(label: string, menuOf: () => MenuView, side = 0): this {
    const passed = [];
    while (labelUnderCursor(menuOf()) !== label) {
      if (passed.push(labelUnderCursor(menuOf())) > menuOf().total)
        throw new Error(`"${label}" is not among: ${passed.join(', ')}`);
      this.press(`p${side + 1}.turntable`);
    }
    return this;
  }

  choose(...labels: string[]): this {
    for (const label of labels) this.moveTo(label).press('p1.key7');
    return this;
  }

  adjust(label: string, steps: number): this {
    return this.moveTo(label).press(
      ...Array(Math.abs(steps)).fill(steps > 0 ? 'p1.key5' : 'p1.key3'),
    );
  }
}

function labelUnderCursor({ rows, cursor, first }: MenuView) {
  return rows[cursor - first]?.label;
}

/** A cabinet that has booted on a 60 Hz display, with its operator menu open. */
export function inOperatorMenu(settings = {}, facts = {}): TestCabinet {
  const cabinet = new TestCabinet({ settings }).boot(facts);
  if (cabinet.screen.name === 'monitor-check') cabinet.measure(60).press('p1.key1');
  return cabinet.press('test');
}
