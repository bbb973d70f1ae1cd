import {
  standInFor,
  type AudioStatus,
  type CueName,
  type OutputChoice,
  type OutputDevice,
  type Volumes,
} from '../../app/devices/sound/output.ts';
import type { BufferUse, Tunings } from '../../app/devices/sound/tuning.ts';
import type { SoundCue } from '../../app/rules/chart/chart.ts';
import { english, t, type UiText } from '../../app/ui-text.ts';
import { AudioHealth, type VitalSigns } from '../../native-io/audio/audio-health.ts';
import type {
  AudioCalls,
  AudioCommand,
  AudioReport,
  AudioThreadData,
  SharedSong,
} from '../../native-io/audio/audio-messages.ts';
import { collectGarbage } from '../../native-io/audio/collect-garbage.ts';
import { KeysoundQueue } from '../../native-io/audio/keysound-queue.ts';
import { HeldConnection } from '../../native-io/audio/pulse/held-connection.ts';
import { SongClock } from '../../native-io/audio/song-clock.ts';
import { packBackground } from '../../native-io/audio/song-track.ts';
import type { SoundBank } from '../../native-io/audio/sound-bank.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';
import { log } from '../log.ts';
import { HANG, SupervisedThread } from '../threads/supervised-thread.ts';

export interface SpeakerOptions {
  readonly threadUrl: URL;
  readonly output: OutputChoice;
  readonly tunings: Tunings;
  readonly volumes: Volumes;
  onStatus(status: AudioStatus): void;
}

export interface Song {
  readonly bank: SoundBank;
  readonly background: readonly SoundCue[];
  /** How long from now until song time 0 is heard. */
  readonly leadInUs: number;
  readonly gain?: number;
  readonly isPreview?: boolean;
}

/** Gives the memory in which a thread notes its connection to the sound server. */
function connectionClosedAfter(exited: Promise<unknown>): SharedArrayBuffer {
  const held = new HeldConnection();
  exited
    .then(async () => {
      const left = held.read();
      // Importing it at the start would slow every launch.
      if (left) (await import('../../native-io/audio/pulse/sound-server.ts')).closeConnection(left);
    })
    .catch((error: unknown) => log.warn(error));
  return held.buffer;
}

/** The main process's end of the audio thread. One that dies or hangs is replaced in mid-song. */
export class Speaker {
  readonly #options: SpeakerOptions;
  readonly #health = new AudioHealth();
  readonly #thread: SupervisedThread<AudioCalls, AudioCommand, AudioReport>;

  #output: OutputChoice;
  #tunings: Tunings;
  #volumes: Volumes;
  #statusCount = 0;
  #song: SharedSong | null = null;
  #lastHeartbeatUs = monotonicClock();
  /** A driver that hangs holds its thread for good, and would hold each successor too. */
  #hasDirectHung = false;
  #isClosed = false;

  constructor(options: SpeakerOptions) {
    this.#options = options;
    this.#output = options.output;
    this.#tunings = options.tunings;
    this.#volumes = options.volumes;
    this.#health.beat(this.#lastHeartbeatUs);
    this.#thread = new SupervisedThread({
      url: options.threadUrl,
      name: 'audio',
      workerData: (exited): AudioThreadData => ({
        output: this.#hasDirectHung ? standInFor(this.#output) : this.#output,
        tunings: this.#tunings,
        volumes: this.#volumes,
        health: this.#health.buffer,
        connection: connectionClosedAfter(exited),
      }),
      firstCommands: () => (this.#song ? [{ type: 'start-song', song: this.#song }] : []),
      heartbeat: () => this.#hasBeaten(),
      onReport: (report) => this.#receive(report),
      onStopped: (cause) => this.#onStopped(cause),
    });
  }

  /** Replaces any song that is playing. Gives the memory of its `SongClock` and `KeysoundQueue`. */
  startSong(song: Song): { clock: SharedArrayBuffer; keysounds: SharedArrayBuffer } {
    const { bank, gain = 1, isPreview = false } = song;
    const background = packBackground(song.background);
    const clock = new SongClock();
    clock.setOriginUs(monotonicClock() + song.leadInUs);
    const shared = { clock: clock.buffer, keysounds: new KeysoundQueue().buffer };

    this.#song = { bank, background, gain, isPreview, ...shared };
    this.#thread.send({ type: 'start-song', song: this.#song });
    return shared;
  }

  /** The bank's memory returns after the fade, provided that the caller has let go of it too. */
  stopSong(fadeMs: number): void {
    this.#song = null;
    this.#thread.send({ type: 'stop-song', fadeMs });
  }

  setSongGain(gain: number): void {
    this.#song &&= { ...this.#song, gain };
    this.#thread.send({ type: 'set-song-gain', gain });
  }

  cue(name: CueName): void {
    this.#thread.send({ type: 'cue', name });
  }

  setOutput(choice: OutputChoice): void {
    this.#output = choice;
    this.#hasDirectHung = false;
    this.#thread.send({ type: 'set-output', choice });
  }

  setTunings(tunings: Tunings): void {
    if (tunings === this.#tunings) return;
    this.#tunings = tunings;
    this.#thread.send({ type: 'set-tunings', tunings });
  }

  setVolumes(volumes: Volumes): void {
    this.#volumes = volumes;
    this.#thread.send({ type: 'set-volumes', volumes });
  }

  /** What the driver and library of that choice can reach. */
  listOutputs(choice = this.#output): Promise<OutputDevice[]> {
    return this.#thread.call('listOutputs', choice).catch(() => []);
  }

  health(): VitalSigns {
    return this.#health.read();
  }

  /** For a song that is starting. Gives what tells its use of the buffer so far. */
  measureBufferUse(): () => BufferUse & { readonly isOfOneStream: boolean } {
    const [before, startUs, statusCount] = [this.health(), monotonicClock(), this.#statusCount];
    return () => {
      const { underruns, freezes, peakShare } = this.health();
      return {
        seconds: (monotonicClock() - startUs) / 1e6,
        underruns: underruns - before.underruns,
        freezes: freezes - before.freezes,
        peakShare,
        isOfOneStream: this.#statusCount === statusCount,
      };
    };
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#thread.close();
  }

  #hasBeaten(): boolean {
    const beforeUs = this.#lastHeartbeatUs;
    this.#lastHeartbeatUs = this.health().heartbeatUs;
    return this.#lastHeartbeatUs !== beforeUs;
  }

  #onStopped(cause: UiText): void {
    // The last beat of the old thread must not pass for the first of the new.
    this.#lastHeartbeatUs = this.health().heartbeatUs;
    this.#hasDirectHung ||= cause === HANG && this.#output.driver !== 'naudiodon';
    this.#tell({ state: 'silent', reason: t`The audio thread stopped: ${cause}` });
  }

  #tell(status: AudioStatus): void {
    this.#statusCount++;
    if (status.state === 'silent') log.warn('No sound:', status.reason);
    else
      log.info(
        'Sound',
        JSON.stringify({ ...status, fallback: status.fallback && english(status.fallback) }),
      );
    this.#options.onStatus(status);
  }

  #explained(status: AudioStatus): AudioStatus {
    if (status.state === 'silent' || !this.#hasDirectHung) return status;
    return { ...status, fallback: t`The chosen output stopped answering` };
  }

  #receive(report: AudioReport): void {
    if (this.#isClosed) return;
    switch (report.type) {
      case 'status':
        this.#tell(this.#explained(report.status));
        break;
      case 'songs-released':
        collectGarbage();
        break;
    }
  }
}
