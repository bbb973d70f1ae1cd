import { expect, test, vi } from 'vitest';
import { folderOf } from '../charts/folder.fixture.ts';
import { converterIn } from './converter.fixture.ts';
import { CONVERSION_LIMIT_MS } from './video-converter.ts';

function setUp() {
  const pathOf = folderOf({ 'a.mpg': 'a', 'b.mpg': 'b' });
  const { converter, run } = converterIn(pathOf('cache'));
  const convert = (name: string, { signal } = new AbortController()) =>
    converter.convert(pathOf(name), signal);
  return { pathOf, converter, run, convert };
}

test('a song stops the work, which starts again after it', async () => {
  const { pathOf, converter, run, convert } = setUp();
  const copy = convert('a.mpg');
  const { signal } = await run(0);
  converter.setSongRunning(true);
  expect(signal.aborted).toBe(true);
  expect(await converter.cached(pathOf('a.mpg'))).toBeNull();

  converter.setSongRunning(false);
  (await run(1)).finish();
  expect(await copy).toBe(await converter.cached(pathOf('a.mpg')));
});

test('the latest wish comes first, and the earlier follows', async () => {
  const { run, convert } = setUp();
  const first = convert('a.mpg');
  await run(0);
  const second = convert('b.mpg');

  expect((await run(1)).name).toBe('b.mpg');
  (await run(1)).finish();
  (await run(2)).finish();
  expect(await first).not.toBe(await second);
});

test('a conversion can be cancelled, and has a time limit', async () => {
  const { run, convert } = setUp();
  const cancel = new AbortController();
  const cancelled = convert('a.mpg', cancel);
  await run(0);
  cancel.abort(new Error('cancelled'));
  await expect(cancelled).rejects.toThrow('cancelled');

  const endless = convert('b.mpg');
  const { signal } = await run(1);
  vi.advanceTimersByTime(CONVERSION_LIMIT_MS);
  await expect(endless).rejects.toThrow('too long');
  expect(signal.aborted).toBe(true);
});
