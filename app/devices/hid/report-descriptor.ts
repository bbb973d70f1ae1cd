import { t } from '../../ui-text.ts';
import { DescriptorError, itemsOf, TAGS, type Item } from './descriptor-items.ts';
import { UsageList } from './usage-list.ts';
import { usageName, type Usage } from './usage.ts';

export interface Range {
  readonly minimum: number;
  readonly maximum: number;
}

/** One button, axis, hat or lamp, and where its logical value lies in a report. */
export interface Control extends Range {
  /** Its usage's name. Repeats among the inputs, or among the outputs, add `#2`, `#3` and so on. */
  readonly name: string;
  readonly usage: Usage;
  /** Counted from after the report id. */
  readonly bitOffset: number;
  readonly bitCount: number;
  /** Whether a value is a movement since the last report, and not a position. */
  readonly isRelative: boolean;
  /** In an array, the control is on while any of the `slots` fields holds `index`. */
  readonly array?: { readonly slots: number; readonly index: number };
}

export interface Report {
  /** 0 on a device that does not number its reports. */
  readonly id: number;
  readonly bitCount: number;
  readonly controls: readonly Control[];
}

/** Reports by id. Feature reports are left out: they hold settings and bootloader commands. */
export interface ReportDescriptor {
  readonly isNumbered: boolean;
  readonly inputs: ReadonlyMap<number, Report>;
  readonly outputs: ReadonlyMap<number, Report>;
}

// The first two limits are also the Linux kernel's.
const MAX_DESCRIPTOR_BYTES = 4096;
const MAX_REPORT_BYTES = 16_384;
const MAX_CONTROLS = 32_768;

/** Arrays often claim all 65,536 usages of a page, though none defines more than this. */
const MAX_ARRAY_USAGES = 2048;
const MAX_FIELD_BITS = 32;
const MAX_REPORT_ID = 255;

const CONSTANT_FLAG = 0b01;
const VARIABLE_FLAG = 0b10;
const RELATIVE_FLAG = 0b100;

const GLOBAL_TAGS = new Set<number>([
  TAGS.usagePage,
  TAGS.logicalMinimum,
  TAGS.logicalMaximum,
  TAGS.reportSize,
  TAGS.reportId,
  TAGS.reportCount,
]);

/** The input reports or the output reports, as they grow. */
class ReportTable {
  readonly reports = new Map<number, { id: number; bitCount: number; controls: Control[] }>();
  readonly #timesSeen = new Map<Usage, number>();
  #controlCount = 0;

  /** Adds `bitCount` bits to a report. The offsets of `controls` count from the first of them. */
  append(id: number, bitCount: number, controls: readonly Omit<Control, 'name'>[]): void {
    const report = this.reports.get(id) ?? { id, bitCount: 0, controls: [] };
    this.reports.set(id, report);

    for (const control of controls) {
      const bitOffset = report.bitCount + control.bitOffset;
      report.controls.push({ ...control, bitOffset, name: this.#nameFor(control.usage) });
    }

    report.bitCount += bitCount;
    if (report.bitCount > MAX_REPORT_BYTES * 8) {
      throw new DescriptorError(t`report ${id} is longer than ${MAX_REPORT_BYTES} bytes`);
    }
  }

  #nameFor(usage: Usage): string {
    if (++this.#controlCount > MAX_CONTROLS) {
      throw new DescriptorError(t`it has more than ${MAX_CONTROLS} controls`);
    }

    const times = (this.#timesSeen.get(usage) ?? 0) + 1;
    this.#timesSeen.set(usage, times);
    return times === 1 ? usageName(usage) : `${usageName(usage)}#${times}`;
  }
}

export function countOf({ minimum, maximum }: Range): number {
  return maximum - minimum + 1;
}

export function controlsOf(reports: ReadonlyMap<number, Report>): Control[] {
  return [...reports.values()].flatMap((report) => report.controls);
}

/** Every value that a field of this size can hold. */
export function fullRange(bitCount: number, isSigned: boolean): Range {
  const minimum = isSigned ? -(2 ** (bitCount - 1)) : 0;
  return { minimum, maximum: minimum + 2 ** bitCount - 1 };
}

class DescriptorParser {
  readonly inputs = new ReportTable();
  readonly outputs = new ReportTable();
  isNumbered = false;

  #globals = new Map<number, Item>();
  readonly #pushed: Map<number, Item>[] = [];
  #usages = new UsageList();

  read(item: Item): void {
    if (GLOBAL_TAGS.has(item.tag)) this.#globals.set(item.tag, item);

    switch (item.tag) {
      case TAGS.reportId:
        if (item.unsigned > MAX_REPORT_ID) throw new DescriptorError(t`a report id is above 255`);
        this.isNumbered ||= item.unsigned !== 0;
        break;
      case TAGS.push:
        this.#pushed.push(new Map(this.#globals));
        break;
      case TAGS.pop:
        this.#pop();
        break;
      case TAGS.usage:
        this.#usages.add(item, this.#global(TAGS.usagePage));
        break;
      case TAGS.usageMinimum:
      case TAGS.usageMaximum:
        this.#usages.addBound(item, this.#global(TAGS.usagePage));
        break;
      case TAGS.input:
      case TAGS.output:
        this.#addFields(item.tag === TAGS.input ? this.inputs : this.outputs, item.unsigned);
        this.#usages = new UsageList();
        break;
      // Collections decide no offset and no name, so ones left open or closed twice do no harm.
      case TAGS.collection:
      case TAGS.endCollection:
      case TAGS.feature:
        this.#usages = new UsageList();
        break;
    }
  }

  #global(tag: number): number {
    return this.#globals.get(tag)?.unsigned ?? 0;
  }

  #pop(): void {
    const globals = this.#pushed.pop();
    if (!globals) throw new DescriptorError(t`a Pop has no Push before it`);
    this.#globals = globals;
  }

