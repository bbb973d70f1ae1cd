import { render, type JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import './page.css';
import type { PhoneState } from '../../app/cabinet/remote/phone-state.ts';
import { CabinetLink, type LinkStatus } from './cabinet-link.ts';
import { FactList, MenuPage, TextForm } from './menu-page.tsx';
import { Transfers } from './transfers.tsx';

const TROUBLES = {
  connecting: 'Looking for the cabinet. It has to be on, and on the same network.',
  'not paired': 'This phone is not paired. On the cabinet, open Operator menu > Phones.',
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
        <p role="alert">{TROUBLES[status === 'open' ? 'connecting' : status]}</p>
      )}
      {status !== 'not paired' && <Transfers link={link} />}
      {state && state.messages.length > 0 && (
        <section aria-label="Latest messages">
          <h2>Latest messages</h2>
          {[...state.messages].reverse().map((text) => (
            <p key={text}>{text}</p>
          ))}
        </section>
      )}
    </>
  );
}

function Cabinet({ state, link }: { state: PhoneState; link: CabinetLink }): JSX.Element {
  const { page, screen, status, warnings, notices } = state;
  const alertOf = (text: string): JSX.Element => (
    <p role="alert" key={text}>
      {text}
    </p>
  );
  return (
    <>
      <header>
        <FactList facts={status} label="Status" />
        {warnings.map(alertOf)}
      </header>
      <main key={screen.title}>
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

render(<PhonePage />, document.body);
