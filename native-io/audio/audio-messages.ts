import type {
  AudioStatus,
  CueName,
  OutputChoice,
  OutputDevice,
  Volumes,
} from '../../app/devices/sound/output.ts';
import type { Tunings } from '../../app/devices/sound/tuning.ts';
import type { Background } from './song-track.ts';
import type { SoundBank } from './sound-bank.ts';

export interface AudioThreadData {
  readonly output: OutputChoice;
  readonly tunings: Tunings;
  readonly volumes: Volumes;
  readonly health: SharedArrayBuffer;
  readonly connection: SharedArrayBuffer;
}

export interface SharedSong {
  readonly bank: SoundBank;
  readonly background: Background;
  readonly clock: SharedArrayBuffer;
  readonly keysounds: SharedArrayBuffer;
  readonly gain: number;
  /** Unlike a play, it may be interrupted to follow the system's default device. */
  readonly isPreview: boolean;
}

export type AudioCommand =
  | { readonly type: 'start-song'; readonly song: SharedSong }
  | { readonly type: 'stop-song'; readonly fadeMs: number }
  | { readonly type: 'set-song-gain'; readonly gain: number }
  | { readonly type: 'cue'; readonly name: CueName }
  | { readonly type: 'set-output'; readonly choice: OutputChoice }
  /** They take effect in the next silence. */
  | { readonly type: 'set-tunings'; readonly tunings: Tunings }
  | { readonly type: 'set-volumes'; readonly volumes: Volumes };

export interface AudioCalls {
  listOutputs(choice: OutputChoice): Promise<OutputDevice[]>;
}

export type AudioReport =
  | { readonly type: 'status'; readonly status: AudioStatus }
  /** All is quiet, and the thread has let go of every song. */
  | { readonly type: 'songs-released' };
