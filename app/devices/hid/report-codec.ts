import { toSigned } from './descriptor-items.ts';
import type { Control, Report, ReportDescriptor } from './report-descriptor.ts';

function readField(bytes: Uint8Array, firstBit: number, { bitCount, minimum }: Control): number {
  let value = 0;
  for (let bit = firstBit + bitCount - 1; bit >= firstBit; bit--) {
    value = value * 2 + (((bytes[bit >> 3] ?? 0) >> (bit & 7)) & 1);
  }
  return minimum < 0 ? toSigned(value, bitCount) : value;
}

function writeField(bytes: Uint8Array, firstBit: number, bitCount: number, value: number): void {
  for (let index = 0; index < bitCount; index++) {
    const bit = firstBit + index;
    bytes[bit >> 3] = (bytes[bit >> 3] ?? 0) | (((value >> index) & 1) << (bit & 7));
  }
}

function readControl(bytes: Uint8Array, firstBit: number, control: Control): number {
  if (!control.array) return readField(bytes, firstBit, control);

  for (let slot = 0; slot < control.array.slots; slot++) {
    const index = readField(bytes, firstBit + slot * control.bitCount, control);
    if (index === control.array.index) return 1;
  }
  return 0;
}

/**
 * Visits each control of an input report with its logical value. Values outside the declared range
 * are kept: that is how a hat says that it is at rest.
 *
 * Returns what is wrong with the report, if anything. Controls past its end are passed over, as is
 * a whole report of an unknown id.
 */
export function decodeInput(
  descriptor: ReportDescriptor,
  bytes: Uint8Array,
  visit: (control: Control, value: number) => void,
): string | undefined {
  const id = descriptor.isNumbered ? (bytes[0] ?? 0) : 0;
  const report = descriptor.inputs.get(id);
  if (!report) return `report ${id} is not declared`;

  for (const control of report.controls) {
    const firstBit = control.bitOffset + (descriptor.isNumbered ? 8 : 0);
    const endBit = firstBit + control.bitCount * (control.array?.slots ?? 1);
    if (endBit > bytes.length * 8) return `${bytes.length} bytes do not reach ${control.name}`;
    visit(control, readControl(bytes, firstBit, control));
  }
  return undefined;
}

/** A report as hidapi writes it: the id, even if 0, and then every declared byte. Arrays stay 0. */
export function encodeOutput(report: Report, valueOf: (control: Control) => number): Uint8Array {
  const bytes = new Uint8Array(1 + Math.ceil(report.bitCount / 8));
  bytes[0] = report.id;

  for (const control of report.controls) {
    if (!control.array)
      writeField(bytes, 8 + control.bitOffset, control.bitCount, valueOf(control));
  }
  return bytes;
}
