import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { ChartInfo } from '../../app/rules/chart/chart.ts';
import {
  difficultyLabel,
  difficultyOf,
  modeLabel,
  type Fact,
} from '../../app/rules/labels/labels.ts';
import { tr } from '../language/translate.ts';
import { cssColour, difficultyColour } from '../theme/palette.ts';
import { CabinetContext } from './cabinet-context.ts';
import { Picture } from './picture.tsx';

export function Logo(): JSX.Element {
  return (
    <span class="logo">
      <b>V</b>BLANK
    </span>
  );
}

/** The cabinet's nine characters, for those whose controller has none. */
export function Ticker({ shown }: { shown?: string }): JSX.Element {
  const { ticker } = useContext(CabinetContext);
  return (
    <span class="ticker" role="marquee" aria-label={tr`Ticker`}>
      {Array.from(shown ?? ticker, (character, index) => (
        <i key={index}>{character}</i>
      ))}
    </span>
  );
}

/** A song without a picture, or with a broken one, shows the record behind it. */
export function Cover({ url }: { url: string | null }): JSX.Element {
  return <div class="cover">{url && <Picture url={url} />}</div>;
}

/** Sets `--accent` for an element and all within it. */
export function accent(colour: number): Record<string, string> {
  return { '--accent': cssColour(colour) };
}

export function SongHeading({ info }: { info: ChartInfo }): JSX.Element {
  return (
    <div class="song-heading">
      <p class="genre">{info.genre}</p>
      <h2>{[info.title, ...info.subtitles].join(' ')}</h2>
      <p class="artist">{info.artist}</p>
    </div>
  );
}

export function ChartBadge({ info }: { info: ChartInfo }): JSX.Element {
  return (
    <span class="chart-badge" style={accent(difficultyColour(difficultyOf(info)))}>
      <b>{info.level || '?'}</b>
      <span>
        {difficultyLabel(info)}
        <small>{modeLabel(info)}</small>
      </span>
    </span>
  );
}

/** A row of dots, of which the first `count` are lit. */
export function Dots({
  kind,
  count,
  total,
}: {
  kind: string;
  count: number;
  total: number;
}): JSX.Element {
  return (
    <div class={kind} role="progressbar" aria-valuenow={count} aria-valuemax={total}>
      {Array.from({ length: total }, (_, place) => (
        <i key={place} class={place < count ? 'lit' : undefined} />
      ))}
    </div>
  );
}

export function Facts({
  facts,
  kind = 'facts',
}: {
  facts: readonly Fact[];
  kind?: string;
}): JSX.Element {
  return (
    <dl class={kind}>
      {facts.map(([label, value], index) => (
        <div key={index} role="group" aria-label={tr(label)}>
          <dt>{tr(label)}</dt>
          <dd>{tr(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
