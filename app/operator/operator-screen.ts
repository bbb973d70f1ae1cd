import type { CabinetInput, InputValue } from '../input/cabinet-input.ts';
import type { Settings } from '../settings/settings.ts';
import type { Calibration } from './calibration.ts';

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
  /** The era whose effects the era page shows, before it is chosen. */
  readonly draftEra: Settings['era'];
  readonly inputs: Readonly<Partial<Record<CabinetInput, InputValue>>>;
  readonly litLamps: readonly CabinetInput[];
  readonly calibration: Calibration | null;
}
