import { readerOf, type Read, type ScriptResults } from '../../../app/skin/draw/drawing.ts';
import { MOST_CHARACTERS } from '../../../app/skin/draw/text.ts';
import type { Figures } from '../../../app/skin/facts/facts.ts';
import type {
  Defined,
  Reference,
  Script,
  ScriptKind,
  SkinDocument,
} from '../../../app/skin/format/document.ts';
import type { IdKind, IdValues, SkinTerms } from '../../../app/skin/format/ids.ts';
import type { Skin, SkinPart } from '../../../app/skin/format/skin.ts';
import type { LuaMachine } from './lua-machine.ts';

/** Lua's value for a timer that is off is -2^63. */
const OFF_BELOW_US = -(2 ** 62);

export interface Slot {
  readonly kind: ScriptKind;
  readonly script: Script;
}

/** What a skin's scripts have set, beside Lua's own variables. */
export interface OwnState {
  /** NaN is off. */
  readonly timers: Map<number, number>;
  readonly queuedEvents: Set<number>;
}

/** The numbers are in memory that the page shares. */
export interface LiveResults extends ScriptResults {
  readonly numbers: Float64Array;
  readonly texts: Record<number, string>;
}

export function startOf(luaTimeUs: number): number {
  return luaTimeUs < OFF_BELOW_US ? NaN : luaTimeUs;
}

function slotsIn(value: unknown): number[] {
  if (typeof value !== 'object' || value === null) return [];
  return 'slot' in value ? [Number(value.slot)] : Object.values(value).flatMap(slotsIn);
}

type Step = (facts: Figures) => unknown;

/**
 * Runs a skin's scripts for one frame, in beatoraja's order. An object's scripts run only while its
 * conditions hold, since skins count on that.
 */
export class ScriptRunner {
  readonly results: LiveResults;

  readonly #lua: LuaMachine;
  readonly #terms: SkinTerms;
  readonly #slots: readonly Slot[];
  readonly #steps: readonly Step[];
  #hasNewText = false;

  constructor(
    lua: LuaMachine,
    skin: Skin,
    { customTimers, customEvents }: SkinDocument,
    slots: readonly Slot[],
    own: OwnState,
  ) {
    const memory = new SharedArrayBuffer(slots.length * Float64Array.BYTES_PER_ELEMENT);
    this.results = { numbers: new Float64Array(memory).fill(NaN), texts: {} };
    this.#lua = lua;
    this.#terms = skin.terms;
    this.#slots = slots;

    this.#steps = [
      ...customTimers.flatMap(({ id, timer }): Step[] => {
        if (timer === undefined) return [];
        const read = this.#readerOf('timer', timer);
        return [(facts) => own.timers.set(id, read(facts) ?? NaN)];
      }),
      ...customEvents.map((event) => this.#eventStep(event, own.queuedEvents)),
      ...skin.parts.filter((part) => slotsIn(part).length > 0).map((part) => this.#partStep(part)),
    ];
  }

  get hasWork(): boolean {
    return this.#steps.length > 0;
  }

  /** Gives whether a text has changed. */
  run(facts: Figures): boolean {
    this.#hasNewText = false;
    for (const step of this.#steps) step(facts);
    return this.#hasNewText;
  }

  #eventStep(
    { id, condition, action, minInterval }: Defined<'customEvents'>,
    queued: Set<number>,
  ): Step {
    const holds = condition === undefined ? () => false : this.#readerOf('option', condition);
    const act = typeof action === 'object' ? this.#updaterOf(action.slot) : null;
    let lastUs = -Infinity;
    return (facts) => {
      const isDue = holds(facts) && facts.nowUs - lastUs >= 1000 * minInterval;
      if (!queued.delete(id) && !isDue) return;
      lastUs = facts.nowUs;
      act?.();
    };
  }

  #partStep({ object, placing: { conditions, timer } }: SkinPart): Step {
    const tests = conditions.map((each) => this.#readerOf('option', each));
    const readStartUs = timer === undefined ? () => 0 : this.#readerOf('timer', timer);
    const updaters = [...new Set(slotsIn(object))].map((slot) => this.#updaterOf(slot));
    return (facts) => {
      if (!tests.every((holds) => holds(facts)) || readStartUs(facts) === null) return;
      for (const update of updaters) update();
    };
  }

  #readerOf<Kind extends IdKind>(kind: Kind, reference: Reference): Read<IdValues[Kind]> {
    const read = readerOf(kind, reference, { terms: this.#terms, scripts: this.results });
    if (typeof reference === 'number') return read;
    const update = this.#updaterOf(reference.slot);
    return (facts) => {
      update();
      return read(facts);
    };
  }

  #updaterOf(slot: number): () => unknown {
    const lua = this.#lua;
    const { numbers, texts } = this.results;
    const { kind = 'action', script = 0 } = this.#slots[slot] ?? {};
    const handle = typeof script === 'number' ? script : lua.compile(script);

    switch (kind) {
      case 'timer':
        return () => (numbers[slot] = startOf(lua.numberOf(handle)));
      case 'number':
        return () => (numbers[slot] = lua.numberOf(handle));
      case 'condition':
      case 'action':
        return () => (numbers[slot] = Number(lua.holds(handle)));
      case 'text':
        return () => {
          const text = lua.textOf(handle).slice(0, MOST_CHARACTERS);
          this.#hasNewText ||= text !== texts[slot];
          texts[slot] = text;
        };
    }
  }
}
