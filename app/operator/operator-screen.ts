import type { CabinetState } from '../cabinet/state.ts';
import type { CabinetInput, TurntableInput } from '../devices/input/cabinet-input.ts';
import type { Lamp } from '../devices/lamps/lamps.ts';
import type { Mappings } from '../devices/mapping/mappings.ts';
import type { Lists } from '../model/library/lists.ts';
import type { Settings } from '../model/settings/settings.ts';
import type { InputValue } from '../rules/play/input-log.ts';
import type { Calibration } from './calibration.ts';
import type { Lesson } from './mapping/lesson.ts';
import type { MenuAction } from './menu.ts';
import type { BrowsePurpose } from './pages/browse-page.ts';

export type PageId =
  | 'main'
  | 'game'
  | 'era'
  | 'output-type'
  | 'screen'
  | 'colour-bars'
  | 'grid'
  | 'sound'
  | 'io'
  | 'inputs'
  | 'lamps'
  | 'sliders'
  | 'controllers'
  | 'controller'
  | 'new-controller'
  | 'learn'
  | 'bindings'
  | 'turntables'
  | 'full-turn'
  | 'name-lamps'
  | 'outputs'
  | 'profiles'
  | 'import'
  | 'sync'
  | 'frame-times'
  | 'v-sync'
  | 'response'
  | 'drift-plot'
  | 'calibration'
  | 'system'
  | 'coins'
  | 'books'
  | 'books-by-hour'
  | 'books-by-day'
  | 'books-by-song'
  | 'event'
  | 'ranking'
  | 'library'
  | 'sources'
  | 'failures'
  | 'tables'
  | 'table'
  | 'courses'
  | 'course'
  | 'players'
  | 'player'
  | 'new-card'
  | 'network'
  | 'browse'
  | 'confirm';

interface Place {
  readonly page: PageId;
  readonly cursor: number;
}

export interface OperatorScreen extends Place {
  readonly name: 'operator';
  /** The pages that lead to this one. */
  readonly trail: readonly Place[];
  /** What "undo" goes back to. */
  readonly settingsOnEntry: Settings;
  readonly mappingsOnEntry: Mappings;
  readonly listsOnEntry: Lists;
  /** When the operator last did anything. */
  readonly touchedAtUs: number;
  /** The era whose effects the era page shows, before it is chosen. */
  readonly draftEra: Settings['era'];
  readonly inputs: Readonly<Partial<Record<CabinetInput, InputValue>>>;
  readonly litLamps: readonly Lamp[];
  readonly calibration: Calibration | null;
  /** The table, course or profile whose page is open. */
  readonly subject: number;
  readonly browsing: BrowsePurpose;
  readonly question: {
    readonly title: string;
    readonly warning: string;
    readonly action: MenuAction;
  } | null;

  /** The id of the device that the mapping pages are about. */
  readonly device: string | null;
  /** Its controls that move by themselves; null until it has been watched at rest. */
  readonly noisy: readonly string[] | null;
  readonly lesson: Lesson | null;
  /** Which of its outputs is being named. */
  readonly output: number;
  readonly turn: { readonly part: TurntableInput; readonly counts: number } | null;
}

export function newOperatorScreen(
  { settings, mappings, lists }: CabinetState,
  nowUs: number,
): OperatorScreen {
  return {
    name: 'operator',
    page: 'main',
    cursor: 0,
    trail: [],
    settingsOnEntry: settings,
    mappingsOnEntry: mappings,
    listsOnEntry: lists,
    touchedAtUs: nowUs,
    draftEra: settings.era,
    inputs: {},
    litLamps: [],
    calibration: null,
    subject: 0,
    browsing: 'songs',
    question: null,
    device: null,
    noisy: null,
    lesson: null,
    output: 0,
    turn: null,
  };
}
