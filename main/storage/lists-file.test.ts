import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { LISTS_FORMAT } from './lists-file.ts';

const TEXT = readFileSync(new URL('./fixtures/lists-v1.json', import.meta.url), 'utf8');

it('reads and writes a file of format version 1 whole', () => {
  const { value, problems } = LISTS_FORMAT.parse(TEXT);
  expect([LISTS_FORMAT.toJson(value), problems]).toEqual([JSON.parse(TEXT), []]);
});

it('names a bad entry, and keeps the others', () => {
  const { value, problems } = LISTS_FORMAT.parse(TEXT.replace('"aaaa', '"'));
  expect(value).toMatchObject({ event: [], courses: [{ name: 'Warm-up' }] });
  expect(problems).toEqual([expect.stringContaining('event.0.sha256')]);
});

it('takes a hash as it was pasted, with no title', () => {
  const { value, problems } = LISTS_FORMAT.parse(`{"event": [{"sha256": " ${'AB'.repeat(32)} "}]}`);
  expect([value.event, problems]).toEqual([[{ sha256: 'ab'.repeat(32), title: '' }], []]);
});

it('names a misspelt list', () => {
  expect(LISTS_FORMAT.parse(TEXT.replace('"event"', '"Events"')).problems).toEqual([
    expect.stringContaining('"Events"'),
  ]);
});

it('keeps no more of a list than the menu allows', () => {
  const event = Array(501).fill(JSON.parse(TEXT).event[0]);
  const { value, problems } = LISTS_FORMAT.parse(JSON.stringify({ event }));
  expect([value.event.length, problems]).toEqual([500, ['"event" has more than 500 entries']]);
});

it('knows a file from a newer release', () => {
  expect(LISTS_FORMAT.parse('{ "formatVersion": 2 }').isFromNewerRelease).toBe(true);
});
