import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { damagedBytes, runs } from '../../fuzz.fixture.ts';
import { DescriptorError } from './descriptor-items.ts';
import { GAMEPAD_DESCRIPTOR, USUAL_DESCRIPTOR } from './descriptors.fixture.ts';
import { decodeInput, encodeOutput } from './report-codec.ts';
import { controlsOf, parseReportDescriptor } from './report-descriptor.ts';

function decode(descriptor, bytes) {
  const values = {};
  decodeInput(descriptor, bytes, ({ name }, value) => (values[name] = value));
  return values;
}

describe('properties', () => {
  const field = fc
    .record({ bits: fc.integer({ min: 2, max: 32 }), isSigned: fc.boolean() })
    .chain(({ bits, isSigned }) => {
      const min = isSigned ? -(2 ** (bits - 1)) : 0;
      const value = fc.bigInt({ min: BigInt(min), max: BigInt(min + 2 ** bits - 1) });
      return fc.record({ bits: fc.constant(bits), min: fc.constant(min), value });
    });

  test('any row of fields is read and written as BigInt arithmetic packs it', () => {
    const property = fc.property(fc.array(field, { minLength: 1, maxLength: 12 }), (fields) => {
      const items = [0x85, 7, 0x05, 0x09, 0x95, 1];
      let packed = 7n;
      let bitCount = 8;
      fields.forEach(({ bits, min, value }, index) => {
        items.push(0x75, bits, 0x17, min, min >> 8, min >> 16, min >> 24);
        items.push(0x09, index, 0x81, 2, 0x09, index, 0x91, 2);
        packed |= BigInt.asUintN(bits, value) << BigInt(bitCount);
        bitCount += bits;
      });

      const report = Uint8Array.from({ length: Math.ceil(bitCount / 8) }, (_, index) =>
        Number((packed >> BigInt(8 * index)) & 0xffn),
      );
      const values = Object.fromEntries(
        fields.map(({ value }, index) => [`button:${index}`, Number(value)]),
      );

      const descriptor = parseReportDescriptor(Uint8Array.from(items));
      expect(decode(descriptor, report)).toEqual(values);
      expect(encodeOutput(descriptor.outputs.get(7), ({ name }) => values[name])).toEqual(report);
    });
    fc.assert(property, runs(300));
  });

  test('a damaged descriptor is refused, or has uniquely named controls inside its reports', () => {
    const damaged = damagedBytes(USUAL_DESCRIPTOR, GAMEPAD_DESCRIPTOR);
    const property = fc.property(damaged, fc.uint8Array(), (bytes, report) => {
      let descriptor;
      try {
        descriptor = parseReportDescriptor(bytes);
      } catch (error) {
        return error instanceof DescriptorError;
      }

      const names = controlsOf(descriptor.inputs).map(({ name }) => name);
      return (
        new Set(names).size === names.length &&
        Object.values(decode(descriptor, report)).every(Number.isInteger) &&
        [...descriptor.inputs.values(), ...descriptor.outputs.values()].every((each) =>
          each.controls.every((control) => control.bitOffset + control.bitCount <= each.bitCount),
        )
      );
    });
    fc.assert(property, runs(1000));
  });
});
