import { entrantsOf } from '../model/entrants.ts';
import type { CabinetInput } from '../devices/input/cabinet-input.ts';
import { Gestures } from '../devices/input/gestures.ts';
import { FULL_STOCK, pageOf as wheelPageOf, SONGS } from '../model/library/library.fixture.ts';
import { NO_LISTS } from '../model/library/lists.ts';
import { pageOf } from '../operator/pages.ts';
import { chartOf } from '../rules/play/play.fixture.ts';
import { optionItems } from '../select/option-items.ts';
import { menuOf } from '../select/song-menu.ts';
import { wheelPlaceOf, wheelQueryOf } from '../select/wheel-state.ts';
import { DEFAULT_SETTINGS } from '../model/settings/settings.ts';
import { readingOf } from '../rules/timing/timing.fixture.ts';
import type { CabinetEvent, Effect } from './events.ts';
import { update } from './flow.ts';
import { initialState, type CabinetState } from './state.ts';

const TICK_MS = 20;
const { info } = chartOf('#00111:01');

/** The flow with hands on its controls, and a clock that the test moves. */
export class TestCabinet {
  state: CabinetState;
  nowUs = 0;
  /** What the library holds; null while it does not answer. */
  songs = null;
  stock = FULL_STOCK;
  metronomeOriginUs: number | null = null;
  readonly effects: Effect[] = [];
  readonly #gestures = new Gestures();
  #idCount = 0;
  #bookedCount = 0;

  constructor({ settings = {}, savedReading = null, singlePlay = null, profiles = [] } = {}) {
    this.state = initialState(
      {
        settings: { ...DEFAULT_SETTINGS, ...settings },
        lists: NO_LISTS,
        mappings: {},
        profiles,
        savedReading,
        tunings: [],
        singlePlay,
      },
      { versions: 'test', logFolder: 'logs', mappingFolder: 'mappings', minuteOfDay: 720 },
    );
  }

  get screen() {
    return this.state.screen;
  }

  get settings() {
    return this.state.settings;
  }

  get players() {
    return this.state.game.players;
  }

  get options() {
    return this.players[0].options;
  }

  /** What was last asked to be played. */
  get request() {
    return this.effectsOf('load').at(-1)?.request;
  }

  get entrants() {
    return entrantsOf(this.state, this.request);
  }

  /** The open page of the operator menu. */
  get page() {
    return pageOf(this.state, this.screen);
  }

  get facts() {
    return Object.fromEntries(this.page.facts);
  }

  get labels() {
    return this.page.items.map(({ label }) => label);
  }

  effectsOf(kind: Effect['kind']) {
    return this.effects.filter((effect) => effect.kind === kind);
  }

  send(event: CabinetEvent): this {
    const { nowUs, metronomeOriginUs } = this;
    const run = (effect) => this.effects.push(effect);
    const newId = () => `id${++this.#idCount}`;
    const effectCount = this.effects.length;
    this.state = update(this.state, event, { nowUs, metronomeOriginUs, newId, run });
    if (!this.songs || event.kind === 'wheel-page') return this;
    if (this.effects.slice(effectCount).some(({ kind }) => kind === 'read-stock')) {
      this.send({ kind: 'library', news: { stock: this.stock } });
    }

    const [query, asked] = [wheelQueryOf(this.state), wheelPlaceOf(this.state)];
    const page = wheelPageOf(this.songs, query, asked);
    return this.send({ kind: 'wheel-page', shelf: query.shelf, asked, page });
  }

