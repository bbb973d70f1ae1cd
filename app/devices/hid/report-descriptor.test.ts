import { describe, expect, test } from 'vitest';
import { bytesOf } from './descriptors.fixture.ts';
import { decodeInput } from './report-codec.ts';
import { controlsOf, parseReportDescriptor } from './report-descriptor.ts';

const parse = (hex) => parseReportDescriptor(bytesOf(hex));

function decode(descriptor, bytes) {
  const values = {};
  decodeInput(descriptor, bytes, ({ name }, value) => (values[name] = value));
  return values;
}

describe('decoding', () => {
  test.each([
    [
      'signed and 16-bit axes across byte edges',
      '05 01 09 30 15 f8 25 07 75 04 95 01 81 02 09 31 16 00 80 26 ff 7f 75 10 81 02',
      'ee ff 0f',
      { 'axis:x': -2, 'axis:y': -2 },
    ],
    [
      'a 32-bit axis',
      '05 01 09 37 15 00 27 ff ff ff ff 75 20 95 01 81 02',
      'fe ff ff ff',
      { 'axis:dial': 0xfffffffe },
    ],
    ['a hat at rest', '05 01 09 39 15 00 25 07 75 04 95 01 81 42', '0f', { hat: 15 }],
    [
      'an array',
      '05 09 19 01 29 03 15 01 25 03 75 08 95 02 81 00',
      '03 00',
      { 'button:1': 0, 'button:2': 0, 'button:3': 1 },
    ],
    [
      'push and pop',
      '05 09 25 01 75 01 95 01 a4 05 01 09 30 25 7f 75 07 81 02 b4 09 02 81 02',
      '85',
      { 'axis:x': 5, 'button:2': 1 },
    ],
    [
      'a report id that is used again in another collection',
      '05 09 75 08 95 01 a1 01 85 01 09 01 81 02 85 02 09 02 81 02 c0 a1 01 85 01 09 03 81 02 c0',
      '01 00 01',
      { 'button:1': 0, 'button:3': 1 },
    ],
    ['a usage with its own page', '05 09 0b 30 00 01 00 75 08 95 01 81 02', '07', { 'axis:x': 7 }],
    [
      'a page named after its usage',
      '05 01 09 03 05 09 75 08 95 01 81 02',
      '01',
      { 'button:3': 1 },
    ],
    [
      'usages from two pages',
      '05 01 09 30 06 00 ff 09 01 75 08 95 02 81 02',
      '01 02',
      { 'axis:x': 1, 'usage:ff00.0001': 2 },
    ],
    ['too few usages', '05 01 09 30 75 08 95 02 81 02', '01 02', { 'axis:x': 1, 'axis:x#2': 2 }],
    ['too many usages', '05 09 19 01 29 10 75 08 95 01 81 02', '01 01', { 'button:1': 1 }],
    [
      'a maximum before its minimum',
      '05 09 29 02 19 01 75 08 95 01 81 02',
      '01',
      { 'button:1': 1 },
    ],
    ['a short report', '05 01 09 30 09 31 75 08 95 02 81 02', '09', { 'axis:x': 9 }],
    ['an unknown report id', '85 01 05 01 09 30 75 08 95 01 81 02', '02 09', {}],
    [
      'features, long items, stray ends and trailing zeros',
      'c0 05 01 75 08 95 01 09 31 b1 02 fe 02 00 81 02 09 30 81 02 c0 00 00',
      '09',
      { 'axis:x': 9 },
    ],
  ])('%s', (_, descriptor, report, values) => {
    expect(decode(parse(descriptor), bytesOf(report))).toEqual(values);
  });
});

test.each([
  ['ff meant as 255', '15 00 25 ff 75 08', 0, 255],
  ['wider than its field', '15 00 26 ff 00 75 01', 0, 1],
  ['left unset', '75 08', 0, 255],
  ['signed', '15 81 25 7f 75 08', -127, 127],
])('a range that is %s', (_, items, minimum, maximum) => {
  const [control] = controlsOf(parse(`05 01 09 30 ${items} 95 01 81 02`).inputs);
  expect(control).toMatchObject({ minimum, maximum });
});

test.each([
  ['05 01 26 ff', 'the item at byte 2 is cut short'],
  ['b4', 'a Pop has no Push'],
  ['86 00 01', 'a report id is above 255'],
  ['09 01 75 01 97 ff ff ff ff 81 02', 'an item has 4294967295 fields'],
  ['75 ff 96 ff 0f 81 03', 'report 0 is longer than'],
  ['09 01 75 01 96 ff ff 81 02', 'more than 32768 controls'],
  ['00'.repeat(4097), 'longer than 4096 bytes'],
])('refusal %#', (descriptor, message) => {
  expect(() => parse(descriptor)).toThrow(message);
});
