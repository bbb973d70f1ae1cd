import type { ChartInfo } from './chart.ts';

const OPENERS = new Map([
  [')', '('],
  [']', '['],
  ['>', '<'],
  ['-', '-'],
  ['～', '～'],
]);

/** For display. A chart with no subtitle often ends its title with one: `Song [HYPER]`. */
export function splitTitle(info: ChartInfo): Pick<ChartInfo, 'title' | 'subtitles'> {
  const { title, subtitles } = info;
  const opener = OPENERS.get(title.slice(-1));
  if (opener === undefined || subtitles.length > 0) return { title, subtitles };

  const start = title.lastIndexOf(opener, title.length - 2);
  const subtitle = title.slice(start + 1, -1).trim();
  if (start <= 0 || subtitle === '') return { title, subtitles };

  return { title: title.slice(0, start).trimEnd(), subtitles: [subtitle] };
}

/** What a song's charts share. Some name their difficulty in the title even beside a subtitle. */
export function songTitleOf(info: ChartInfo): string {
  return splitTitle({ ...info, subtitles: [] }).title;
}
