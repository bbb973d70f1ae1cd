import type { AttractView } from '../screens/attract/attract.ts';
import type { BootView } from '../screens/boot/boot.ts';
import type { CourseResultView } from '../screens/course-result/course-result.ts';
import type { EntryView } from '../screens/entry/entry.ts';
import type { GameOverView } from '../screens/game-over/game-over.ts';
import type { LoadingView } from '../screens/loading/loading.ts';
import type { ModeView } from '../screens/mode/mode.ts';
import type { MonitorCheckView } from '../screens/monitor-check/monitor-check.ts';
import type { OperatorView } from '../screens/operator/page/operator-view.ts';
import type { PlayView } from '../screens/play/play.ts';
import type { ProgressView } from '../screens/progress/progress.ts';
import type { ResultView } from '../screens/result/result.ts';
import type { SelectView } from '../screens/select/select-view.ts';
import type { SkinsView } from '../screens/skins/skins.ts';
import type { PinView } from '../shell/pin-entry.ts';
import type { TextView } from '../shell/text-entry.ts';

/** The list of screens. The renderer has to have a view for each. */
export type ScreenView =
  | BootView
  | MonitorCheckView
  | AttractView
  | EntryView
  | ModeView
  | SelectView
  | LoadingView
  | PlayView
  | ResultView
  | CourseResultView
  | ProgressView
  | SkinsView
  | GameOverView
  | TextView
  | PinView
  | OperatorView;
