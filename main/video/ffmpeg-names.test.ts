import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { folderOf } from '../charts/folder.fixture.ts';
import { convertVideo, findFfmpeg } from './ffmpeg.ts';

const ffmpeg = await findFfmpeg();
const { signal } = new AbortController();

const clipAt = (path) =>
  execFileSync(ffmpeg, [
    '-loglevel',
    'error',
    '-f',
    'lavfi',
    '-i',
    'color=s=16x16:d=0.2',
    `file:${path}`,
  ]);

it.skipIf(!ffmpeg)("a video's name is no option, protocol or command", async () => {
  const name = "-i concat;$(touch x) 'a' %d.mpg";
  const pathOf = folderOf({});
  clipAt(pathOf(name));

  await convertVideo(pathOf(name), pathOf('copy'), signal);
  expect(readdirSync(pathOf('')).sort()).toEqual([name, 'copy']);
});
