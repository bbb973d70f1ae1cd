import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { PhoneCommand } from '../../app/net/phone/phone-messages.ts';
import type { Fact } from '../../app/rules/labels/labels.ts';
import type { OperatorView, PagePicture } from '../../app/screens/operator/page/operator-view.ts';
import type { TextView } from '../../app/shell/text-entry.ts';
import { isSameText, t } from '../../app/ui-text.ts';
import { tr } from '../language/translate.ts';
import { isStrayClick } from '../parts/stray-click.ts';

type PhoneClick = Omit<Extract<PhoneCommand, { kind: 'click' }>, 'kind' | 'page'>;

export function FactList({ facts, label }: { facts: readonly Fact[]; label: string }): JSX.Element {
  return (
    <dl aria-label={label}>
      {facts.map(([name, value], at) => (
        <div key={at} role="group" aria-label={tr(name)}>
          <dt>{tr(name)}</dt>
          <dd>{tr(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

function factsOfPicture(picture: PagePicture | null): Fact[] {
  if (picture?.kind === 'songs')
    return picture.songs.map(({ title, plays }) => [title, String(plays)]);
  if (picture?.kind !== 'tallies') return [];
  return picture.tallies.map(({ coins, plays }, at) => [
    picture.labels[at] ?? '',
    tr`${coins} coins, ${plays} songs`,
  ]);
}

export function MenuPage({
  title,
  menu,
  facts,
  warning,
  picture,
  onClick,
}: OperatorView & { onClick: (click: PhoneClick) => void }): JSX.Element {
  const isFirst = isSameText(title, t`Operator menu`);
  useEffect(() => scrollTo(0, 0), []);

  return (
    <section aria-label={tr(title)}>
      <h1>
        {!isFirst && (
          <button aria-label={tr`Back`} onClick={() => onClick({ command: 'back' })}>
            ‹
          </button>
        )}
        {tr(title)}
      </h1>
      {warning && <p class="warning">{tr(warning)}</p>}
      <FactList facts={[...facts, ...factsOfPicture(picture)]} label={tr`Facts`} />
      <ul>
        {menu.rows.map(({ label, value, help, isEnabled, isAdjustable, isSelectable }, index) => {
          const item = menu.first + index;
          return (
            !isSameText(label, t`Back`) && (
              <li key={item} aria-label={tr(label)} class={isEnabled ? '' : 'dimmed'}>
                <button
                  class="item"
                  disabled={!isSelectable}
                  onClick={(event) =>
                    !isStrayClick(event, tr(label)) && onClick({ command: 'select', item })
                  }
                >
                  <b>{tr(label)}</b>
                  <small>{tr(help)}</small>
                </button>
                {isAdjustable && (
                  <button aria-label={tr`Less`} onClick={() => onClick({ command: 'less', item })}>
                    −
                  </button>
                )}
                {value && <output>{tr(value)}</output>}
                {isAdjustable && (
                  <button aria-label={tr`More`} onClick={() => onClick({ command: 'more', item })}>
                    +
                  </button>
                )}
              </li>
            )
          );
        })}
      </ul>
    </section>
  );
}

export function TextForm({
  title,
  longest,
  onText,
}: TextView & { onText: (text: string) => void }): JSX.Element {
  function onSubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    onText(event.currentTarget.querySelector('input')?.value ?? '');
  }
  return (
    <form aria-label={tr(title)} onSubmit={onSubmit}>
      <h1>
        <button type="button" aria-label={tr`Back`} onClick={() => onText('')}>
          ‹
        </button>
        {tr(title)}
      </h1>
      <input
        aria-label={tr(title)}
        maxLength={longest}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        ref={(input) => input?.focus()}
      />
      <button>{tr`Done`}</button>
    </form>
  );
}
