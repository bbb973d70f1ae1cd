// Charts of one song share a title, to which each adds endings: `Tide (Night Mix) [HYPER]`.
import type { ChartInfo } from './chart.ts';

/** Each opener and its closer. Typists mix their widths, so they are compared in NFKC. */
const BRACKETS = ['()', '[]', '<>', '{}', '【】', '〈〉', '《》', '〔〕', '「」', '『』', '“”'];
/** These open and close alike. */
const FENCES = ['-−‐–—―', '~〜', '"'];
/** No real title has more, and each costs a pass over it. */
const MOST_ENDINGS = 8;

const plain = (character = ''): string => character.normalize('NFKC');

/** The title, then each shorter one that is left as its endings are taken off. None is empty. */
export function shorterTitlesOf(title: string): string[] {
  const titles = [title];
  for (let rest = title; titles.length <= MOST_ENDINGS; titles.push(rest)) {
    const start = startOfEnding(rest);
    rest = rest.slice(0, Math.max(0, start)).trimEnd();
    if (rest === '') break;
  }
  return titles;
}

/** A chart's title without its last ending, which as a rule names the difficulty. */
export function songTitleOf({ title }: Pick<ChartInfo, 'title'>): string {
  return shorterTitlesOf(title)[1] ?? title;
}

/** The longest that these charts of one song have in common. */
export function sharedTitleOf(titles: readonly string[]): string {
  const [first = '', ...others] = new Set(titles);
  if (others.length === 0) return songTitleOf({ title: first });

  const candidates = shorterTitlesOf(first);
  const ofOthers = others.map(shorterTitlesOf);
  return (
    candidates.find((title) => ofOthers.every((each) => each.includes(title))) ??
    candidates.at(-1) ??
    first
  );
}

function startOfEnding(title: string): number {
  const last = plain(title.at(-1));
  const fence = FENCES.find((characters) => last !== '' && characters.includes(last));
  if (fence) return startOfFence(title, fence);

  const [opener, closer] = BRACKETS.find((pair) => pair[1] === last) ?? '';
  for (let at = title.length - 1, depth = 0; opener && at >= 0; at--) {
    const character = plain(title[at]);
    depth += Number(character === closer) - Number(character === opener);
    if (depth === 0) return at;
  }
  return -1;
}

/** One after a space is preferred, since `-EX-HARD-` has a hyphen of its own. */
function startOfFence(title: string, fence: string): number {
  let nearest = -1;
  for (let at = title.length - 3; at > 0; at--) {
    if (!fence.includes(plain(title[at]))) continue;
    const [before, after] = [title.charAt(at - 1), title.charAt(at + 1)];
    if (/\s/.test(before)) return at;
    // The ending before this one closes here.
    if (fence.includes(plain(before)) || /\s/.test(after)) return nearest < 0 ? at : nearest;
    if (nearest < 0) nearest = at;
  }
  return nearest;
}
