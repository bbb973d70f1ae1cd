import { render, type JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import './page.css';
import type { PhoneState } from '../../app/cabinet/remote/phone-state.ts';
import { languageAmong } from '../../app/languages.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import { loadLanguage } from '../language/load-language.ts';
import { tr } from '../language/translate.ts';
import { CabinetLink, type LinkStatus } from './cabinet-link.ts';
import { FactList, MenuPage, TextForm } from './menu-page.tsx';
import { Transfers } from './transfers.tsx';

const TROUBLES = {
  connecting: t`Looking for the cabinet. It has to be on, and on the same network.`,
  'not paired': t`This phone is not paired. On the cabinet, open Operator menu > Phones.`,
};

function PhonePage(): JSX.Element {
  const [status, onStatus] = useState<LinkStatus>('connecting');
  const [state, onState] = useState<PhoneState | null>(null);
  const link = useMemo(() => new CabinetLink({ onStatus, onState }), []);

  // The files stay in place while it connects again, with what went wrong and any open picker.
  return (
    <>
      {status === 'open' && state ? (
        <Cabinet state={state} link={link} />
      ) : (
        <p role="alert">{tr(TROUBLES[status === 'open' ? 'connecting' : status])}</p>
      )}
      {status !== 'not paired' && <Transfers link={link} />}
      {state && state.messages.length > 0 && (
        <section aria-label={tr`Latest messages`}>
          <h2>{tr`Latest messages`}</h2>
          {[...state.messages].reverse().map((text) => (
            <p key={tr(text)}>{tr(text)}</p>
          ))}
        </section>
      )}
    </>
  );
}

function Cabinet({ state, link }: { state: PhoneState; link: CabinetLink }): JSX.Element {
  const { page, screen, status, warnings, notices } = state;
  const alertOf = (text: UiText): JSX.Element => (
    <p role="alert" key={tr(text)}>
      {tr(text)}
    </p>
  );
  return (
    <>
      <header>
        <FactList facts={status} label={tr`Status`} />
        {warnings.map(alertOf)}
      </header>
      <main key={tr(screen.title)}>
        {screen.name === 'text' ? (
          <TextForm {...screen} onText={(text) => link.send({ kind: 'text', page, text })} />
        ) : (
          <MenuPage {...screen} onClick={(click) => link.send({ kind: 'click', page, ...click })} />
        )}
      </main>
      <aside>{notices.map(alertOf)}</aside>
    </>
  );
}

void loadLanguage(languageAmong(navigator.languages)).then(() =>
  render(<PhonePage />, document.body),
);
