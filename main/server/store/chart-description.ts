import { hash } from 'node:crypto';
import { MODES } from '../../../app/rules/chart/lanes.ts';
import type { ChartInfo } from '../../../app/rules/chart/chart.ts';
import { difficultyLabel } from '../../../app/rules/labels/labels.ts';
import { parseChart } from '../../../app/rules/parsing/parse-chart.ts';
import { decodeText } from '../../storage/text-file.ts';
import { keyOf } from './key-of.ts';
import type { Tables } from './tables.ts';

export type ChartFile = Omit<Tables['chartFiles'], 'sha256'>;
export type Description = Omit<Tables['charts'], 'sha256'>;

export function describeChart({ bytes, format }: ChartFile): Description {
  const { info } = parseChart(decodeText(Buffer.from(bytes)), format, () => 1);
  const whole = [info.title, ...info.subtitles].filter(Boolean).join(' ');
  const title = [whole, tagOf(info, whole)].filter(Boolean).join(' ');
  return {
    md5: hash('md5', bytes),
    title,
    artist: info.artist,
    level: Math.round(info.level),
    titleKey: keyOf(whole),
    searchText: keyOf([title, info.artist, ...info.subartists, info.genre].join(' ')),
  };
}

/** Such as `[DOUBLE HYPER 7]`, less the words that the title has already. */
function tagOf(info: ChartInfo, title: string): string {
  const said = new Set(keyOf(title).split(/\W+/));
  const words = [MODES[info.mode].sides === 2 ? 'DOUBLE' : '', difficultyLabel(info)];
  const tag = [...words.filter((word) => !said.has(keyOf(word))), info.level].filter(Boolean);
  return tag.length > 0 ? `[${tag.join(' ')}]` : '';
}
