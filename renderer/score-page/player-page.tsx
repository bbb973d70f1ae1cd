import type { JSX } from 'preact';
import type {
  BestScore,
  FoundPlayers,
  History,
  PlayerSummary,
  ProgressDay,
  Rivalry,
} from '../../app/net/scores/rankings.ts';
import { LAMP_LABELS, signedLabel } from '../../app/rules/labels/labels.ts';
import { CLEAR_LAMPS } from '../../app/rules/play/best.ts';
import { RULE_SET_NAMES } from '../../app/rules/rule-sets/play-rules.ts';
import { tr } from '../language/translate.ts';
import { cssColour, LAMP_COLOURS, PALETTE } from '../theme/palette.ts';
import { hrefOf, queryOf, type Address } from './address.ts';
import { Lamp, More, PlayerName, RowLink, RuleSwitch, Scores, SearchBox, Text } from './parts.tsx';
import { Key, Plot, type Series } from './plots.tsx';
import { useLive } from './use-live.ts';

const DAY_MS = 86_400_000;
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' });
const BEST_FIRST = [...CLEAR_LAMPS.entries()].reverse();

const routeOf = (playerId = ''): string => `players/${encodeURIComponent(playerId)}`;

export function PlayerPage(address: Address): JSX.Element | null {
  const { player, rules, before } = address;
  const history = useLive<History>(`${routeOf(player)}/scores?${queryOf({ before })}`);
  const summary = useLive<PlayerSummary>(
    before ? null : `${routeOf(player)}?${queryOf({ rules })}`,
    { isFinal: true },
  );
  if (!history) return null;
  return (
    <main>
      <h1>
        <PlayerName {...history} />
      </h1>
      <div class="columns">
        {summary && <Summary address={address} summary={summary} />}
        <section>
          <h2>{tr`History`}</h2>
          <Scores scores={history.scores} />
          {history.next !== null && (
            <More to={{ player, before: String(history.next) }}>{tr`Older scores`}</More>
          )}
        </section>
      </div>
    </main>
  );
}

function Summary({ address, summary }: { address: Address; summary: PlayerSummary }): JSX.Element {
  const { playerId: player, name, rules, events, tables, progress } = summary;
  const search = address.search?.trim();
  const found = useLive<FoundPlayers>(search ? `players?${queryOf({ search })}` : null, {
    isFinal: true,
  });
  return (
    <section>
      <RuleSwitch address={address} {...summary} />
      <SearchBox address={address} label={tr`Compare with a rival`} />
      <ul aria-label={tr`Rivals`}>
        {found?.players.map((rival) => (
          <li key={rival.playerId}>
            <RowLink to={{ player, rival: rival.playerId, rules }}>
              <PlayerName {...rival} />
            </RowLink>
          </li>
        ))}
      </ul>
      {events.length > 0 && <h2>{tr`Events`}</h2>}
      <ul aria-label={tr`Events`}>
        {events.map(({ event, place }) => (
          <li key={event}>
            <RowLink to={{ event, rules, search: name, view: 'list' }}>
              <Text of={event} />
            </RowLink>
            <small>{tr`Place ${place}`}</small>
          </li>
        ))}
      </ul>
      {progress.length === 0 ? (
        <p class="dim">{tr`No scores under these rules.`}</p>
      ) : (
        <>
          {tables.map((table) => (
            <Lamps key={table.name} {...table} />
          ))}
          <p class="keys">
            {BEST_FIRST.map(([, lamp]) => (
              <Key key={lamp} colour={LAMP_COLOURS[lamp]}>
                {LAMP_LABELS[lamp]}
              </Key>
            ))}
          </p>
          <Progress days={progress} />
        </>
      )}
    </section>
  );
}

function Lamps({ name, levels }: PlayerSummary['tables'][number]): JSX.Element {
  const title = name ?? tr`Lamps by level`;
  return (
    <>
      <h2>
        <Text of={title} />
      </h2>
      <dl class="lamps" aria-label={title}>
        {levels.map(({ level, counts }) => (
          <div key={level}>
            <dt>
              <Text of={level} />
            </dt>
            <dd>
              {BEST_FIRST.filter(([place]) => counts[place]).map(([place, lamp]) => (
                <span
                  key={lamp}
                  class={lamp}
                  title={LAMP_LABELS[lamp]}
                  style={{ flexGrow: counts[place], background: cssColour(LAMP_COLOURS[lamp]) }}
                >
                  {counts[place]}
                </span>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Progress({ days }: { days: readonly ProgressDay[] }): JSX.Element {
  const [first, last] = [days[0], days[days.length - 1]];
  const fromMs = (first?.dayMs ?? 0) - DAY_MS;
  const seriesOf = (label: string, colour: number, count: keyof ProgressDay): Series => ({
    label,
    colour,
    points: [[fromMs, 0], ...days.map((day) => [day.dayMs, day[count]] as const)],
  });
  return (
    <Plot
      title={tr`Progress`}
      series={[
        seriesOf(tr`Charts played`, PALETTE.dim, 'played'),
        seriesOf(tr`Cleared`, PALETTE.green, 'cleared'),
        seriesOf(tr`Hard cleared`, PALETTE.amber, 'hardCleared'),
      ]}
      x={[fromMs, last?.dayMs ?? 0]}
      y={[0, last?.played ?? 0]}
      xLabel={(dayMs) => DAY.format(dayMs)}
      yLabel={String}
    />
  );
}

export function RivalPage(address: Address): JSX.Element | null {
  const { rules, after } = address;
  const route = `${routeOf(address.player)}/rivals/${encodeURIComponent(address.rival ?? '')}`;
  const rivalry = useLive<Rivalry>(`${route}?${queryOf({ rules, after })}`, { isFinal: true });
  if (!rivalry) return null;

  const { player, rival, wins, draws, losses, charts, next } = rivalry;
  const cellOf = ({ exScore, lamp }: BestScore): JSX.Element => (
    <span>
      <Lamp lamp={lamp} /> {exScore}
    </span>
  );
  return (
    <main>
      <h1>
        <a href={hrefOf({ player: player.playerId, rules })}>
          <PlayerName {...player} />
        </a>
        <span class="dim"> {tr`against`} </span>
        <a href={hrefOf({ player: rival.playerId, rules })}>
          <PlayerName {...rival} />
        </a>
      </h1>
      <p class="dim">{tr`Won ${wins}, drawn ${draws}, lost ${losses}`}</p>
      <RuleSwitch address={address} rules={rivalry.rules} ruleSets={RULE_SET_NAMES} />
      <table aria-label={tr`Charts that both have played`}>
        <tbody>
          {charts.map(({ sha256, title, own, rival: other }) => (
            <tr key={sha256}>
              <td>
                <RowLink to={{ score: String(own.number), versus: String(other.number) }}>
                  <Text of={title} />
                </RowLink>
                <small class="keys">
                  {cellOf(own)}
                  {cellOf(other)}
                </small>
              </td>
              <td class={own.exScore < other.exScore ? 'score behind' : 'score'}>
                {signedLabel(own.exScore - other.exScore)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {next && <More to={{ ...address, after: next }}>{tr`More charts`}</More>}
    </main>
  );
}
