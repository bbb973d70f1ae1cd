// A ranking that fills a screen which nobody touches.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { tr } from '../language/translate.ts';
import { QrCode } from '../parts/qr-code.tsx';
import { hrefOf, type Address } from './address.ts';
import { PlayerName, rulesLabel, Text } from './parts.tsx';
import { playersLabel, titleOf, useRanking } from './use-ranking.ts';

const TURN_MS = 10_000;
const COLUMN_ROWS = { fewest: 8, most: 15 };
/** A column's width, over the screen's height. */
const COLUMN_WIDTH = 0.55;
const LOOPBACK = /^(localhost|127\.|\[::1\])/;

/** One of the server's pages takes up to several turns of the screen. */
interface Turn {
  readonly after?: string;
  readonly index: number;
}

export function VenueScreen({ chart, event, rules }: Address): JSX.Element | null {
  const [turn, setTurn] = useState<Turn>({ index: 0 });
  const ranking = useRanking({ chart, event, rules, after: turn.after });
  const all = ranking?.rows ?? [];

  const mostColumns = Math.max(1, Math.floor(innerWidth / innerHeight / COLUMN_WIDTH));
  const turnCount = Math.ceil(all.length / (mostColumns * COLUMN_ROWS.most)) || 1;
  const turnRows = Math.ceil(all.length / turnCount);
  const columns = Math.ceil(turnRows / COLUMN_ROWS.most) || 1;
  const columnRows = Math.max(COLUMN_ROWS.fewest, Math.ceil(turnRows / columns));

  // Each poll may change what follows, which must not put the turn off.
  const following = useRef(turn);
  following.current =
    turn.index + 1 < turnCount
      ? { ...turn, index: turn.index + 1 }
      : { after: ranking?.next ?? undefined, index: 0 };
  useEffect(() => {
    const timer = setInterval(() => setTurn(following.current), TURN_MS);
    return () => clearInterval(timer);
  }, []);

  if (!ranking) return null;
  const first = Math.min(turn.index, turnCount - 1) * turnRows;
  const subject = { chart, event, rules };
  return (
    <main class="venue" style={{ '--columns': columns, '--rows': columnRows }}>
      <hgroup>
        <h1>
          <Text of={titleOf(ranking)} />
        </h1>
        <p class="dim">
          {rulesLabel(ranking.rules)} · {playersLabel(ranking)} ·{' '}
          <a class="aside" href={hrefOf({ ...subject, view: 'list' })}>{tr`Browse`}</a>
        </p>
      </hgroup>
      <figure>
        <figcaption class="dim">
          {LOOPBACK.test(location.hostname)
            ? tr`For phones, open this page by the machine's network address`
            : tr`Find your place`}
        </figcaption>
        <QrCode text={new URL(hrefOf(subject), location.href).href} />
      </figure>
      <ol aria-label={tr`Ranking`}>
        {all.slice(first, first + turnRows).map((row) => (
          <li key={row.number} data-place={row.place}>
            <b>{row.place}</b>
            <span>{chart ? <PlayerName {...row} /> : <Text of={row.name} />}</span>
            <b>{row.exScore}</b>
          </li>
        ))}
      </ol>
    </main>
  );
}
