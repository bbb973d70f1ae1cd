import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { uriOf } from './sqlite-files.ts';

it.each([
  ['C:\\Songs #1\\records.db', 'file:///C:/Songs%20%231/records.db'],
  ['\\\\nas\\cabinet\\records.db', 'file:////nas/cabinet/records.db'],
])('names %s on Windows with no host', (path, uri) => {
  expect(uriOf(pathToFileURL(path, { windows: true }))).toBe(uri);
});
