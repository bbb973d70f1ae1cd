import type { JSX } from 'preact';
import type { Period } from '../../app/model/records/progress.ts';
import { laneName, lanesOf } from '../../app/rules/chart/lanes.ts';
import { signedMsLabel } from '../../app/rules/labels/labels.ts';
import { CLEAR_LAMPS } from '../../app/rules/play/best.ts';
import { PATTERNS, type Pattern, type TimingTally } from '../../app/rules/play/patterns.ts';
import type { ProgressView } from '../../app/screens/progress/progress.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import { tr } from '../language/translate.ts';
import { Header } from '../parts/header.tsx';
import { Hints } from '../parts/hints.tsx';
import { accent } from '../parts/parts.tsx';
import { LAMP_COLOURS } from '../theme/palette.ts';

const PATTERN_LABELS: Readonly<Record<Pattern, UiText>> = {
  chords: t`Chords`,
  jacks: t`Jacks`,
  stairs: t`Stairs`,
  scratches: t`Scratches`,
  'long-notes': t`Long notes`,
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
    <section class="stage player-progress" aria-label={tr`Progress`}>
      <Header tags={tags}>
        <h1>{tr`Progress`}</h1>
      </Header>
      {message && <p role="note">{tr(message)}</p>}
      {level && (
        <div class="sheets">
          <ul role="listbox" aria-label={tr`Levels`}>
            {menu.rows.map(({ label }, index) => (
              <li
                key={menu.first + index}
                role="option"
                aria-selected={menu.first + index === menu.cursor}
              >
                {tr(label)}
              </li>
            ))}
          </ul>
          <History periods={level.periods} dayCount={dayCount} />
          <Timings
            title={tr`Pattern`}
            rows={PATTERNS.map((pattern) => [PATTERN_LABELS[pattern], tallies[pattern]])}
          />
          <Timings
            title={tr`Lane`}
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
    <figure aria-label={tr`Lamps over time`}>
      <figcaption>
        <span>{tr`Lamps and score rate over ${dayCount} days`}</span>
        <span>{tr`Charts played: ${chartCount}`}</span>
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
  rows: readonly (readonly [UiText, TimingTally | undefined])[];
}): JSX.Element {
  return (
    <table class="figure-table" aria-label={tr`Timing by ${title.toLowerCase()}`}>
      <tr>
        <th>{title}</th>
        <th>{tr`Tends`}</th>
        <th>{tr`Off by`}</th>
        <th>{tr`Missed`}</th>
      </tr>
      {rows.map(([label, [hits, misses, errorUs, distanceUs] = [0, 0, 0, 0]]) => (
        <tr key={label}>
          <td>{tr(label)}</td>
          <td>{hits > 0 ? signedMsLabel(errorUs / hits / 1000) : '-'}</td>
          <td>{hits > 0 ? `${Math.round(distanceUs / hits / 1000)} ms` : '-'}</td>
          <td>{hits + misses > 0 ? `${((100 * misses) / (hits + misses)).toFixed(1)}%` : '-'}</td>
        </tr>
      ))}
    </table>
  );
}