  #addFields(table: ReportTable, flags: number): void {
    const bitCount = this.#global(TAGS.reportSize);
    const count = this.#global(TAGS.reportCount);
    if (count > MAX_REPORT_BYTES * 8) throw new DescriptorError(t`an item has ${count} fields`);

    const holdsValues = !(flags & CONSTANT_FLAG) && bitCount > 0 && bitCount <= MAX_FIELD_BITS;
    const controls = holdsValues && count > 0 ? this.#controls(flags, bitCount, count) : [];
    table.append(this.#global(TAGS.reportId), bitCount * count, controls);
  }

  #controls(flags: number, bitCount: number, count: number): Omit<Control, 'name'>[] {
    const page = this.#global(TAGS.usagePage);
    const isRelative = Boolean(flags & RELATIVE_FLAG);
    const field = { bitCount, isRelative, ...this.#logicalRange(bitCount) };

    if (flags & VARIABLE_FLAG) {
      // Usages beyond the fields are dropped; fields beyond the usages repeat the last one.
      const usages = this.#usages.take(count, page);
      const last = usages.at(-1);
      if (last === undefined) return [];

      return Array.from({ length: count }, (_, index) => ({
        ...field,
        usage: usages[index] ?? last,
        bitOffset: index * bitCount,
      }));
    }

    const limit = Math.min(countOf(field), MAX_ARRAY_USAGES);
    return this.#usages.take(limit, page).map((usage, index) => ({
      ...field,
      usage,
      bitOffset: 0,
      array: { slots: count, index: field.minimum + index },
    }));
  }

  #logicalRange(bitCount: number): Range {
    const minimum = this.#globals.get(TAGS.logicalMinimum)?.signed ?? 0;
    const isSigned = minimum < 0;

    // Many boards write a maximum of 255 as the one byte that strictly means -1.
    const declared = this.#globals.get(TAGS.logicalMaximum);
    const maximum = (isSigned ? declared?.signed : declared?.unsigned) ?? 0;

    // Others leave the range unset, or inherit one from a wider field.
    const full = fullRange(bitCount, isSigned && bitCount > 1);
    const range = {
      minimum: Math.max(minimum, full.minimum),
      maximum: Math.min(maximum, full.maximum),
    };
    return range.minimum < range.maximum ? range : full;
  }
}

/** Parses a HID report descriptor. Throws a DescriptorError where it can make no sense of it. */
export function parseReportDescriptor(bytes: Uint8Array): ReportDescriptor {
  if (bytes.length > MAX_DESCRIPTOR_BYTES) {
    throw new DescriptorError(t`it is longer than ${MAX_DESCRIPTOR_BYTES} bytes`);
  }

  const parser = new DescriptorParser();
  for (const item of itemsOf(bytes)) parser.read(item);

  const { isNumbered, inputs, outputs } = parser;
  return { isNumbered, inputs: inputs.reports, outputs: outputs.reports };
}
