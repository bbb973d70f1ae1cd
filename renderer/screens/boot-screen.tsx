import type { JSX } from 'preact';
import { eraLabel } from '../../app/rules/labels/labels.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { engineFacts, hardwareFacts } from '../../app/operator/era-facts.ts';
import type { Fact } from '../../app/operator/menu.ts';
import { Hints, OPERATOR_HINT } from './hints.tsx';
import { Facts, Logo } from './parts.tsx';

export function BootScreen({ state }: { state: CabinetState }): JSX.Element {
  const { settings, wheelPage, singlePlay } = state;
  const songFacts: Fact[] = singlePlay
    ? []
    : [['Songs', wheelPage?.total ? String(wheelPage.total) : 'Reading...']];

  return (
    <section class="stage service boot" aria-label="Boot">
      <h1>
        <Logo /> {eraLabel(settings.era)} timing
      </h1>
      <Facts facts={[...hardwareFacts(settings), ...engineFacts(settings), ...songFacts]} />
      <Hints hints={singlePlay ? [] : [OPERATOR_HINT]} />
    </section>
  );
}
