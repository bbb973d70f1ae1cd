// The one place where the cabinet and its services are put together. It decides nothing itself.
import { randomUUID } from 'node:crypto';
import { songFolders as allSongFolders, dataPaths, threadUrl } from '../paths.ts';
import { Cabinet, type CabinetPorts, type Snapshot } from '../../app/cabinet/cabinet.ts';
import type { CabinetMessage } from '../../app/cabinet/messages.ts';
import { isKeyMapped } from '../../app/devices/keyboard/key-names.ts';
import { IDLE_PLAN } from '../../app/devices/lamps/light-show.ts';
import { withControllers } from '../../app/model/devices.ts';
import { withFacts, type Model } from '../../app/model/model.ts';
import { outputChoiceOf, volumesOf } from '../../app/model/settings/output-choice.ts';
import { withSlider } from '../../app/model/sliders.ts';
import type { RequestOf } from '../../app/shell/effects.ts';
import type { Audience } from '../../app/shell/notices.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import type { IoReport } from '../../native-io/io/io-messages.ts';
import { LiveState } from '../../native-io/io/live-state.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';
import { Accessories } from '../accessories/accessories.ts';
import { CardEffects } from '../cards/card-effects.ts';
import { CardReaderThread } from '../cards/card-readers.ts';
import { Database } from '../database/database.ts';
import type { DatabaseNews } from '../database/messages.ts';
import { DownloadEffects } from '../downloads/download-effects.ts';
import { TableDownloads } from '../downloads/table-downloads.ts';
import { EffectRunner, tellFacts, type CabinetPort } from '../effects.ts';
import { IoThread } from '../io/io-thread.ts';
import type { Launch } from '../launch.ts';
import { log } from '../log.ts';
import { makeSecret } from '../network/make-secret.ts';
import { NetworkServices } from '../network/network-services.ts';
import { PhoneService } from '../phone/phone-service.ts';
import { PlayDirector, type PlayReport } from '../play/play-director.ts';
import { PlayPreparer } from '../play/play-preparer.ts';
import { readSamplePlay } from '../play/sample-play.ts';
import { selectionEffects } from '../play/selection-effects.ts';
import { rivalEffects } from '../rivals/rival-effects.ts';
import { SkinEffects } from '../skins/skin-effects.ts';
import { SkinJobs } from '../skins/skin-jobs.ts';
import { SongReader } from '../songs/song-reader.ts';
import { decoderPool } from '../sound/decoder-pool.ts';
import { SoundKeeper } from '../sound/sound-keeper.ts';
import { SoundService } from '../sound/sound-service.ts';
import { Speaker } from '../sound/speaker.ts';
import { readDamageReports } from '../storage/damage-reports.ts';
import { endsWithin } from '../threads/ends-within.ts';
import { VideoCache } from '../video/video-cache.ts';
import { VideoConverter } from '../video/video-converter.ts';
import type { CabinetWindow } from '../window/cabinet-window.ts';
import { fileEffects } from './file-effects.ts';
import { HealthWatch } from './health-watch.ts';
import { IdleCopies } from './idle-copies.ts';
import { LibraryEffects } from './library-effects.ts';
import { FILE_LIMIT_MS, openSkinShelf } from './open-skin-shelf.ts';
import { recordEffects } from './record-effects.ts';
import { RosterStore } from './roster-store.ts';
import { ViewLink } from './view-link.ts';

/** For key repeat and time-outs. Nothing of a play waits for it. */
const TICK_MS = 30;
const TIDY_UP_MS = 3000;
const CLOCK_INTERVAL_MS = 1000;

export interface WiringOptions {
  readonly model: Model;
  readonly launch: Pick<Launch, 'dataFolder' | 'songFolders' | 'bio2Paths' | 'skinFile'>;
  readonly version: string;
  readonly window: CabinetWindow;
  /** To store what should outlast this run. */
  readonly follow: (now: Snapshot, before: Snapshot) => void;
  readonly quit: (reason: RequestOf<'quit'>) => void;
}

export interface RunningCabinet extends CabinetPort {
  lastReport(): PlayReport | null;
  close(): Promise<void>;
}

export function minuteOfDayNow(): number {
  const now = new Date();
  return now.getHours() * 60 + now.getMinutes();
}

