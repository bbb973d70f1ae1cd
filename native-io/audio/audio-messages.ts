import type {
  AudioStatus,
  CueName,
  OutputChoice,
  OutputDevice,
  Volumes,
} from '../../app/sound/output.ts';
import type { Background } from './song-track.ts';
import type { SoundBank } from './sound-bank.ts';

export interface AudioThreadData {
  readonly output: OutputChoice;
  readonly volumes: Volumes;
  readonly health: SharedArrayBuffer;
}

export interface SharedSong {
  readonly bank: SoundBank;
  readonly background: Background;
  readonly clock: SharedArrayBuffer;
  readonly keysounds: SharedArrayBuffer;
}

export type AudioCommand =
  | { readonly type: 'start-song'; readonly song: SharedSong }
  | { readonly type: 'stop-song'; readonly fadeMs: number }
  | { readonly type: 'cue'; readonly name: CueName }
  | { readonly type: 'set-output'; readonly choice: OutputChoice }
  | { readonly type: 'set-volumes'; readonly volumes: Volumes }
  | { readonly type: 'list-outputs'; readonly id: number; readonly choice: OutputChoice };

export type AudioReport =
  | { readonly type: 'status'; readonly status: AudioStatus }
  | { readonly type: 'outputs'; readonly id: number; readonly outputs: OutputDevice[] }
  /** All is quiet, and the thread has let go of every song. */
  | { readonly type: 'songs-released' };
