import { expect, test } from 'vitest';
import { folderOf } from '../charts/folder.fixture.ts';
import { streamFile } from './stream-file.ts';

test.each([
  [null, 200, '0123456789', null],
  ['bytes=0-', 206, '0123456789', 'bytes 0-9/10'],
  ['bytes=3-5', 206, '345', 'bytes 3-5/10'],
  ['bytes=8-99', 206, '89', 'bytes 8-9/10'],
  ['bytes=10-', 416, '', 'bytes */10'],
  ['bytes=0-1,4-5', 200, '0123456789', null],
])('the range %s is answered with %i', async (range, status, text, contentRange) => {
  const response = await streamFile(folderOf({ video: '0123456789' })('video'), range, {});
  expect(response.status).toBe(status);
  expect(response.headers.get('Content-Range')).toBe(contentRange);
  expect(await response.text()).toBe(text);
});
