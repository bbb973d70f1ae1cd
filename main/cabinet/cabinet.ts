import { isDeepStrictEqual } from 'node:util';
import { isDemo, isInSong } from '../../app/arcade/attract-flow.ts';
import type { CabinetEvent, Effect } from '../../app/cabinet/events.ts';
import { isLocked } from '../../app/cabinet/lock.ts';
import type { CabinetMessage, ViewMessage } from '../../app/cabinet/messages.ts';
import { lightPlanOf } from '../../app/cabinet/panel.ts';
import { holdsSong } from '../../app/cabinet/screens.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { withoutSecrets } from '../../app/cabinet/without-secrets.ts';
import { keypadEventOf } from '../../app/cards/pin-entry.ts';
import { Gestures, type Gesture } from '../../app/devices/input/gestures.ts';
import { attentionOf } from '../../app/operator/mapping/device-flow.ts';
import { runningCalibration } from '../../app/operator/operator-flow.ts';
import type { Settings } from '../../app/model/settings/settings.ts';
import { outputChoiceOf, volumesOf } from '../../app/model/settings/sound-settings.ts';
import { mayRetune } from '../../app/cabinet/sound-flow.ts';
import type { IoReport, StandingOrders } from '../../native-io/io/io-messages.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';
import { log } from '../log.ts';
import { dataPaths, threadUrl } from '../paths.ts';
import { DecoderPool } from '../sound/decoder-pool.ts';
import { SoundKeeper } from '../sound/sound-keeper.ts';
import { Speaker } from '../sound/speaker.ts';
import { VideoCache } from '../video/video-cache.ts';
import { VideoConverter } from '../video/video-converter.ts';
import type { CabinetWindow } from '../window/cabinet-window.ts';
import { StorageServices } from './storage-services.ts';
import { NetworkServices } from './network-services.ts';
import { IoThread } from './io-thread.ts';
import { MachineWatch } from './machine-watch.ts';
import { Metronome } from './metronome.ts';
import { PlayDirector, type PlayReport } from './play-director.ts';
import { SelectedSong } from './selected-song.ts';
import { StateStore } from './state-store.ts';

/** For key repeat and the flow's time-outs. Nothing of a play waits for it. */
const TICK_MS = 30;

export type QuitReason = Omit<Extract<Effect, { kind: 'quit' }>, 'kind'>;

export interface CabinetOptions {
  readonly state: CabinetState;
  readonly dataFolder: string;
  readonly songFolders: readonly string[];
  readonly bio2Paths: readonly string[];
  readonly window: CabinetWindow;
  /** Gets each change of state, to store what should outlast it. */
  onChange(changes: Partial<CabinetState>, before: CabinetState): void;
  onQuit(reason: QuitReason): void;
}

/** Wires the flow to the window, the threads and the plays. It decides nothing itself. */
export class Cabinet {
  readonly #options: CabinetOptions;
  readonly #store: StateStore;
  readonly #decoders = new DecoderPool(threadUrl('decoder'));
  readonly #videos: VideoConverter;
  readonly #window: CabinetWindow;
  readonly #speaker: Speaker;
  readonly #metronome: Metronome;
  readonly #io: IoThread;
  readonly #storage: StorageServices;
  readonly #network: NetworkServices;
  readonly #selectedSong: SelectedSong;
  readonly #director: PlayDirector;
  readonly #watch: MachineWatch;
  readonly #ticks = setInterval(() => this.#tick(), TICK_MS);
  #gestures = new Gestures();

