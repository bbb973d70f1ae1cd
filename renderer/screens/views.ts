import type { FunctionComponent } from 'preact';
import type { ScreenView } from '../../app/cabinet/screens.ts';
import type { SceneChoice } from '../gpu/scene.ts';
import { AttractScreen } from './attract-screen.tsx';
import { BootScreen } from './boot-screen.tsx';
import { CourseResultScreen } from './course-result-screen.tsx';
import { EntryScreen } from './entry-screen.tsx';
import { GameOverScreen } from './game-over-screen.tsx';
import { LoadingScreen } from './loading-screen.tsx';
import { ModeScreen } from './mode-screen.tsx';
import { monitorCheckSceneOf, MonitorCheckScreen } from './monitor-check-screen.tsx';
import { operatorSceneOf } from './operator/operator-scenes.ts';
import { OperatorScreen } from './operator/operator-screen.tsx';
import { PinScreen } from './pin-screen.tsx';
import { ProgressScreen } from './progress-screen.tsx';
import { ResultScreen } from './result/result-screen.tsx';
import { SelectScreen } from './select/select-screen.tsx';
import { WHEEL_SCENE } from './select/wheel-scene.ts';
import { SkinsScreen } from './skins-screen.tsx';
import { TextScreen } from './text-screen.tsx';

export interface ScreenLook<View> {
  /** Its text, if it has any. */
  readonly Page: FunctionComponent<View> | null;
  /** Plain light on black, as a real cabinet's service screens are. */
  readonly isService?: boolean;
  /** What WebGL draws: whatever moves, or has to be exact to the frame or pixel. */
  sceneOf?(view: View): SceneChoice | null;
}

export const PLAY_SCENE: SceneChoice = { key: 'play' };
export const SAMPLE_SCENE: SceneChoice = { key: 'sample' };

const VIEWS: { readonly [View in ScreenView as View['name']]: ScreenLook<View> } = {
  boot: { Page: BootScreen, isService: true },
  'monitor-check': { Page: MonitorCheckScreen, isService: true, sceneOf: monitorCheckSceneOf },
  attract: { Page: AttractScreen, sceneOf: ({ page }) => (page === 'demo' ? PLAY_SCENE : null) },
  entry: { Page: EntryScreen },
  mode: { Page: ModeScreen },
  select: { Page: SelectScreen, sceneOf: () => WHEEL_SCENE },
  loading: { Page: LoadingScreen },
  play: { Page: null, sceneOf: () => PLAY_SCENE },
  result: { Page: ResultScreen },
  'course-result': { Page: CourseResultScreen },
  progress: { Page: ProgressScreen },
  skins: { Page: SkinsScreen, sceneOf: () => SAMPLE_SCENE },
  'game-over': { Page: GameOverScreen },
  text: { Page: TextScreen },
  pin: { Page: PinScreen },
  operator: { Page: OperatorScreen, isService: true, sceneOf: operatorSceneOf },
};

export function lookOf({ name }: ScreenView): ScreenLook<ScreenView> {
  return VIEWS[name] as ScreenLook<ScreenView>;
}
