import { describe, expect, it } from 'vitest';
import { bytesOf } from '../hid/descriptors.fixture.ts';
import { parseReportDescriptor } from '../hid/report-descriptor.ts';
import { LampReports } from './lamp-reports.ts';
import { layoutSchema } from './layout.ts';
import { ODD_DESCRIPTOR } from './test-device.fixture.ts';

function lampReports(lamps, underTest = null) {
  const reports = new LampReports(parseReportDescriptor(ODD_DESCRIPTOR));
  reports.configure(layoutSchema.parse({ lamps }), underTest);
  return reports;
}

const encode = (reports, levels) => reports.encode({ levels, ticker: '' }).map(Buffer.from);

describe('LampReports', () => {
  it.each([
    ['on/off', { neon: ['ordinal:2'] }, '05 02 00 00 00 00'],
    ['a level', { neon: ['ordinal:9'] }, '05 00 99 00 00 00'],
    ['a level used as on/off', { neon: ['ordinal:9 on-off'] }, '05 00 ff 00 00 00'],
    ['RGB', { neon: ['ordinal:10 red', 'ordinal:11 green', 'ordinal:12 blue'] }, '050000 990073'],
  ])('drives %s', (_, lamps, report) => {
    expect(encode(lampReports(lamps), { neon: 0.6 })).toEqual([bytesOf(report)]);
  });

  it('writes nothing to a board on which nothing was ever bound', () => {
    expect(encode(lampReports({}), { neon: 1 })).toEqual([]);
  });

  it('turns a lamp off once it is unbound', () => {
    const reports = lampReports({ neon: ['ordinal:2'] });
    reports.configure(layoutSchema.parse({}), null);
    expect(encode(reports, { neon: 1 })).toEqual([bytesOf('05 00 00 00 00 00')]);
  });

  it('lights the output under test alone', () => {
    const reports = lampReports({ neon: ['ordinal:2'] }, 'ordinal:12');
    expect(encode(reports, { neon: 1 })).toEqual([bytesOf('05 00 00 00 00 ff')]);
  });
});
