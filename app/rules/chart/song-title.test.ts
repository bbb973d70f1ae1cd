import { expect, it } from 'vitest';
import { sharedTitleOf, shorterTitlesOf } from './song-title.ts';

const stemOf = (title: string) => shorterTitlesOf(title).at(-1);

const TITLES = [
  'Tide',
  'Tide (Night Mix)',
  'Ebb ~short~',
  'Hi-Fi',
  'Hi-Fi -Remix-',
  '潮',
  '(Untitled)',
  'Smile :)',
  '潮～満ち～',
];
const ENDINGS = [
  ' [HYPER]',
  '【皿】',
  '（穴）',
  '［EX］',
  '＜SP＞',
  ' -HYPER-',
  ' -EX-HARD-',
  '－黒－',
  ' ~x~',
  '〜穴〜',
  ' [A [b]]',
  '（穴)',
  ' ―闇―',
];

it.each(TITLES)('keeps "%s" one song whatever a chart adds', (title) => {
  for (const ending of ENDINGS) {
    expect(stemOf(title + ending), ending).toBe(stemOf(title));
    expect(sharedTitleOf([title + ending, title]), ending).toBe(title);
  }
});

it('keeps different songs apart, and never leaves an empty title', () => {
  const titles = ['Tide', 'Tidewater', 'Tide (I) Wave', 'Tide - Part 2', '[Tide]', '-Tide-', ''];
  expect(titles.map(stemOf)).toEqual(titles);
});

it('names a song by what its charts share', () => {
  expect(sharedTitleOf(['Tide (Mix) [N]', 'Tide (Mix) [H]'])).toBe('Tide (Mix)');
  expect(sharedTitleOf(['Tide [N]', 'Tide [N]'])).toBe('Tide');
});
