import { expect, it } from 'vitest';
import { splitTitle } from './split-title.ts';

it.each([
  ['Song [HYPER]', [], 'Song', ['HYPER']],
  ['Hi-Fi -Remix-', [], 'Hi-Fi', ['Remix']],
  ['Song (Live)', ['Another'], 'Song (Live)', ['Another']],
  ['(Untitled)', [], '(Untitled)', []],
  ['Smile :)', [], 'Smile :)', []],
  ['', [], '', []],
])('splits "%s" with subtitles %j', (written, given, title, subtitles) => {
  expect(splitTitle({ title: written, subtitles: given })).toEqual({ title, subtitles });
});
