import { expect, it } from 'vitest';
import { readingOf, settingsOf } from '../../app/rules/timing/timing.fixture.ts';
import { folderOf } from '../charts/folder.fixture.ts';
import { readSavedReading, toReadingFile } from './reading-file.ts';

const reading = readingOf(settingsOf(20), () => 1e6 / 59.9);
const text = JSON.stringify(toReadingFile(reading));

it.each([
  ['whole', text, reading],
  ['cut short', text.slice(0, -9), null],
  ['out of range', JSON.stringify(toReadingFile({ ...reading, meanFrameUs: 0 })), null],
])('a saved monitor check is used only if it is sound: %s', async (_, contents, expected) => {
  const path = folderOf({ 'check.json': contents })('check.json');
  expect(await readSavedReading(path)).toEqual(expected);
});
