import type { SliderChange } from '../input/cabinet-input.ts';
import type { Gesture } from '../input/gestures.ts';
import type { ControllerStatus } from '../mapping/controller-status.ts';
import type { Layout } from '../mapping/layout.ts';
import type { WatchNews } from '../mapping/learning/movement-watcher.ts';
import type { Profile } from '../mapping/profile.ts';
import type { Click } from '../operator/menu-controls.ts';
import type { CueName } from '../sound/output.ts';
import type { MonitorReading } from '../timing/monitor-check.ts';
import type { Song } from './song.ts';
import type { FinishedPlay, LoadingScreen, Machine, PlayRequest } from './state.ts';

/** All that can happen to the cabinet. */
export type CabinetEvent =
  | { readonly kind: 'tick' }
  | { readonly kind: 'gesture'; readonly gesture: Gesture }
  | { readonly kind: 'click'; readonly click: Click }
  | { readonly kind: 'slider'; readonly change: SliderChange }
  | { readonly kind: 'controllers'; readonly controllers: readonly ControllerStatus[] }
  | { readonly kind: 'watched'; readonly news: WatchNews }
  | {
      readonly kind: 'mapping-read';
      readonly device: string;
      readonly file: string;
      readonly profile: Profile;
    }
  | { readonly kind: 'notice'; readonly text: string }
  | { readonly kind: 'machine'; readonly facts: Partial<Machine> }
  | { readonly kind: 'songs'; readonly songs: readonly Song[] }
  | { readonly kind: 'monitor-checked'; readonly reading: MonitorReading }
  | { readonly kind: 'loading'; readonly news: Partial<Omit<LoadingScreen, 'name'>> }
  | { readonly kind: 'load-failed'; readonly message: string }
  | { readonly kind: 'play-started' }
  | { readonly kind: 'play-ended'; readonly play: FinishedPlay };

/** All that the cabinet can ask for, beyond what follows from its state. */
export type Effect =
  | { readonly kind: 'cue'; readonly cue: CueName }
  | { readonly kind: 'load'; readonly request: PlayRequest }
  | { readonly kind: 'cancel-load' }
  | { readonly kind: 'end-play'; readonly onlyIfDecided: boolean }
  | { readonly kind: 'list-outputs' }
  | { readonly kind: 'open-folder'; readonly folder: 'logs' | 'mappingFiles' }
  | { readonly kind: 'list-mapping-files' }
  | { readonly kind: 'export-mapping'; readonly name: string; readonly layout: Layout }
  | { readonly kind: 'import-mapping'; readonly device: string; readonly file: string }
  | { readonly kind: 'quit'; readonly error?: string };

/** The outside world, as the flow sees it. */
export interface Context {
  readonly nowUs: number;
  /** The monotonic time at which the calibration metronome's first click is heard. */
  readonly metronomeOriginUs: number | null;
  run(effect: Effect): void;
}
