import { writeFile } from 'node:fs/promises';
import { app } from 'electron';
import { initialState } from '../../app/cabinet/state.ts';
import { messageOf } from '../../app/errors.ts';
import { Backups } from '../backup/backups.ts';
import { settleRestore } from '../backup/swap.ts';
import type { Launch } from '../cli/launch.ts';
import { log } from '../log.ts';
import { setStartAtLogin } from '../login/start-at-login.ts';
import { dataPaths, lastingExecutable, PROFILE_FOLDER, songFolders, threadUrl } from '../paths.ts';
import { GuardedFile } from '../storage/guarded-file.ts';
import { JsonWriter } from '../storage/json-writer.ts';
import { LISTS_FORMAT } from '../storage/lists-file.ts';
import { MAPPINGS_FORMAT } from '../storage/mappings-file.ts';
import { SETTINGS_FORMAT } from '../storage/parse-settings.ts';
import { readProfiles } from '../storage/profile-files.ts';
import { readSavedReading, toReadingFile } from '../storage/reading-file.ts';
import { fileError } from '../storage/text-file.ts';
import { readTunings, toTuningFile } from '../storage/tuning-file.ts';
import { endsWithin } from '../supervision/ends-within.ts';
import { CabinetWindow } from '../window/cabinet-window.ts';
import { Cabinet, type QuitReason } from './cabinet.ts';
import { minuteOfDayNow } from './machine-watch.ts';
import { prepareElectron } from './prepare-electron.ts';

/** Enough to save the play in hand, and to give up on threads that hang. */
const CLOSE_TIMEOUT_MS = 6000;
/** Coins, lamps and sound do not wait for ever on a page that will not load. */
const OPEN_TIMEOUT_MS = 2000;

/** The life of the windowed app. Resolves once everything is saved; rejects with what went wrong. */
export async function runCabinet(launch: Launch): Promise<void> {
  const paths = dataPaths(launch.dataFolder);
  prepareElectron(launch.dataFolder);

  let cabinet: Cabinet | null = null;
  const earlyNotices: string[] = [];
  const warn = (text: string): void => {
    if (cabinet) cabinet.dispatch({ kind: 'notice', text });
    else earlyNotices.push(text);
  };

  const quitting = Promise.withResolvers<QuitReason>();
  app.on('before-quit', (event) => {
    event.preventDefault();
    quitting.resolve({});
  });
  process.on('uncaughtException', (error) => {
    log.error(error);
    warn(`Something went wrong: ${error.message}`);
  });

  try {
    settleRestore(launch.dataFolder);
  } catch (error) {
    warn(`A restore was cut off, and cannot be put right: ${messageOf(error)}`);
  }

  const [store] = await Promise.all([
    GuardedFile.open(paths.settings, SETTINGS_FORMAT, warn),
    app.whenReady(),
  ]);

  // All else waits for the first frame, since it would compete with it for the cores.
  const { isFullscreen, display: displayId } = store.initial;
  const window = new CabinetWindow({ isKiosk: launch.isKiosk, isFullscreen, displayId });
  app.on('second-instance', () => window.bringToFront());
  await endsWithin(OPEN_TIMEOUT_MS, window.opened);

  const [mappingsFile, listsFile, profiles, savedReading, tunings] = await Promise.all([
    GuardedFile.open(paths.mappings, MAPPINGS_FORMAT, warn),
    GuardedFile.open(paths.lists, LISTS_FORMAT, warn),
    readProfiles(PROFILE_FOLDER),
    readSavedReading(paths.monitorCheck),
    readTunings(paths.soundTuning),
  ]);
  const readingWriter = new JsonWriter(paths.monitorCheck, (error) =>
    warn(`The monitor check cannot be saved: ${messageOf(error)}`),
  );
  const tuningWriter = new JsonWriter(paths.soundTuning, (error) => log.warn(error));

  const { singlePlay } = launch;
  const settings = { ...store.initial, era: launch.era ?? store.initial.era };
  const { electron, node } = process.versions;
  const versions = `Vblank ${app.getVersion()}, Electron ${electron}, Node ${node}`;
  log.info(versions);

  const tellSystem = (startsAtLogin: boolean): void => {
    try {
      setStartAtLogin(startsAtLogin, launch);
    } catch (error) {
      warn(`The start at login cannot be changed: ${messageOf(error)}`);
    }
  };
  // Vblank may have moved since, or these settings may have come from another machine.
  if (settings.startsAtLogin && !singlePlay) tellSystem(true);

  cabinet = new Cabinet({
    state: initialState(
      {
        settings,
        lists: listsFile.initial,
        mappings: mappingsFile.initial,
        profiles,
        savedReading,
        tunings,
        singlePlay,
      },
      {
        versions,
        logFolder: paths.logs,
        mappingFolder: paths.mappingFiles,
        minuteOfDay: minuteOfDayNow(),
      },
    ),
    dataFolder: launch.dataFolder,
    bio2Paths: launch.bio2Paths,
    songFolders: songFolders(paths, launch.songFolders),
    window,
    onQuit: quitting.resolve,
    onChange(changes, before) {
      if (changes.settings && changes.settings.startsAtLogin !== before.settings.startsAtLogin)
        tellSystem(changes.settings.startsAtLogin);
      // A single play may run under an era from the command line, which must not stick.
      if (changes.settings)
        store.save({ ...changes.settings, ...(singlePlay && { era: store.initial.era }) });
      if (changes.mappings) mappingsFile.save(changes.mappings);
      if (changes.lists) listsFile.save(changes.lists);
      if (changes.savedReading) readingWriter.write(toReadingFile(changes.savedReading));
      if (changes.tunings) tuningWriter.write(toTuningFile(changes.tunings));
    },
  });
  earlyNotices.forEach(warn);

  const { error, backup } = await quitting.promise;
  if (!(await endsWithin(CLOSE_TIMEOUT_MS, cabinet.close()))) log.warn('Closing took too long');
  const files = [store, mappingsFile, listsFile, readingWriter, tuningWriter];
  await Promise.all(files.map((file) => file.flush()));

  if (error !== undefined) throw new Error(error);
  if (backup !== undefined) await restoreAndRelaunch(launch.dataFolder, backup);
  if (launch.reportFile !== null) await writeReport(launch.reportFile, cabinet);
}

/** A restore that fails has changed nothing, so the cabinet comes back either way. */
async function restoreAndRelaunch(dataFolder: string, file: string): Promise<void> {
  app.relaunch({ execPath: lastingExecutable(), args: process.argv.slice(1) });
  await new Backups(threadUrl('backup')).restore(dataFolder, file).catch((error: unknown) => {
    log.error(error);
    throw error;
  });
}

async function writeReport(path: string, { lastReport }: Cabinet): Promise<void> {
  if (!lastReport)
    throw fileError(path, 'not written, since Vblank was closed before the play began');
  await writeFile(path, `${JSON.stringify(lastReport)}\n`);
}