export function startCabinet({
  model,
  launch,
  version,
  window,
  follow,
  quit,
}: WiringOptions): RunningCabinet {
  const { dataFolder, bio2Paths } = launch;
  const paths = dataPaths(dataFolder);
  let latest: Snapshot | null = null;

  const shellPorts: Pick<CabinetPorts, 'clock' | 'newId' | 'startEffect'> = {
    clock: monotonicClock,
    newId: randomUUID,
    startEffect: (name, request, reply) => effects.start(name, request, reply),
  };
  const cabinet: Cabinet = new Cabinet(model, {
    ...shellPorts,
    onSnapshot(now) {
      const before = latest ?? { ...now, model };
      latest = now;
      for (const each of [view, io, sound, roster, copies, downloads, network, readers, { follow }])
        each.follow(now, before);
      accessories.follow(now, phones.testedStrip);
      phones.follow(now);

      if (now.model.settings.display !== before.model.settings.display)
        window.moveTo(now.model.settings.display);
      if (now.model.settings.isFullscreen !== before.model.settings.isFullscreen)
        window.setFullscreen(now.model.settings.isFullscreen);
      if (!now.view.holdsSong) director.putSongDown();
      if (!now.traits.song) keeper.release();
      videos.setSongRunning(now.traits.song === 'playing');
    },
  });
  const port: CabinetPort = {
    model: () => cabinet.model,
    change: (change) => cabinet.change(change),
    notify: (text) => say(text, 'players'),
    warn: (text) => say(text, 'operator'),
  };
  function say(text: UiText, audience: Audience): void {
    log.warn(text);
    cabinet.notify(text, audience);
    if (audience === 'operator') phones.onMessage(text);
  }

  const speaker = new Speaker({
    threadUrl: threadUrl('audio'),
    output: outputChoiceOf(model.settings),
    tunings: model.tunings,
    volumes: volumesOf(model.settings),
    onStatus: (status) => cabinet.onAudioStatus(status),
  });
  const orders = { mappings: model.mappings, attention: null, lights: IDLE_PLAN, isInSong: false };
  const live = new LiveState();
  const io = new IoThread(
    threadUrl('io'),
    {
      profiles: model.profiles,
      bio2Paths,
      isOnlyListening: false,
      orders,
      liveMemory: live.memory,
    },
    {
      onReport: onIoReport,
      onStopped(cause) {
        cabinet.onInputLost();
        director.onPlayEnded();
        port.warn(t`The IO thread stopped and starts again: ${cause}`);
      },
    },
  );
  const songFolders = allSongFolders(paths, launch.songFolders);
  const database = new Database(threadUrl('database'), { dataFolder, songFolders }, onDatabaseNews);
  const { records } = database;
  const decoders = decoderPool(threadUrl('decoder'));
  const reader = new SongReader(
    threadUrl('song-reader'),
    () => cabinet.model.library.summary?.sources.map(({ path }) => path) ?? songFolders,
  );
  const shelf = openSkinShelf(launch, reader, window);
  const skinJobs = new SkinJobs((message) => window.send(message));
  const skins = new SkinEffects({ cabinet: port, shelf, jobs: skinJobs });
  const keeper = new SoundKeeper(decoders);
  const videos = new VideoConverter(new VideoCache(paths.videos));

  const parts = {
    ...{ cabinet: port, speaker, io, database, records, decoders, reader, keeper, videos },
    songFolders,
    replayFolder: paths.replays,
    logFolder: paths.logs,
    sendToView: (message: CabinetMessage) => window.send(message),
    sharePicture: (path: string) =>
      window.files.sharePicture(path, () => reader.within(FILE_LIMIT_MS)('readPicture', path)),
  };
  const sound = new SoundService(port, speaker);
  const library = new LibraryEffects(port, database.library);
  const downloads = new DownloadEffects(
    port,
    new TableDownloads(threadUrl('download'), paths, database.library),
  );
  const roster = new RosterStore(records);
  const copies = new IdleCopies(() => database.copyIfChanged());
  const network = new NetworkServices(parts);
  const readers = new CardReaderThread(port, (tap) => cabinet.tell('onCard', tap));
  const preparer = new PlayPreparer({ ...parts, skinJobs });
  const director = new PlayDirector({ ...parts, preparer, link: network.link });
  const health = new HealthWatch(speaker);
  const view = new ViewLink({ window, cabinet, io, preparer, director, skins, skinJobs });

  const accessories = new Accessories({ cabinet, port, io, live, version });
  const phones: PhoneService = new PhoneService({
    ...{ ...shellPorts, cabinet, port, records, dataFolder },
    titleInPlay: () => director.title,
    onTestedStrip: () => latest && accessories.follow(latest, phones.testedStrip),
  });

  const effects = new EffectRunner({
    ...phones.effects,
    ...sound.effects,
    ...director.effects,
    ...library.effects,
    ...skins.effects,
    addDropped: async (dropped, { signal, tell }) =>
      (await skins.add(dropped.path, signal)) ||
      library.effects.addSongs(dropped, { signal, tell }),
    readSamplePlay: (request, { signal }) =>
      readSamplePlay(request, reader.until(signal), parts.sharePicture),
    ...downloads.effects,
    ...selectionEffects({ ...parts, preparer }),
    ...recordEffects(port, records, paths.exports),
    ...fileEffects(port, dataFolder, (backup) => quit({ backup })),
    ...new CardEffects({ ...parts, client: network.client }).effects,
    ...rivalEffects(parts, network, paths),
    makeSecret,
    pickLinkedSong: ({ sha256 }) => network.link.pick(sha256),
    watchHealth: (_, job) => health.watch(job),
    quit,
  });

  function onIoReport(report: IoReport): void {
    switch (report.kind) {
      case 'input':
        return cabinet.onInput(report.change);
      case 'controllers':
        return cabinet.change((each) => withControllers(each, report.controllers));
      case 'slider':
        return cabinet.change((each) => withSlider(each, report.change));
      case 'watched':
        return cabinet.tell('onWatched', report.news);
      case 'notice':
        return port.notify(report.text);
      case 'log':
        return director.onLog(report.seat, report.update);
      case 'play-ended':
        return director.onPlayEnded();
      case 'heartbeat':
        return health.onIoHeartbeat(report.reportsPerSecond);
      case 'control':
        return;
    }
  }

  function onDatabaseNews(news: DatabaseNews): void {
    switch (news.kind) {
      case 'scan':
        return library.onScan(news.progress);
      case 'library-changed':
        network.link.onLibraryChanged();
        return library.onChanged(latest?.traits.isBehindPin ?? false);
      case 'damage':
        log.error(news.text);
        return showDamageReports();
      case 'storage':
        if (news.problem) log.error(news.problem);
        return tellFacts(port, 'machine', { storageProblem: news.problem });
      case 'notice':
        return port.warn(news.text);
    }
  }

  function showDamageReports(): void {
    void readDamageReports(dataFolder).then((damage) => tellFacts(port, 'machine', { damage }));
  }

  showDamageReports();
  window.attach({
    onMessage(message) {
      health.onViewMessage();
      view.onMessage(message);
    },
    isLocked: () => latest?.isLocked ?? true,
    isKeyMapped: (code) => isKeyMapped(cabinet.model.mappings, code),
    onDropped: (dropped) => cabinet.onDropped(dropped),
    onFullscreen: (isFullscreen) =>
      cabinet.change((each) => withFacts(each, 'settings', { isFullscreen })),
    onDisplays: (facts) => tellFacts(port, 'machine', facts),
  });
  void roster.open(port).then((opened) => cabinet.onRecordsOpened(opened.purse, opened.roster));
  if (!model.singlePlay) {
    void library.open();
    database.library.renewOldTables().catch((error: unknown) => log.warn(error));
  }

  const timers = [
    setInterval(() => cabinet.tick(), TICK_MS),
    setInterval(
      () => tellFacts(port, 'machine', { minuteOfDay: minuteOfDayNow() }),
      CLOCK_INTERVAL_MS,
    ),
  ];
  cabinet.tick();

  return {
    ...port,
    lastReport: () => director.lastReport,
    async close() {
      timers.forEach(clearInterval);
      await director.close();
      await phones.close();
      const stopping = endsWithin(TIDY_UP_MS, effects.stop());
      reader.close();
      decoders.close();
      await Promise.all(
        [database, network, accessories, readers, io, speaker, videos].map((each) => each.close()),
      );
      await stopping;
    },
  };
}
