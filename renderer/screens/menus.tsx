import type { JSX } from 'preact';
import { isDemo } from '../../app/arcade/attract-flow.ts';
import { isGuestPlaying } from '../../app/cabinet/notices.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import type { Click } from '../../app/cabinet/menu-controls.ts';
import { menuSceneOf } from '../menu-scenes.ts';
import { OperatorMenu } from '../operator/operator-menu.tsx';
import { DemoBanner, GameOverScreen, RankingScreen, TitleScreen } from './attract-screens.tsx';
import { BootScreen } from './boot-screen.tsx';
import { CourseResultScreen } from '../result/course-result-screen.tsx';
import { CardScreen } from './card-screen.tsx';
import { EntryScreen, ModeScreen } from './entry-screens.tsx';
import { MappingsContext } from './hints.tsx';
import { LoadingScreen } from './loading-screen.tsx';
import { MonitorCheckScreen } from './monitor-check-screen.tsx';
import { ResultScreen } from '../result/result-screen.tsx';
import { SelectScreen } from '../select/select-screen.tsx';
import { PinScreen, TextScreen } from './text-screens.tsx';

const SERVICE_SCREENS = ['boot', 'monitor-check', 'operator', 'pin'];

interface Props {
  readonly state: CabinetState;
  readonly onClick: (click: Click) => void;
  readonly onTyped: (text: string) => void;
}

/** Everything that is text rather than WebGL. In play that is nothing, unless there is a warning. */
export function Menus(props: Props): JSX.Element {
  const { state } = props;
  const { name } = state.screen;
  const backdrop = menuSceneOf(state) ? 'clear' : SERVICE_SCREENS.includes(name) ? '' : 'night';
  return (
    <MappingsContext value={state.mappings}>
      {name !== 'play' && (
        <main class={backdrop}>
          <Screen {...props} />
        </main>
      )}
      {name === 'play' && isDemo(state) && <DemoBanner state={state} />}
      <Warnings state={state} />
    </MappingsContext>
  );
}

function Screen({ state, onClick, onTyped }: Props): JSX.Element | null {
  const { screen } = state;
  switch (screen.name) {
    case 'boot':
      return <BootScreen state={state} />;
    case 'monitor-check':
      return <MonitorCheckScreen state={state} screen={screen} />;
    case 'attract':
      return screen.page === 'title' ? (
        <TitleScreen state={state} />
      ) : (
        <RankingScreen state={state} />
      );
    case 'entry':
      return <EntryScreen state={state} screen={screen} />;
    case 'card':
      return <CardScreen state={state} screen={screen} />;
    case 'mode':
      return <ModeScreen state={state} screen={screen} />;
    case 'select':
      return <SelectScreen state={state} screen={screen} />;
    case 'loading':
      if (isDemo(state)) return <TitleScreen state={state} />;
      return <LoadingScreen state={state} screen={screen} />;
    case 'play':
      return null;
    case 'result':
      return <ResultScreen state={state} screen={screen} />;
    case 'course-result':
      return <CourseResultScreen state={state} run={screen.run} />;
    case 'game-over':
      return <GameOverScreen state={state} />;
    case 'text':
      return <TextScreen state={state} screen={screen} onTyped={onTyped} />;
    case 'pin':
      return <PinScreen screen={screen} />;
    case 'operator':
      return <OperatorMenu state={state} screen={screen} onClick={onClick} />;
  }
}

function Warnings({ state }: { state: CabinetState }): JSX.Element | null {
  const { machine, cards, notices, screen } = state;
  const { audio, controllers, storageProblem } = machine;
  const devices = screen.name === 'play' ? [] : [...controllers, ...cards.readers];
  const forOperator = [
    ...(storageProblem === null ? [] : [storageProblem]),
    ...devices.flatMap(({ name, problem }) => (problem ? `${name}: ${problem}` : [])),
  ];
  const texts = [
    ...(audio?.state === 'silent' ? [`No sound: ${audio.reason}`] : []),
    ...(isGuestPlaying(state) ? [] : forOperator),
    ...notices.flatMap(({ text, untilUs }) => (untilUs === null ? [] : text)),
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
