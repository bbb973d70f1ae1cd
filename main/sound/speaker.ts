import type { SoundCue } from '../../app/chart/chart.ts';
import type {
  AudioStatus,
  CueName,
  OutputChoice,
  OutputDevice,
  Volumes,
} from '../../app/sound/output.ts';
import { AudioHealth } from '../../native-io/audio/audio-health.ts';
import type {
  AudioCommand,
  AudioReport,
  AudioThreadData,
  SharedSong,
} from '../../native-io/audio/audio-messages.ts';
import { collectGarbage } from '../../native-io/audio/collect-garbage.ts';
import { KeysoundQueue } from '../../native-io/audio/keysound-queue.ts';
import { SongClock } from '../../native-io/audio/song-clock.ts';
import { packBackground } from '../../native-io/audio/song-track.ts';
import type { SoundBank } from '../../native-io/audio/sound-bank.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';
import { log } from '../log.ts';
import { SupervisedThread } from '../supervision/supervised-thread.ts';

export interface SpeakerOptions {
  readonly threadUrl: URL;
  readonly output: OutputChoice;
  readonly volumes: Volumes;
  onStatus(status: AudioStatus): void;
}

export interface Song {
  readonly bank: SoundBank;
  readonly background: readonly SoundCue[];
  /** How long from now until song time 0 is heard. */
  readonly leadInUs: number;
}

/** The main process's end of the audio thread. One that dies or hangs is replaced in mid-song. */
export class Speaker {
  readonly #options: SpeakerOptions;
  readonly #health = new AudioHealth();
  readonly #outputRequests: ((outputs: OutputDevice[]) => void)[] = [];
  readonly #thread: SupervisedThread<AudioCommand | 'close', AudioReport>;

  #output: OutputChoice;
  #volumes: Volumes;
  #song: SharedSong | null = null;
  #lastHeartbeatUs = monotonicClock();
  #isClosed = false;

  constructor(options: SpeakerOptions) {
    this.#options = options;
    this.#output = options.output;
    this.#volumes = options.volumes;
    this.#health.beat(this.#lastHeartbeatUs);
    this.#thread = new SupervisedThread<AudioCommand | 'close', AudioReport>({
      url: options.threadUrl,
      name: 'audio',
      closeCommand: 'close',
      workerData: (): AudioThreadData => ({
        output: this.#output,
        volumes: this.#volumes,
        health: this.#health.buffer,
      }),
      firstCommands: () => (this.#song ? [{ type: 'start-song', song: this.#song }] : []),
      hasBeaten: () => this.#hasBeaten(),
      onReport: (report) => this.#receive(report),
      onStopped: (cause) => this.#onStopped(cause),
    });
  }

  /** Replaces any song that is playing. Gives the memory of its `SongClock` and `KeysoundQueue`. */
  startSong(song: Song): { clock: SharedArrayBuffer; keysounds: SharedArrayBuffer } {
    const background = packBackground(song.background);
    const clock = new SongClock();
    clock.setOriginUs(monotonicClock() + song.leadInUs);
    const shared = { clock: clock.buffer, keysounds: new KeysoundQueue().buffer };

    this.#song = { bank: song.bank, background, ...shared };
    this.#thread.send({ type: 'start-song', song: this.#song });
    return shared;
  }

  /** The bank's memory returns after the fade, provided that the caller has let go of it too. */
  stopSong(fadeMs: number): void {
    this.#song = null;
    this.#thread.send({ type: 'stop-song', fadeMs });
  }

  cue(name: CueName): void {
    this.#thread.send({ type: 'cue', name });
  }

  setOutput(choice: OutputChoice): void {
    this.#output = choice;
    this.#thread.send({ type: 'set-output', choice });
  }

  setVolumes(volumes: Volumes): void {
    this.#volumes = volumes;
    this.#thread.send({ type: 'set-volumes', volumes });
  }

  listOutputs(): Promise<OutputDevice[]> {
    if (!this.#thread.isRunning) return Promise.resolve([]);
    this.#thread.send({ type: 'list-outputs' });
    return new Promise((resolve) => this.#outputRequests.push(resolve));
  }

  /** Underruns are counted from the start; the heartbeat is a monotonic time, renewed at 10 Hz. */
  health(): { underruns: number; heartbeatUs: number } {
    return this.#health.read();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#thread.close();
    this.#dropOutputRequests();
  }

  #hasBeaten(): boolean {
    const beforeUs = this.#lastHeartbeatUs;
    this.#lastHeartbeatUs = this.health().heartbeatUs;
    return this.#lastHeartbeatUs !== beforeUs;
  }

  #onStopped(cause: string): void {
    // The last beat of the old thread must not pass for the first of the new.
    this.#lastHeartbeatUs = this.health().heartbeatUs;
    this.#dropOutputRequests();
    const reason = `The audio thread stopped: ${cause}`;
    log.error(reason);
    this.#options.onStatus({ state: 'silent', reason });
  }

  #dropOutputRequests(): void {
    for (const answer of this.#outputRequests.splice(0)) answer([]);
  }

  #receive(report: AudioReport): void {
    if (this.#isClosed) return;
    switch (report.type) {
      case 'status':
        this.#options.onStatus(report.status);
        break;
      case 'outputs':
        this.#outputRequests.shift()?.(report.outputs);
        break;
      case 'songs-released':
        collectGarbage();
        break;
    }
  }
}
