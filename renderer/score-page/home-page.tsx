import type { JSX } from 'preact';
import type {
  FoundCharts,
  FoundEvents,
  FoundPlayers,
  Overview,
} from '../../app/net/scores/rankings.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import { tr } from '../language/translate.ts';
import { queryOf, type Address } from './address.ts';
import { More, PlayerName, RowLink, rulesLabel, Scores, SearchBox, Text } from './parts.tsx';
import { useLive } from './use-live.ts';

const KINDS = ['players', 'events', 'charts'] as const;
type Kind = (typeof KINDS)[number];
type Found = Partial<FoundCharts & FoundEvents & FoundPlayers>;

const TITLES: Readonly<Record<Kind, UiText>> = {
  players: t`Players`,
  events: t`Events`,
  charts: t`Charts`,
};
const MORE = { players: t`More players`, events: t`More events`, charts: t`More charts` };
const LATEST_EVENTS = 5;

/** With a `kind`, it lists all of that kind. */
export function HomePage(address: Address): JSX.Element {
  const kinds = KINDS.filter((kind) => kind === (address.kind ?? kind));
  const isListing = Boolean(address.search?.trim()) || kinds.length === 1;
  return (
    <main>
      <SearchBox address={address} label={tr`Find a chart, a player or an event`} />
      {isListing ? (
        kinds.map((kind) => <Search key={kind} address={address} kind={kind} />)
      ) : (
        <Latest />
      )}
    </main>
  );
}

function Latest(): JSX.Element | null {
  const overview = useLive<Overview>('overview');
  if (!overview) return null;
  const { events, charts, scores } = overview;
  return (
    <div class="columns">
      <section>
        {events.length > 0 && <List kind="events" events={events.slice(0, LATEST_EVENTS)} />}
        {events.length > LATEST_EVENTS && <More to={{ kind: 'events' }}>{tr`All events`}</More>}
        <List kind="charts" charts={charts} />
        <More to={{ kind: 'charts' }}>{tr`All charts`}</More>
      </section>
      <section>
        <h2>{tr`Latest scores`}</h2>
        <Scores scores={scores} />
      </section>
    </div>
  );
}

function Search({ address, kind }: { address: Address; kind: Kind }): JSX.Element | null {
  const { search, after } = address;
  const found = useLive<Found>(`${kind}?${queryOf({ search, after })}`, { isFinal: true });
  if (!found) return null;
  return (
    <>
      <List kind={kind} {...found} />
      {found.next && <More to={{ kind, search, after: found.next }}>{tr(MORE[kind])}</More>}
    </>
  );
}

function List({
  kind,
  players = [],
  events = [],
  charts = [],
}: Found & { kind: Kind }): JSX.Element {
  const isEmpty = players.length + events.length + charts.length === 0;
  return (
    <>
      <h2>{tr(TITLES[kind])}</h2>
      {isEmpty && <p class="dim">{tr`None.`}</p>}
      <ul aria-label={tr(TITLES[kind])}>
        {players.map((player) => (
          <li key={player.playerId}>
            <RowLink to={{ player: player.playerId }}>
              <PlayerName {...player} />
            </RowLink>
          </li>
        ))}
        {events.map((event) => (
          <li key={event}>
            <RowLink to={{ event }}>
              <Text of={event} />
            </RowLink>
          </li>
        ))}
        {charts.map(({ sha256, title, artist, rules }) => (
          <li key={sha256 + rules}>
            <RowLink to={{ chart: sha256, rules }}>
              <Text of={title} />
            </RowLink>
            <small>
              <Text of={artist} /> · {rulesLabel(rules)}
            </small>
          </li>
        ))}
      </ul>
    </>
  );
}
