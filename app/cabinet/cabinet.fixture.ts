import type { CabinetInput } from '../input/cabinet-input.ts';
import { Gestures } from '../input/gestures.ts';
import { pageOf } from '../operator/pages.ts';
import { chartOf } from '../play/play.fixture.ts';
import { DEFAULT_SETTINGS } from '../settings/settings.ts';
import { readingOf } from '../timing/timing.fixture.ts';
import type { CabinetEvent, Effect } from './events.ts';
import { update } from './flow.ts';
import { initialState, type CabinetState } from './state.ts';

const TICK_MS = 20;
const { info } = chartOf('#00111:01');

function song(title, ...names) {
  const entry = { sha256: '', info, noteCount: 1, lengthUs: 0, coverUrl: null };
  return { title, charts: names.map((name) => ({ ...entry, path: `${title}/${name}` })) };
}

export const SONGS = [
  song('a', 'normal', 'hyper', 'another'),
  song('b', 'only'),
  song('c', 'n', 'h'),
];

export function playEnded(lamp = 'normal'): CabinetEvent {
  return { kind: 'play-ended', play: { info, coverUrl: null, result: { lamp }, isReplay: false } };
}

/** The flow with hands on its controls, and a clock that the test moves. */
export class TestCabinet {
  state: CabinetState;
  nowUs = 0;
  metronomeOriginUs: number | null = null;
  readonly effects: Effect[] = [];
  readonly #gestures = new Gestures();

  constructor({ settings = {}, savedReading = null, errand = null, profiles = [] } = {}) {
    this.state = initialState(
      {
        settings: { ...DEFAULT_SETTINGS, ...settings },
        mappings: {},
        profiles,
        savedReading,
        errand,
      },
      { versions: 'test', logFolder: 'logs', mappingFolder: 'mappings' },
    );
  }

  get screen() {
    return this.state.screen;
  }

  get settings() {
    return this.state.settings;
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
    this.state = update(this.state, event, { nowUs, metronomeOriginUs, run });
    return this;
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
  boot(facts = {}): this {
    this.send({ kind: 'machine', facts: { gpu: 'GPU', ...facts } });
    if (!this.state.errand) this.send({ kind: 'songs', songs: SONGS });
    return this.wait(3100);
  }

  /** Ends the monitor check on screen as a display of this rate would. */
  measure(hz: number): this {
    const reading = readingOf(this.settings, () => 1e6 / hz);
    return this.send({ kind: 'monitor-checked', reading });
  }

  /** Turns the turntable to a menu item. */
  moveTo(label: string): this {
    const index = this.labels.indexOf(label);
    if (index < 0) throw new Error(`"${label}" is not among: ${this.labels.join(', ')}`);

    const direction = Math.sign(index - this.screen.cursor);
    for (let left = Math.abs(index - this.screen.cursor); left > 0; left--) {
      this.set('p1.turntable', direction).set('p1.turntable', 0);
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
