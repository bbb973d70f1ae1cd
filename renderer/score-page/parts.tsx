import type { ComponentChildren, JSX } from 'preact';
import { LAMP_LABELS } from '../../app/rules/labels/labels.ts';
import type { ClearLamp } from '../../app/rules/play/best.ts';
import type { ChartCard, Named, Placed, PublicScore } from '../../app/net/scores/rankings.ts';
import { cssColour, LAMP_COLOURS } from '../theme/palette.ts';
import { useLive } from './use-live.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function query(values: Record<string, string>): string {
  return new URLSearchParams(values).toString();
}

/** Shows a route's answer once there is one, and keeps it fresh. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- It names what the route gives.
export function LiveView<Value>(props: {
  route: string;
  show: (value: Value) => ComponentChildren;
}): JSX.Element {
  const { value, problem } = useLive<Value>(props.route);
  return (
    <>
      {problem && <p role="alert">{problem}</p>}
      {value && props.show(value)}
    </>
  );
}

function PlayerLink({ playerId, name }: Named): JSX.Element {
  return (
    <a href={`#${query({ player: playerId })}`}>
      <bdi>{name}</bdi>
    </a>
  );
}

export function ChartLink({ sha256, title, rules }: ChartCard & { rules: string }): JSX.Element {
  return (
    <a href={`#${query({ chart: sha256, rules })}`}>
      <bdi>{title}</bdi>
    </a>
  );
}

export function Lamp({ lamp }: { lamp: ClearLamp }): JSX.Element {
  return (
    <span class="lamp" style={{ borderColor: cssColour(LAMP_COLOURS[lamp]) }}>
      {lamp === 'no-play' ? 'NO LAMP' : LAMP_LABELS[lamp]}
    </span>
  );
}

export function Ranking<Row>(props: {
  rows: readonly Placed<Row>[];
  detail: string;
  showDetail: (row: Row) => ComponentChildren;
}): JSX.Element {
  if (props.rows.length === 0) return <p class="dim">No scores yet.</p>;
  return (
    <table class="ranking" aria-label="Ranking">
      <thead>
        <tr>
          <th class="place">Place</th>
          <th>Player</th>
          <th>{props.detail}</th>
          <th class="score">EX score</th>
        </tr>
      </thead>
      <tbody>
        {props.rows.map((row) => (
          <tr key={`${row.playerId} ${row.exScore}`} data-place={row.place}>
            <td class="place">{row.place}</td>
            <td>
              <PlayerLink {...row} />
            </td>
            <td>{props.showDetail(row)}</td>
            <td class="score">{row.exScore}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Scores({ scores }: { scores: readonly PublicScore[] }): JSX.Element {
  if (scores.length === 0) return <p class="dim">No scores yet.</p>;
  return (
    <table aria-label="Scores">
      <tbody>
        {scores.map((score) => (
          <tr key={score.number}>
            <td>
              <ChartLink {...score} />
              <small>
                <PlayerLink {...score} /> · {WHEN.format(score.playedAtMs)}
              </small>
            </td>
            <td class="score">
              {score.exScore}
              <small>
                <Lamp lamp={score.lamp} />
              </small>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