  /** The disk has taken all that was to be booked. */
  book(): this {
    const waiting = this.effectsOf('book').slice(this.#bookedCount);
    this.#bookedCount += waiting.length;
    for (const { entry } of waiting) this.send({ kind: 'booked', entry });
    return this;
  }

  insert(coins: number): this {
    return this.press(...Array(coins).fill('coin')).book();
  }

  openRecords(roster = []): this {
    this.songs = SONGS;
    return this.send({ kind: 'records-opened', purse: { coins: 0, serviceCredits: 0 }, roster });
  }

  /** Ends the song that is loading or playing, with a lamp or a result for each player. */
  finish(outcomes = ['normal'], level = 6): this {
    const scores = this.entrants.map(({ side }, index) => {
      const outcome = outcomes[index] ?? outcomes[0];
      const usual = { exScore: 100, gaugeLevel: 50, isDecided: true, accuracy: { hitCount: 0 } };
      const result = { ...usual, ...(typeof outcome === 'string' ? { lamp: outcome } : outcome) };
      return { side, result, playId: `play${++this.#idCount}` };
    });
    const play = { info: { ...info, level }, coverUrl: null, scores };
    return this.send({ kind: 'play-started' }).send({ kind: 'play-ended', play });
  }

  /** From the song list to the screen after the result. */
  playStage(outcomes, level): this {
    return this.press('p1.key1').finish(outcomes, level).wait(1100).press('p1.key1');
  }

  /** Works a line of a side's options, by holding its START. */
  setOption(label: string, steps: number, side = 0): this {
    const player = this.players.find((each) => each.side === side);
    const labels = optionItems(this.state, player).map((item) => item.label);
    const start = `p${side + 1}.start`;

    this.set(start, 1);
    this.#goTo(labels, label, this.screen.optionCursors[side], side);
    return this.press(...Array(Math.abs(steps)).fill(`p${side + 1}.key${steps > 0 ? 5 : 3}`)).set(
      start,
      0,
    );
  }

  /** Selects lines of the song menu in turn, opening it first if need be. */
  useMenu(...labels: string[]): this {
    if (!this.screen.menu) this.press('effect');
    for (const label of labels) {
      const { page, cursor } = this.screen.menu;
      this.#goTo(
        menuOf(this.state, this.screen, page).items.map((item) => item.label),
        label,
        cursor,
      );
      this.press('p1.key7');
    }
    return this;
  }

  /** Types into the text screen, and is done. */
  type(text: string): this {
    return this.send({ kind: 'typed', text }).press('p1.start');
  }

  wait(ms: number): this {
    for (let leftMs = ms; leftMs > 0; leftMs -= TICK_MS) {
      this.nowUs += Math.min(leftMs, TICK_MS) * 1000;
      const gesture = this.#gestures.poll(this.nowUs);
      if (gesture) this.send({ kind: 'gesture', gesture });
      this.send({ kind: 'tick' });
    }
    return this;
  }

  set(input: CabinetInput, value, source = 'pad'): this {
    const gesture = this.#gestures.change({ input, value, source, timeUs: this.nowUs });
    return gesture ? this.send({ kind: 'gesture', gesture }) : this;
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
    this.send({ kind: 'machine', facts: { gpu: 'GPU', ...facts } });
    return this.openRecords(roster).wait(3100);
  }

  /** Ends the monitor check on screen as a display of this rate would. */
  measure(hz: number): this {
    const reading = readingOf(this.settings, () => 1e6 / hz);
    return this.send({ kind: 'monitor-checked', reading });
  }

  /** Turns the turntable to a menu item. */
  moveTo(label: string): this {
    return this.#goTo(this.labels, label, this.screen.cursor);
  }

  #goTo(labels: string[], label: string, cursor: number, side = 0): this {
    const index = labels.indexOf(label);
    if (index < 0) throw new Error(`"${label}" is not among: ${labels.join(', ')}`);

    const turntable = `p${side + 1}.turntable`;
    for (let left = Math.abs(index - cursor); left > 0; left--) {
      this.set(turntable, Math.sign(index - cursor)).set(turntable, 0);
    }
    return this;
  }

  choose(...labels: string[]): this {
    for (const label of labels) this.moveTo(label).press('p1.key7');
    return this;
  }

  adjust(label: string, steps: number): this {
    const key = steps > 0 ? 'p1.key5' : 'p1.key3';
    return this.moveTo(label).press(...Array(Math.abs(steps)).fill(key));
  }
}

/** A cabinet that has booted on a 60 Hz display, with its operator menu open. */
export function inOperatorMenu(settings = {}, facts = {}): TestCabinet {
  const cabinet = new TestCabinet({ settings }).boot(facts);
  if (cabinet.screen.name === 'monitor-check') cabinet.measure(60).press('p1.key1');
  return cabinet.press('test');
}
