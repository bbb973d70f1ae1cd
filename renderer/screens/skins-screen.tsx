import type { JSX } from 'preact';
import type { SkinsView } from '../../app/screens/skins/skins.ts';
import { tr } from '../language/translate.ts';
import { Header } from '../parts/header.tsx';
import { Hints } from '../parts/hints.tsx';
import { MenuPanel } from '../parts/menu-panel.tsx';

/** The preview is drawn behind it. */
export function SkinsScreen({ menu, title, caption }: SkinsView): JSX.Element | null {
  if (!menu) return null;
  return (
    <section class="stage skins" aria-label={tr`Skins`}>
      <Header>
        <h1>{tr`Skins`}</h1>
      </Header>
      <MenuPanel {...menu} title={title} place="beside-preview" />
      <p class="caption" role="status" aria-label={tr`Skin`}>
        {tr(caption)}
      </p>
      <Hints />
    </section>
  );
}
