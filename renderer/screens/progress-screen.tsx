import type { JSX } from 'preact';
import type { Period } from '../../app/model/records/progress.ts';
import { laneName, lanesOf } from '../../app/rules/chart/lanes.ts';
import { signedMsLabel } from '../../app/rules/labels/labels.ts';
import { CLEAR_LAMPS } from '../../app/rules/play/best.ts';
import { PATTERNS, type Pattern, type TimingTally } from '../../app/rules/play/patterns.ts';
import type { ProgressView } from '../../app/screens/progress/progress.ts';
import { Header } from '../parts/header.tsx';
import { Hints } from '../parts/hints.tsx';
import { accent } from '../parts/parts.tsx';
import { LAMP_COLOURS } from '../theme/palette.ts';

const PATTERN_LABELS: Readonly<Record<Pattern, string>> = {
  chords: 'Chords',
  jacks: 'Jacks',
  stairs: 'Stairs',
  scratches: 'Scratches',
  'long-notes': 'Long notes',
};

export function ProgressScreen({
  tags,
  message,
  menu,
  level,
  dayCount,
  tallies,
}: ProgressView): JSX.Element {
  const lanes = lanesOf('beat-14k')
    .map(laneName)
    .filter((name) => name in tallies);
  return (
    <section class="stage player-progress" aria-label="Progress">
      <Header tags={tags}>
        <h1>Progress</h1>
      </Header>
      {message && <p role="note">{message}</p>}
      {level && (
        <div class="sheets">
          <ul role="listbox" aria-label="Levels">
            {menu.rows.map(({ label }, index) => (
              <li
                key={menu.first + index}
                role="option"
                aria-selected={menu.first + index === menu.cursor}
              >
                {label}
              </li>
            ))}
          </ul>
          <History periods={level.periods} dayCount={dayCount} />
          <Timings
            title="Pattern"
            rows={PATTERNS.map((pattern) => [PATTERN_LABELS[pattern], tallies[pattern]])}
          />
          <Timings
            title="Lane"
            rows={lanes.map((name) => [lanes.length > 8 ? name : name.slice(2), tallies[name]])}
          />
        </div>
      )}
      <Hints />
    </section>
  );
}

/** A pile of lamps for each period, with its score rate above. */
function History({
  periods,
  dayCount,
}: {
  periods: readonly Period[];
  dayCount: number;
}): JSX.Element {
  const chartCount = periods.at(-1)?.lampCounts.reduce((sum, count) => sum + count) ?? 0;
  return (
    <figure aria-label="Lamps over time">
      <figcaption>
        <span>Lamps and score rate over {dayCount} days</span>
        <span>Charts played: {chartCount}</span>
      </figcaption>
      <ol>
        {periods.map(({ lampCounts, scoreShare }, period) => (
          <li key={period}>
            <b>{scoreShare === null ? '' : `${Math.floor(100 * scoreShare)}%`}</b>
            <div>
              {CLEAR_LAMPS.map((lamp, index) => (
                <i
                  key={lamp}
                  style={{
                    ...accent(LAMP_COLOURS[lamp]),
                    height: `${(100 * (lampCounts[index] ?? 0)) / chartCount}%`,
                  }}
                />
              ))}
            </div>
          </li>
        ))}
      </ol>
    </figure>
  );
}

function Timings({
  title,
  rows,
}: {
  title: string;
  rows: readonly (readonly [string, TimingTally | undefined])[];
}): JSX.Element {
  return (
    <table class="figure-table" aria-label={`Timing by ${title.toLowerCase()}`}>
      <tr>
        <th>{title}</th>
        <th>Tends</th>
        <th>Off by</th>
        <th>Missed</th>
      </tr>
      {rows.map(([label, [hits, misses, errorUs, distanceUs] = [0, 0, 0, 0]]) => (
        <tr key={label}>
          <td>{label}</td>
          <td>{hits > 0 ? signedMsLabel(errorUs / hits / 1000) : '-'}</td>
          <td>{hits > 0 ? `${Math.round(distanceUs / hits / 1000)} ms` : '-'}</td>
          <td>{hits + misses > 0 ? `${((100 * misses) / (hits + misses)).toFixed(1)}%` : '-'}</td>
        </tr>
      ))}
    </table>
  );
}
