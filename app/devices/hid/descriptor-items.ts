import { UiError } from '../../errors.ts';
import { t, type UiText } from '../../ui-text.ts';

/** An item's first byte, less the two bits that give the length of its data (HID 1.11, 6.2.2). */
export const TAGS = {
  input: 0x80,
  output: 0x90,
  feature: 0xb0,
  collection: 0xa0,
  endCollection: 0xc0,
  usagePage: 0x04,
  logicalMinimum: 0x14,
  logicalMaximum: 0x24,
  reportSize: 0x74,
  reportId: 0x84,
  reportCount: 0x94,
  push: 0xa4,
  pop: 0xb4,
  usage: 0x08,
  usageMinimum: 0x18,
  usageMaximum: 0x28,
} as const;

const LENGTH_MASK = 0b11;
const LONG_ITEM = 0xfe;

export interface Item {
  readonly tag: number;
  readonly dataLength: number;
  readonly unsigned: number;
  readonly signed: number;
}

export class DescriptorError extends UiError {
  constructor(cause: UiText) {
    super(t`Bad HID report descriptor: ${cause}`);
  }
}

/** `value`, which has `bitCount` bits, read as two's complement. */
export function toSigned(value: number, bitCount: number): number {
  return value >= 2 ** (bitCount - 1) ? value - 2 ** bitCount : value;
}

function dataLengthAt(bytes: Uint8Array, offset: number): number {
  const prefix = bytes[offset] ?? 0;
  // A long item has a length and a tag of its own before its data.
  if (prefix === LONG_ITEM) return 2 + (bytes[offset + 1] ?? 0);
  return (1 << (prefix & LENGTH_MASK)) >> 1;
}

export function* itemsOf(bytes: Uint8Array): Generator<Item> {
  for (let offset = 0; offset < bytes.length;) {
    const dataLength = dataLengthAt(bytes, offset);
    const end = offset + 1 + dataLength;
    if (end > bytes.length) throw new DescriptorError(t`the item at byte ${offset} is cut short`);

    const tag = (bytes[offset] ?? 0) & ~LENGTH_MASK;
    const unsigned = bytes
      .subarray(offset + 1, end)
      .reduceRight((sum, byte) => sum * 256 + byte, 0);
    yield { tag, dataLength, unsigned, signed: toSigned(unsigned, dataLength * 8) };
    offset = end;
  }
}
