import type { JSX } from 'preact';
import type { Books, Tally } from '../../../app/model/records/books.ts';
import { t } from '../../../app/ui-text.ts';
import { tr } from '../../language/translate.ts';
import { accent } from '../../parts/parts.tsx';
import { PALETTE } from '../../theme/palette.ts';

const SERIES = [
  { key: 'coins', label: t`Coins`, colour: PALETTE.amber },
  { key: 'serviceCredits', label: t`Service credits`, colour: PALETTE.magenta },
  { key: 'plays', label: t`Songs played`, colour: PALETTE.cyan },
] as const;

/** One small plot for each series, since coins and service credits are of very different sizes. */
export function TallyPlots({
  tallies,
  labels,
}: {
  tallies: readonly Tally[];
  labels: readonly string[];
}): JSX.Element {
  return (
    <div class="books">
      {SERIES.map(({ key, label, colour }) => {
        const counts = tallies.map((tally) => tally[key]);
        const tallest = Math.max(1, ...counts);
        return (
          <figure key={key} aria-label={tr(label)} style={accent(colour)}>
            <figcaption>
              {tr(label)}: {counts.reduce((sum, count) => sum + count, 0)}
            </figcaption>
            <ol>
              {counts.map((count, index) => (
                <li key={index}>
                  {count > 0 && count}
                  <i style={{ height: `${(80 * count) / tallest}px` }} />
                  <small>{labels[index]}</small>
                </li>
              ))}
            </ol>
          </figure>
        );
      })}
    </div>
  );
}

export function SongPlot({ songs }: { songs: Books['bySong'] }): JSX.Element {
  const most = songs[0]?.plays ?? 1;
  if (songs.length === 0) return <p class="help">{tr`No song has been played yet.`}</p>;
  return (
    <ol class="books-by-song">
      {songs.map(({ title, plays }, index) => (
        <li key={index}>
          <span>{title}</span>
          <i style={{ width: `${(480 * plays) / most}px` }} />
          {plays}
        </li>
      ))}
    </ol>
  );
}
