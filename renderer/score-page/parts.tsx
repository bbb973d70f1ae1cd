import type { ComponentChildren, JSX } from 'preact';
import { GUEST_PREFIX } from '../../app/net/scores/api.ts';
import type { Named, PublicScore } from '../../app/net/scores/rankings.ts';
import { LAMP_LABELS } from '../../app/rules/labels/labels.ts';
import type { ClearLamp } from '../../app/rules/play/best.ts';
import { RULE_SET_NAMES, type RuleSetName } from '../../app/rules/rule-sets/play-rules.ts';
import { RULE_SETS } from '../../app/rules/rule-sets/resolve-rules.ts';
import { tr } from '../language/translate.ts';
import { cssColour, LAMP_COLOURS } from '../theme/palette.ts';
import { hrefOf, type Address } from './address.ts';
import { undisguised } from './undisguised.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function rulesLabel(rules: RuleSetName): string {
  return tr`${RULE_SETS[rules].label} rules`;
}

/** For all that a user has written. */
export function Text({ of }: { of: string }): JSX.Element {
  return <bdi>{undisguised(of)}</bdi>;
}

/** Anyone can play as a guest under a profile's name. */
export function PlayerName({ playerId, name }: Named): JSX.Element {
  return (
    <>
      <Text of={name} />
      {playerId.startsWith(GUEST_PREFIX) && <span class="guest"> {tr`guest`}</span>}
    </>
  );
}

/** It covers the whole of its row. */
export function RowLink({
  to,
  children,
}: {
  to: Address;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <a class="row-link" href={hrefOf(to)}>
      {children}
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

/** What is typed goes into the address, where Back finds it again. */
export function SearchBox({ address, label }: { address: Address; label: string }): JSX.Element {
  return (
    <input
      type="search"
      placeholder={label}
      aria-label={label}
      maxLength={100}
      value={address.search ?? ''}
      onInput={({ currentTarget: { value: search } }) =>
        history.replaceState(history.state, '', hrefOf({ ...address, search, after: undefined }))
      }
    />
  );
}

export function RuleSwitch(props: {
  address: Address;
  rules: RuleSetName;
  ruleSets: readonly RuleSetName[];
}): JSX.Element {
  return (
    <nav class="switch" aria-label={tr`Rules`}>
      {RULE_SET_NAMES.map((rules) => (
        <a
          key={rules}
          class={props.ruleSets.includes(rules) ? undefined : 'unused'}
          href={hrefOf({ ...props.address, rules, after: undefined })}
          aria-current={rules === props.rules}
        >
          {RULE_SETS[rules].label}
        </a>
      ))}
    </nav>
  );
}

export function More({ to, children }: { to: Address; children: string }): JSX.Element {
  return (
    <a class="more" href={hrefOf(to)}>
      {children}
    </a>
  );
}

/** When, under which rules and at which event. */
export function Occasion({ playedAtMs, rules, event }: PublicScore): JSX.Element {
  return (
    <>
      {WHEN.format(playedAtMs)} · {rulesLabel(rules)}
      {event !== null && (
        <>
          {' · '}
          <Text of={event} />
        </>
      )}
    </>
  );
}

export function Scores({ scores }: { scores: readonly PublicScore[] }): JSX.Element {
  if (scores.length === 0) return <p class="dim">{tr`No scores yet.`}</p>;
  return (
    <table aria-label={tr`Scores`}>
      <tbody>
        {scores.map((score) => (
          <tr key={score.number}>
            <td>
              <RowLink to={{ score: String(score.number) }}>
                <Text of={score.title} />
              </RowLink>
              <small>
                <PlayerName {...score} /> · <Occasion {...score} />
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
