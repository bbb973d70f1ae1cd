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
  if (status !== 'open' || !state)
    return <p role="alert">{TROUBLES[status === 'open' ? 'connecting' : status]}</p>;

  const { page, screen, warnings, notices, messages } = state;
  return (
    <>
      <header>
        <FactList facts={state.status} label="Status" />
        {warnings.map((text) => (
          <p role="alert" key={text}>
            {text}
          </p>
        ))}
      </header>
      <main key={screen.title}>
        {screen.name === 'text' ? (
          <TextForm {...screen} onText={(text) => link.send({ kind: 'text', page, text })} />
        ) : (
          <MenuPage {...screen} onClick={(click) => link.send({ kind: 'click', page, ...click })} />
        )}
      </main>
      <Transfers link={link} />
      {messages.length > 0 && (
        <section aria-label="Latest messages">
          <h2>Latest messages</h2>
          {[...messages].reverse().map((text) => (
            <p key={text}>{text}</p>
          ))}
        </section>
      )}
      <aside>
        {notices.map((text) => (
          <p role="alert" key={text}>
            {text}
          </p>
        ))}
      </aside>
    </>
  );
}

render(<PhonePage />, document.body);
