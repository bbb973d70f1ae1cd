import type { JSX } from 'preact';
import type { CabinetState } from '../../app/cabinet/state.ts';
import type { Click } from '../../app/operator/menu-controls.ts';
import { menuSceneOf } from '../menu-scenes.ts';
import { OperatorMenu } from '../operator/operator-menu.tsx';
import { BootScreen } from './boot-screen.tsx';
import { LoadingScreen } from './loading-screen.tsx';
import { MonitorCheckScreen } from './monitor-check-screen.tsx';
import { ResultScreen } from './result-screen.tsx';
import { SelectScreen } from './select-screen.tsx';

interface Props {
  readonly state: CabinetState;
  readonly onClick: (click: Click) => void;
}

/** Everything that is text rather than WebGL. In play that is nothing, unless there is a warning. */
export function Menus({ state, onClick }: Props): JSX.Element {
  const { name } = state.screen;
  const backdrop = menuSceneOf(state) ? 'clear' : `behind-${name}`;
  return (
    <>
      {name !== 'play' && (
        <main class={backdrop}>
          <Screen state={state} onClick={onClick} />
        </main>
      )}
      <Warnings state={state} />
    </>
  );
}

function Screen({ state, onClick }: Props): JSX.Element | null {
  const { screen } = state;
  switch (screen.name) {
    case 'boot':
      return <BootScreen state={state} />;
    case 'monitor-check':
      return <MonitorCheckScreen state={state} screen={screen} />;
    case 'select':
      return <SelectScreen state={state} showsOptions={screen.showsOptions} />;
    case 'loading':
      return <LoadingScreen screen={screen} />;
    case 'play':
      return null;
    case 'result':
      return <ResultScreen play={screen} />;
    case 'operator':
      return <OperatorMenu state={state} screen={screen} onClick={onClick} />;
  }
}

function Warnings({
  state: { machine, notices, screen },
}: {
  state: CabinetState;
}): JSX.Element | null {
  const { audio, controllers } = machine;
  const texts = [
    ...(audio?.state === 'silent' ? [`No sound: ${audio.reason}`] : []),
    ...(screen.name === 'play'
      ? []
      : controllers.flatMap(({ name, problem }) => (problem ? `${name}: ${problem}` : []))),
    ...notices.map(({ text }) => text),
  ];
  if (texts.length === 0) return null;

  return (
    <aside class={`warnings over-${screen.name}`}>
      {texts.map((text) => (
        <p role="alert" key={text}>
          {text}
        </p>
      ))}
    </aside>
  );
}
