import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ReportRing } from './report-ring.ts';

it('hands over every report whole, in order and with its stamp, however often it wraps', () => {
  const writer = new ReportRing();
  const reader = new ReportRing(writer.buffer);
  const report = fc.array(fc.nat(255), { minLength: 1, maxLength: 64 });

  fc.assert(
    fc.property(fc.array(report, { maxLength: 200, size: 'max' }), (reports) => {
      reports.forEach((bytes, index) => writer.push(bytes, 2 ** 40 + index));
      const heard: unknown[] = [];
      reader.drain((bytes, timeUs) => heard.push([[...bytes], timeUs]));
      expect(heard).toEqual(reports.map((bytes, index) => [bytes, 2 ** 40 + index]));
    }),
    { seed: 1, numRuns: 20 },
  );
});

it('is full before it would overwrite a report', () => {
  const ring = new ReportRing();
  const sent = [];
  while (!ring.isFull) ring.push([1], sent.push(sent.length + 1));

  const heard: number[] = [];
  ring.drain((_, timeUs) => heard.push(timeUs));
  expect(heard).toEqual(sent);
  expect(ring.isFull).toBe(false);
});
