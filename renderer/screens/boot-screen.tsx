import type { JSX } from 'preact';
import type { BootView } from '../../app/screens/boot/boot.ts';
import { tr } from '../language/translate.ts';
import { Hints } from '../parts/hints.tsx';
import { Facts, Logo } from '../parts/parts.tsx';

export function BootScreen({ era, facts }: BootView): JSX.Element {
  return (
    <section class="stage service boot" aria-label={tr`Boot`}>
      <h1>
        <Logo /> {tr`${era} timing`}
      </h1>
      <Facts facts={facts} />
      <Hints />
    </section>
  );
}
