import type { Gesture } from '../input/gestures.ts';
import type { CueName } from '../sound/output.ts';
import type { MonitorReading } from '../timing/monitor-check.ts';
import type { Song } from './song.ts';
import type { FinishedPlay, LoadingScreen, Machine, PlayRequest } from './state.ts';

/** All that can happen to the cabinet. */
export type CabinetEvent =
  | { readonly kind: 'tick' }
  | { readonly kind: 'gesture'; readonly gesture: Gesture }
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
  | { readonly kind: 'open-log-folder' }
  | { readonly kind: 'quit'; readonly error?: string };

/** The outside world, as the flow sees it. */
export interface Context {
  readonly nowUs: number;
  /** The monotonic time at which the calibration metronome's first click is heard. */
  readonly metronomeOriginUs: number | null;
  run(effect: Effect): void;
}
