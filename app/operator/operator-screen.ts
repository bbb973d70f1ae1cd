import type { CabinetState } from '../cabinet/state.ts';
import type { CabinetInput, InputValue, TurntableInput } from '../input/cabinet-input.ts';
import type { Lamp } from '../lamps/lamps.ts';
import type { Mappings } from '../mapping/mappings.ts';
import type { Settings } from '../settings/settings.ts';
import type { Calibration } from './calibration.ts';
import type { Lesson } from './mapping/lesson.ts';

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
  | 'factory-reset';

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
  /** When the operator last did anything. */
  readonly touchedAtUs: number;
  /** The era whose effects the era page shows, before it is chosen. */
  readonly draftEra: Settings['era'];
  readonly inputs: Readonly<Partial<Record<CabinetInput, InputValue>>>;
  readonly litLamps: readonly Lamp[];
  readonly calibration: Calibration | null;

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
  { settings, mappings }: CabinetState,
  nowUs: number,
): OperatorScreen {
  return {
    name: 'operator',
    page: 'main',
    cursor: 0,
    trail: [],
    settingsOnEntry: settings,
    mappingsOnEntry: mappings,
    touchedAtUs: nowUs,
    draftEra: settings.era,
    inputs: {},
    litLamps: [],
    calibration: null,
    device: null,
    noisy: null,
    lesson: null,
    output: 0,
    turn: null,
  };
}
