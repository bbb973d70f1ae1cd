import type { JSX } from 'preact';
import type { Lap } from '../../../app/model/song-play.ts';
import { scoreRateLabel } from '../../../app/rules/labels/labels.ts';
import { tr } from '../../language/translate.ts';

const MOST_LAPS = 8;

/** The latest laps of a practice, and the sum of them all. */
export function Laps({ laps }: { laps: readonly Lap[] }): JSX.Element {
  const sum = (figure: keyof Lap): number => laps.reduce((total, lap) => total + lap[figure], 0);
  const first = Math.max(0, laps.length - MOST_LAPS);
  return (
    <table class="figure-table" aria-label={tr`Laps`}>
      <tr>
        <th>{tr`Lap`}</th>
        <th>{tr`Rate`}</th>
        <th>{tr`Score`}</th>
        <th>{tr`Misses`}</th>
      </tr>
      {laps.slice(first).map(({ ratePercent, exScore, noteCount, missCount }, index) => (
        <tr key={index}>
          <td>{first + index + 1}</td>
          <td>{ratePercent}%</td>
          <td>{scoreRateLabel(exScore, noteCount)}</td>
          <td>{missCount}</td>
        </tr>
      ))}
      <tr>
        <th>{tr`All`}</th>
        <td />
        <td>{scoreRateLabel(sum('exScore'), sum('noteCount'))}</td>
        <td>{sum('missCount')}</td>
      </tr>
    </table>
  );
}