  constructor(options: CabinetOptions) {
    const { settings, profiles, tunings } = options.state;
    const { dataFolder, songFolders, bio2Paths } = options;
    const paths = dataPaths(dataFolder);
    this.#options = options;
    this.#videos = new VideoConverter(new VideoCache(paths.videos));

    this.#store = new StateStore(options.state, {
      clock: monotonicClock,
      metronomeOriginUs: () => this.#metronome.originUs,
      onChange: (changes, before) => this.#follow(changes, before),
      run: (effect) => this.#run(effect),
    });
    this.#window = options.window;
    this.#window.attach({
      onMessage: (message) => this.#onViewMessage(message),
      isLocked: () => isLocked(this.#store.state),
      onDropped: (paths) => this.dispatch({ kind: 'dropped', paths }),
      onFullscreen: (isFullscreen) => this.dispatch({ kind: 'fullscreen', isFullscreen }),
      onDisplays: (facts) => this.dispatch({ kind: 'machine', facts }),
    });
    this.#speaker = new Speaker({
      threadUrl: threadUrl('audio'),
      output: outputChoiceOf(settings),
      tunings,
      volumes: volumesOf(settings),
      onStatus: (status) => this.dispatch({ kind: 'audio', status }),
    });
    this.#metronome = new Metronome(this.#speaker);
    const ioSetup = {
      profiles,
      bio2Paths,
      isOnlyListening: false,
      orders: ordersOf(options.state),
    };
    this.#io = new IoThread(threadUrl('io'), ioSetup, {
      onReport: (report) => this.#onIoReport(report),
      onStopped: (cause) => this.#onIoStopped(cause),
    });

    const ports = {
      dataFolder,
      songFolders,
      replayFolder: paths.replays,
      speaker: this.#speaker,
      decoders: this.#decoders,
      keeper: new SoundKeeper(this.#decoders),
      state: () => this.#store.state,
      dispatch: (event: CabinetEvent) => this.dispatch(event),
      sendToView: (message: CabinetMessage) => this.#window.send(message),
      sharePicture: (path: string) => this.#window.files.sharePicture(path),
    };
    this.#storage = new StorageServices({
      ...ports,
      onLibraryChanged: () => this.#network.link.onLibraryChanged(),
      quitAndRestore: (backup) => options.onQuit({ backup }),
    });
    const { database } = this.#storage;
    this.#network = new NetworkServices({ ...ports, database, logFolder: paths.logs });
    this.#selectedSong = new SelectedSong({ ...ports, records: database.records });
    this.#director = new PlayDirector({
      ...ports,
      database,
      io: this.#io,
      videos: this.#videos,
      link: this.#network.link,
    });
    this.#watch = new MachineWatch({
      ...ports,
      tell: (facts) => this.dispatch({ kind: 'machine', facts }),
    });
  }

  get lastReport(): PlayReport | null {
    return this.#director.lastReport;
  }

  dispatch(event: CabinetEvent): void {
    if (event.kind === 'notice') log.warn(event.text);
    this.#store.dispatch(event);
  }

  async close(): Promise<void> {
    clearInterval(this.#ticks);
    this.#watch.stop();
    this.#selectedSong.stop();
    await this.#director.close();
    await Promise.all([
      this.#storage.database.close(),
      this.#network.close(),
      this.#io.close(),
      this.#speaker.close(),
      this.#decoders.close(),
      this.#videos.close(),
    ]);
  }

  #tick(): void {
    this.#onGesture(this.#gestures.poll(monotonicClock()));
    this.dispatch({ kind: 'tick' });
  }

  #onGesture(gesture: Gesture | undefined): void {
    if (gesture) this.dispatch({ kind: 'gesture', gesture });
  }

  #onIoReport(report: IoReport): void {
    switch (report.kind) {
      case 'input':
        return this.#onGesture(this.#gestures.change(report.change));
      case 'controllers':
      case 'slider':
      case 'watched':
        return this.dispatch(report);
      case 'notice':
        return this.dispatch({ ...report, isForPlayers: true });
      case 'control':
        return;
      case 'log':
        return this.#director.onLog(report.seat, report.update);
      case 'play-ended':
        return this.#director.onPlayEnded();
      case 'heartbeat':
        return this.#watch.onIoHeartbeat(report.reportsPerSecond);
    }
  }

  #onIoStopped(cause: string): void {
    this.#gestures = new Gestures();
    this.#director.onPlayEnded();
    this.dispatch({ kind: 'notice', text: `The IO thread stopped and starts again: ${cause}` });
  }

  #onViewMessage(message: ViewMessage): void {
    this.#watch.onViewMessage();
    switch (message.kind) {
      case 'key':
        return this.#onKey(message);
      case 'release-keys':
      case 'frame':
        return this.#io.send(message);
      case 'ready':
        this.#show(this.#store.state, this.#store.state);
        this.#io.send({ kind: 'release-keys' });
        this.#director.onViewReady();
        return this.dispatch({ kind: 'machine', facts: { gpu: message.gpu } });
      case 'display-measured':
        return this.dispatch({ kind: 'machine', facts: { measuredHz: message.refreshHz } });
      case 'click':
      case 'scrolled':
      case 'typed':
      case 'monitor-checked':
        return this.dispatch(message);
      case 'images-loaded':
        return this.#director.loader?.onImageProgress(message);
      case 'frame-stats':
        return this.#director.onFrameStats(message.stats);
      case 'heartbeat':
        return;
    }
  }

  #onKey(message: Extract<ViewMessage, { kind: 'key' }>): void {
    const keypadEvent = keypadEventOf(this.#store.state, message.change);
    if (keypadEvent) this.dispatch(keypadEvent);
    else this.#io.send(message);
  }

  #show(changes: Partial<CabinetState>, before: CabinetState): void {
    this.#window.send({
      kind: 'state',
      changes: withoutSecrets(changes, this.#store.state, before),
    });
  }

  /** Brings the world in line with a new state. */
  #follow(changes: Partial<CabinetState>, before: CabinetState): void {
    const { state } = this.#store;
    this.#show(changes, before);
    this.#options.onChange(changes, before);
    if (changes.settings) this.#applySettings(changes.settings, before.settings);

    if (changes.settings || isDemo(state) !== isDemo(before)) {
      this.#speaker.setVolumes(volumesOf(state.settings, isDemo(state)));
    }

    this.#io.follow(ordersOf(state));
    this.#storage.follow(state, before);
    this.#network.follow(state, before);
    this.#selectedSong.follow(state);
    if (!holdsSong(state.screen)) this.#director.putSongDown();
    this.#videos.setSongRunning(isInSong(state));

    const calibration = runningCalibration(state);
    this.#metronome.setRunning(calibration !== null && calibration.target !== 'picture');
    if (mayRetune(state)) this.#speaker.setTunings(state.tunings);
  }

  #applySettings(settings: Settings, before: Settings): void {
    const [output, earlier] = [outputChoiceOf(settings), outputChoiceOf(before)];
    if (!isDeepStrictEqual(output, earlier)) this.#speaker.setOutput(output);
    if (output.driver !== earlier.driver || output.library !== earlier.library) this.#listOutputs();
    if (settings.display !== before.display) this.#window.moveTo(settings.display);
  }

  #listOutputs(): void {
    void this.#speaker
      .listOutputs()
      .then((outputs) => this.dispatch({ kind: 'machine', facts: { outputs } }));
  }

  #run(effect: Effect): void {
    switch (effect.kind) {
      case 'cue':
        return this.#speaker.cue(effect.cue);
      case 'load':
        return this.#director.start(effect.request);
      case 'abandon-play':
        return this.#director.abandon();
      case 'end-play':
        return this.#io.send(effect);
      case 'list-outputs':
        return this.#listOutputs();
      case 'link-pick':
        return this.#network.link.pick(effect.sha256);
      case 'look-up-card':
      case 'try-pin':
      case 'give-card':
        return this.#network.run(effect);
      case 'quit':
        return this.#options.onQuit(effect);
      default:
        return this.#storage.run(effect);
    }
  }
}

function ordersOf(state: CabinetState): StandingOrders {
  return {
    mappings: state.mappings,
    attention: attentionOf(state),
    lights: lightPlanOf(state),
    isInSong: isInSong(state),
  };
}
