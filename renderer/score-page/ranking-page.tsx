import type { JSX } from 'preact';
import { tr } from '../language/translate.ts';
import { hrefOf, type Address } from './address.ts';
import { Lamp, More, PlayerName, RowLink, RuleSwitch, SearchBox, Text } from './parts.tsx';
import { playersLabel, titleOf, useRanking, type AnyRanking } from './use-ranking.ts';

type Row = AnyRanking['rows'][number];

export function RankingPage(address: Address): JSX.Element | null {
  const ranking = useRanking(address);
  if (!ranking) return null;

  const { chart, event } = address;
  const { rules, next } = ranking;
  const linkOf = (row: Row): Address =>
    chart ? { score: String(row.number) } : { player: row.playerId, rules };
  return (
    <main>
      <h1>
        <Text of={titleOf(ranking)} />
      </h1>
      <p class="dim">
        {'artist' in ranking ? (
          <Text of={ranking.artist} />
        ) : (
          tr`Each name's best on each chart, added up`
        )}{' '}
        · {playersLabel(ranking)}
      </p>
      <RuleSwitch address={address} {...ranking} />
      <SearchBox address={address} label={tr`Find a player`} />
      <RankingTable ranking={ranking} linkOf={linkOf} />
      {next && <More to={{ ...address, rules, after: next }}>{tr`Next places`}</More>}
      <a
        class="aside"
        href={hrefOf({ chart, event, rules: address.rules, view: 'screen' })}
      >{tr`Show on a venue's screen`}</a>
    </main>
  );
}

export function RankingTable({
  ranking,
  linkOf,
}: {
  ranking: AnyRanking;
  linkOf: (row: Row) => Address;
}): JSX.Element {
  if (ranking.rows.length === 0) {
    return (
      <p class="dim">{ranking.playerCount === 0 ? tr`No scores yet.` : tr`Nobody is found.`}</p>
    );
  }
  return (
    <table class="ranking" aria-label={tr`Ranking`}>
      <thead>
        <tr>
          <th class="place">{tr`Place`}</th>
          <th>{tr`Player`}</th>
          <th>{'event' in ranking ? tr`Charts` : tr`Lamp`}</th>
          <th class="score">{tr`EX score`}</th>
        </tr>
      </thead>
      <tbody>
        {ranking.rows.map((row) => (
          <tr key={row.number} data-place={row.place}>
            <td class="place">{row.place}</td>
            <td>
              <RowLink to={linkOf(row)}>
                {'lamp' in row ? <PlayerName {...row} /> : <Text of={row.name} />}
              </RowLink>
            </td>
            <td>{'lamp' in row ? <Lamp lamp={row.lamp} /> : row.chartCount}</td>
            <td class="score">{row.exScore}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
