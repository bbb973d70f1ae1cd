import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { PhoneCommand } from '../../app/net/phone/phone-messages.ts';
import type { Fact } from '../../app/rules/labels/labels.ts';
import type { OperatorView, PagePicture } from '../../app/screens/operator/page/operator-view.ts';
import type { TextView } from '../../app/shell/text-entry.ts';

type PhoneClick = Omit<Extract<PhoneCommand, { kind: 'click' }>, 'kind' | 'page'>;

export function FactList({ facts, label }: { facts: readonly Fact[]; label: string }): JSX.Element {
  return (
    <dl aria-label={label}>
      {facts.map(([name, value], at) => (
        <div key={at} role="group" aria-label={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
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
    `${coins} coins, ${plays} songs`,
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
  const isFirst = title === 'Operator menu';
  useEffect(() => scrollTo(0, 0), []);

  return (
    <section aria-label={title}>
      <h1>
        {!isFirst && (
          <button aria-label="Back" onClick={() => onClick({ command: 'back' })}>
            ‹
          </button>
        )}
        {title}
      </h1>
      {warning && <p class="warning">{warning}</p>}
      <FactList facts={[...facts, ...factsOfPicture(picture)]} label="Facts" />
      <ul>
        {menu.rows.map(({ label, value, help, isEnabled, isAdjustable, isSelectable }, index) => {
          const item = menu.first + index;
          return (
            label !== 'Back' && (
              <li key={item} aria-label={label} class={isEnabled ? '' : 'dimmed'}>
                <button
                  class="item"
                  disabled={!isSelectable}
                  onClick={() => onClick({ command: 'select', item })}
                >
                  <b>{label}</b>
                  <small>{help}</small>
                </button>
                {isAdjustable && (
                  <button aria-label="Less" onClick={() => onClick({ command: 'less', item })}>
                    −
                  </button>
                )}
                {value && <output>{value}</output>}
                {isAdjustable && (
                  <button aria-label="More" onClick={() => onClick({ command: 'more', item })}>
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
    <form aria-label={title} onSubmit={onSubmit}>
      <h1>
        <button type="button" aria-label="Back" onClick={() => onText('')}>
          ‹
        </button>
        {title}
      </h1>
      <input
        aria-label={title}
        maxLength={longest}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        ref={(input) => input?.focus()}
      />
      <button>Done</button>
    </form>
  );
}
