import type { JSX } from 'preact';
import type { CabinetView } from '../app/cabinet/cabinet-view.ts';
import { tr } from './language/translate.ts';
import { CabinetContext } from './parts/cabinet-context.ts';
import { lookOf, PLAY_SCENE } from './screens/views.ts';

/** Everything that is text rather than WebGL. In play that is nothing, unless there is a warning. */
export function Menus({ view }: { view: CabinetView }): JSX.Element {
  const { screen, warnings } = view;
  const look = lookOf(screen);
  const scene = look.sceneOf?.(screen);
  const page = look.Page && <look.Page {...screen} />;
  return (
    <CabinetContext value={view}>
      {scene === PLAY_SCENE ? (
        page
      ) : (
        <main class={scene && !scene.inset ? 'clear' : look.isService ? '' : 'night'}>{page}</main>
      )}
      {warnings.length > 0 && (
        <aside class={`warnings over-${scene === PLAY_SCENE ? 'play' : screen.name}`}>
          {warnings.map((text) => (
            <p role="alert" key={tr(text)}>
              {tr(text)}
            </p>
          ))}
        </aside>
      )}
    </CabinetContext>
  );
}
