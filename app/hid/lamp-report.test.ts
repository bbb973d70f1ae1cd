import { expect, test } from 'vitest';
import { bytesOf } from './descriptors.fixture.ts';
import { encodeLamps, findLampReport } from './lamp-report.ts';
import { parseReportDescriptor } from './report-descriptor.ts';

const lampsOf = (hex) => findLampReport(parseReportDescriptor(bytesOf(hex)));

test.each([
  ['with no gap at 8', '05 09 19 01 29 0b 25 01 75 01 95 0b 91 02', '00 81 00'],
  ['that mirror every button', '05 09 19 01 29 10 25 01 75 01 95 10 91 02', '00 01 01'],
  ['with levels, for the keys alone', '05 08 09 4b 25 64 75 08 95 07 91 02', '00 64 000000000000'],
])('lamps %s', (_, descriptor, report) => {
  const bytes = encodeLamps(lampsOf(descriptor), 1, new Set(['p1.key2', 'p2.key1', 'p2.start']));
  expect(Buffer.from(bytes)).toEqual(bytesOf(report));
});

test.each([
  ["a vendor's commands", '06 00 ff 09 01 75 08 95 20 91 02'],
  ["a keyboard's five LEDs", '05 08 19 01 29 05 75 01 95 05 91 02'],
  ['a feature report', '05 08 09 4b 75 08 95 08 b1 02'],
])('no lamps in %s', (_, descriptor) => {
  expect(lampsOf(descriptor)).toBeUndefined();
});
