import { t } from '../../../ui-text.ts';
import { CHART_LIMITS, enforceLimit } from '../../chart/limits.ts';
import { quote, type Warnings } from '../../chart/warnings.ts';
import { BEATS_PER_MEASURE, lastOnEachBeat, type OnBeat } from '../timeline/score.ts';
import { CHANNELS, KNOWN_CHANNELS } from './channels.ts';
import { idAt, type Base } from './ids.ts';
import type { ChannelSentence } from './sentences.ts';
import { numberIn, withoutComment } from './values.ts';

export interface BmsObject extends OnBeat {
  readonly id: number;
  readonly line: number;
}

export interface BmsSlot extends BmsObject {
  readonly endBeat: number;
}

type Visit = (beat: number, id: number, line: number, slotEndBeat: number) => void;

const NO_OBJECTS: readonly BmsObject[] = [];
const OBJECTS = t`objects`;
const ZERO = 0x30;
const NOT_A_DIGIT = /[^0-9A-Za-z]/;
const EMPTY_SLOTS = /^0*$/;

/** The channel lines of a chart, laid out on its measures. */
export class ObjectGrid {
  /** Where each measure starts, and last where the final one ends. */
  readonly barBeats: readonly number[];

  readonly #lines: Map<number, ChannelSentence[]>;
  readonly #warnings: Warnings;
  #objectCount = 0;

  constructor(sentences: readonly ChannelSentence[], warnings: Warnings) {
    this.#warnings = warnings;
    this.#lines = byChannel(sentences);

    const lastMeasure = sentences.reduce((last, { measure }) => Math.max(last, measure), 0);
    this.barBeats = this.#layOutMeasures(lastMeasure);
    this.#reportUnknownChannels();
  }

  /** In order of beat. Where lines overlap, the later one's object replaces the earlier. */
  merged(channel: number, base: Base): readonly BmsObject[] {
    if (!this.#lines.has(channel)) return NO_OBJECTS;
    const objects: BmsObject[] = [];
    this.forEach(channel, base, (beat, id, line) => objects.push({ beat, id, line }));
    return lastOnEachBeat(objects);
  }

  /** As `merged`, with where the next slot of each one's line starts. */
  mergedSlots(channel: number, base: Base): readonly BmsSlot[] {
    const slots: BmsSlot[] = [];
    this.forEach(channel, base, (beat, id, line, endBeat) =>
      slots.push({ beat, endBeat, id, line }),
    );
    return lastOnEachBeat(slots);
  }

  /** In order of line, overlapping or not. */
  forEach(channel: number, base: Base, visit: Visit): void {
    for (const sentence of this.#lines.get(channel) ?? []) this.#expand(sentence, base, visit);
  }

  #expand(sentence: ChannelSentence, base: Base, visit: Visit): void {
    const { measure, line } = sentence;
    const data = digitsOf(sentence.data);
    const slots = data.length >>> 1;
    const start = this.barBeats[measure] ?? 0;
    const end = this.barBeats[measure + 1] ?? 0;
    let firstBadSlot: string | undefined;

    for (let slot = 0; slot < slots; slot++) {
      if (data.charCodeAt(2 * slot) === ZERO && data.charCodeAt(2 * slot + 1) === ZERO) continue;

      const id = idAt(data, 2 * slot, base);
      if (id < 0) {
        firstBadSlot ??= data.slice(2 * slot, 2 * slot + 2);
        continue;
      }

      // Dividing first gives 1/3 and 2/6 the very same beat.
      const beat = start + (end - start) * (slot / slots);
      const endBeat = slot + 1 === slots ? end : start + (end - start) * ((slot + 1) / slots);
      visit(beat, id, line, endBeat);
      enforceLimit(++this.#objectCount, CHART_LIMITS.objects, OBJECTS);
    }

    if (firstBadSlot !== undefined) {
      this.#warnings.atLine(line, t`${quote(firstBadSlot)} is no base-${base} id and is left out`);
    }
    if (data.length % 2 === 1) {
      this.#warnings.atLine(line, t`the data has an odd length, so its last digit is left out`);
    }
  }

  #layOutMeasures(lastMeasure: number): number[] {
    const lengths = new Map<number, number>();
    for (const { measure, data, line } of this.#lines.get(CHANNELS.measureLength) ?? []) {
      const length = numberIn(data);
      if (length > 0) lengths.set(measure, length);
      else this.#warnings.atLine(line, t`a measure needs a length above 0, not ${quote(data)}`);
    }

    const barBeats = [0];
    for (let measure = 0, beat = 0; measure <= lastMeasure; measure++) {
      beat += BEATS_PER_MEASURE * (lengths.get(measure) ?? 1);
      barBeats.push(beat);
    }
    return barBeats;
  }

  #reportUnknownChannels(): void {
    for (const [channel, lines] of this.#lines) {
      if (KNOWN_CHANNELS.has(channel)) continue;

      const used = lines.find(({ data }) => !EMPTY_SLOTS.test(data));
      const name = channel.toString(36).toUpperCase().padStart(2, '0');
      if (used !== undefined) this.#warnings.atLine(used.line, t`channel ${name} is not played`);
    }
  }
}

/** As `Map.groupBy`, which is slower. */
function byChannel(sentences: readonly ChannelSentence[]): Map<number, ChannelSentence[]> {
  const lines = new Map<number, ChannelSentence[]>();
  for (const sentence of sentences) {
    const others = lines.get(sentence.channel);
    if (others) others.push(sentence);
    else lines.set(sentence.channel, [sentence]);
  }
  return lines;
}

/** Without the comment and spacing that a line typed by hand may have. */
function digitsOf(data: string): string {
  return NOT_A_DIGIT.test(data) ? withoutComment(data).replaceAll(/\s+/g, '') : data;
}
