import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RULE_SETS } from '../../app/rules/rule-sets/resolve-rules.ts';
import type {
  ChartRanking,
  EventRanking,
  History,
  Overview,
} from '../../app/net/scores/rankings.ts';
import { ChartLink, Lamp, LiveView, query, Ranking, Scores } from './parts.tsx';

function Charts({ charts }: Pick<Overview, 'charts'>): JSX.Element {
  if (charts.length === 0) return <p class="dim">No such chart has been played.</p>;
  return (
    <ul aria-label="Charts">
      {charts.map((chart) => (
        <li key={chart.sha256 + chart.rules}>
          <ChartLink {...chart} />
          <small>
            <bdi>{chart.artist}</bdi> · {RULE_SETS[chart.rules].label} rules
          </small>
        </li>
      ))}
    </ul>
  );
}

function Home({ events, charts, scores }: Overview): JSX.Element {
  const [search, setSearch] = useState('');
  return (
    <div class="columns">
      <section>
        {events.length > 0 && <h2>Events</h2>}
        <ul aria-label="Events">
          {events.map((event) => (
            <li key={event}>
              <a href={`#${query({ event })}`}>{event}</a>
            </li>
          ))}
        </ul>
        <h2>Charts</h2>
        <input
          type="search"
          placeholder="Title or artist"
          aria-label="Search the charts"
          maxLength={100}
          onInput={({ currentTarget }) => setSearch(currentTarget.value.trim())}
        />
        {search ? (
          <LiveView route={`charts?${query({ search })}`} show={Charts} />
        ) : (
          <Charts charts={charts} />
        )}
      </section>
      <section>
        <h2>Latest scores</h2>
        <Scores scores={scores} />
      </section>
    </div>
  );
}

function Chart({ title, artist, rules, rows }: ChartRanking): JSX.Element {
  return (
    <>
      <h1>{title}</h1>
      <p class="dim">
        <bdi>{artist}</bdi> · {RULE_SETS[rules].label} rules
      </p>
      <Ranking rows={rows} detail="Lamp" showDetail={({ lamp }) => <Lamp lamp={lamp} />} />
    </>
  );
}

function Event({ event, rows }: EventRanking): JSX.Element {
  return (
    <>
      <h1>{event}</h1>
      <p class="dim">The sum of each player's best on each chart</p>
      <Ranking rows={rows} detail="Charts" showDetail={({ chartCount }) => chartCount} />
    </>
  );
}

function Player({ playerId, name, scores, next }: History): JSX.Element {
  return (
    <>
      <h1>{name}</h1>
      <Scores scores={scores} />
      {next !== null && (
        <a class="more" href={`#${query({ player: playerId, before: String(next) })}`}>
          Older scores
        </a>
      )}
    </>
  );
}

/** `place` is what follows the # of the page's address. */
export function Page({ place }: { place: string }): JSX.Element {
  const { chart, event, player, ...rest } = Object.fromEntries(new URLSearchParams(place));
  if (chart)
    return (
      <LiveView route={`charts/${encodeURIComponent(chart)}/ranking?${query(rest)}`} show={Chart} />
    );
  if (event) return <LiveView route={`event-ranking?${query({ event })}`} show={Event} />;
  if (player)
    return (
      <LiveView
        route={`players/${encodeURIComponent(player)}/scores?${query(rest)}`}
        show={Player}
      />
    );
  return <LiveView route="overview" show={(overview: Overview) => <Home {...overview} />} />;
}
