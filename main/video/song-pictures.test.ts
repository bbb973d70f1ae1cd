import { truncateSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test, vi } from 'vitest';
import { inEnglish } from '../../app/ui-text.fixture.ts';
import { folderOf } from '../charts/folder.fixture.ts';
import { pngOf } from '../charts/images.fixture.ts';
import { findPictures } from '../songs/song-files.ts';
import { converterIn } from './converter.fixture.ts';
import { NoFfmpegError } from './ffmpeg.ts';
import { CONVERSION_WAIT_MS, loadPictures } from './song-pictures.ts';

const FILES = ['old.mpg', 'other.avi', 'new.mp4', 'refused.mp4'];
const COPY = expect.stringMatching(/\.mkv$/);

async function setUp() {
  const pathOf = folderOf({
    ...Object.fromEntries(FILES.map((name) => [name, name])),
    'old.png': pngOf(8192, 4096),
    'vast.png': pngOf(8192, 4097),
    'text.png': 'Not found',
    'long.png': pngOf(1, 1),
  });
  truncateSync(pathOf('long.png'), 64 * 2 ** 20 + 1);
  const { converter: videos, run } = converterIn(pathOf('cache'));

  async function load(names: string[], { signal } = new AbortController()) {
    const shown: (string | null)[][] = [];
    const show = async (paths) => {
      shown.push(paths.map((path) => path && basename(path)));
      return [shown.at(-1)!.indexOf('refused.mp4')].filter((index) => index >= 0);
    };
    const warnings = await loadPictures(
      findPictures(pathOf('chart.bms'), names),
      { videos, show },
      signal,
    );
    return { shown, warnings: Object.values(warnings).flat() };
  }
  return {
    load,
    run,
    convert: (name) => videos.convert(pathOf(name), new AbortController().signal),
  };
}

test('a name finds its own kind first, and only a missing image is a fault', async () => {
  const { load } = await setUp();
  expect(await load(['old.bmp', 'new.bmp', 'new.mpg', 'none.mpg', 'none.bmp'])).toEqual({
    shown: [['old.png', 'new.mp4', 'new.mp4', null, null]],
    warnings: ['Image "none.bmp" is missing'],
  });
});

test('an image that is past a limit never reaches the renderer', async () => {
  const { load } = await setUp();
  expect(await load(['vast.png', 'long.png', 'text.png'])).toEqual({
    shown: [[null, null, null]],
    warnings: [
      'Image "vast.png" cannot be shown: 8192x4097 is more than 33554432 pixels',
      'Image "long.png" cannot be shown: the file is too large: the limit is 64 MiB',
      'Image "text.png" cannot be shown: it is not PNG, BMP, JPEG, GIF, WebP or TGA',
    ],
  });
});

test('a video that the renderer refuses is converted, once', async () => {
  const { load, run } = await setUp();
  const loading = load(['refused.mp4']);
  (await run(0)).finish();
  expect(await loading).toEqual({ shown: [['refused.mp4'], [COPY]], warnings: [] });
  expect((await load(['refused.mp4'])).shown).toEqual([[COPY]]);
});

test('a slow conversion leaves this play its still, and the next its video', async () => {
  const { load, run, convert } = await setUp();
  const cancel = new AbortController();
  const loading = load(['old.mpg'], cancel);
  const { finish, signal } = await run(0);
  vi.advanceTimersByTime(CONVERSION_WAIT_MS);
  expect(inEnglish(await loading)).toEqual({
    shown: [['old.png']],
    warnings: [expect.stringContaining('is being converted')],
  });

  cancel.abort();
  expect(signal.aborted).toBe(false);
  const converted = convert('old.mpg');
  finish();
  await converted;
  expect(await load(['old.mpg'])).toEqual({ shown: [[COPY]], warnings: [] });
});

test('cancelling the load stops the conversion', async () => {
  const { load, run } = await setUp();
  const cancel = new AbortController();
  const loading = load(['old.mpg'], cancel);
  const { signal } = await run(0);
  cancel.abort(new Error('cancelled'));
  await expect(loading).rejects.toThrow('cancelled');
  expect(signal.aborted).toBe(true);
});

test('without ffmpeg there is one warning for all videos', async () => {
  const { load, run } = await setUp();
  for (const index of [0, 1, 2, 3]) void run(index).then(({ fail }) => fail(new NoFfmpegError()));
  const { shown, warnings } = await load(['old.mpg', 'other.avi', 'refused.mp4']);
  expect(shown.at(-1)).toEqual(['old.png', null, null]);
  expect(inEnglish(warnings)).toEqual([expect.stringContaining('needs ffmpeg')]);
});
