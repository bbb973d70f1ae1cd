import { mkdirSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { app, Menu } from 'electron';
import { initialState } from '../../app/cabinet/state.ts';
import { messageOf } from '../../app/errors.ts';
import type { Launch } from '../cli/launch.ts';
import { log, startLog } from '../log.ts';
import { dataPaths, PROFILE_FOLDER, songFolders } from '../paths.ts';
import { GuardedFile } from '../storage/guarded-file.ts';
import { JsonWriter } from '../storage/json-writer.ts';
import { MAPPINGS_FORMAT } from '../storage/mappings-file.ts';
import { SETTINGS_FORMAT } from '../storage/parse-settings.ts';
import { readProfiles } from '../storage/profile-files.ts';
import { readSavedReading, toReadingFile } from '../storage/reading-file.ts';
import { fileError } from '../storage/text-file.ts';
import { endsWithin } from '../supervision/ends-within.ts';
import { registerAppScheme } from '../window/app-files.ts';
import { Cabinet } from './cabinet.ts';

/** Enough to find a hung IO thread out, and to save the play that it held. */
const CLOSE_TIMEOUT_MS = 6000;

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

  const quitting = Promise.withResolvers<string | undefined>();
  app.on('before-quit', (event) => {
    event.preventDefault();
    quitting.resolve(undefined);
  });
  process.on('uncaughtException', (error) => {
    log.error(error);
    warn(`Something went wrong: ${error.message}`);
  });

  const [store, mappingsFile, profiles, savedReading] = await Promise.all([
    GuardedFile.open(paths.settings, SETTINGS_FORMAT, warn),
    GuardedFile.open(paths.mappings, MAPPINGS_FORMAT, warn),
    readProfiles(PROFILE_FOLDER),
    readSavedReading(paths.monitorCheck),
    app.whenReady(),
  ]);
  const readingWriter = new JsonWriter(paths.monitorCheck, (error) =>
    warn(`The monitor check cannot be saved: ${messageOf(error)}`),
  );

  const { errand } = launch;
  const settings = { ...store.initial, era: launch.era ?? store.initial.era };
  const { electron, node } = process.versions;
  const versions = `Vblank ${app.getVersion()}, Electron ${electron}, Node ${node}`;
  log.info(versions);

  cabinet = new Cabinet({
    state: initialState(
      { settings, mappings: mappingsFile.initial, profiles, savedReading, errand },
      { versions, logFolder: paths.logs, mappingFolder: paths.mappingFiles },
    ),
    paths,
    bio2Paths: launch.bio2Paths,
    songFolders: songFolders(paths, launch.songFolders),
    isKiosk: launch.isKiosk,
    onQuit: quitting.resolve,
    onChange(changes) {
      // A single play may run under an era from the command line, which must not stick.
      if (changes.settings)
        store.save({ ...changes.settings, ...(errand && { era: store.initial.era }) });
      if (changes.mappings) mappingsFile.save(changes.mappings);
      if (changes.savedReading) readingWriter.write(toReadingFile(changes.savedReading));
    },
  });
  earlyNotices.forEach(warn);
  app.on('second-instance', () => cabinet.bringToFront());

  const error = await quitting.promise;
  if (!(await endsWithin(CLOSE_TIMEOUT_MS, cabinet.close()))) log.warn('Closing took too long');
  await Promise.all([store.flush(), mappingsFile.flush(), readingWriter.flush()]);

  if (error !== undefined) throw new Error(error);
  if (launch.reportFile !== null) await writeReport(launch.reportFile, cabinet);
}

/** All that has to happen before Electron is ready. */
function prepareElectron(dataFolder: string): void {
  const paths = dataPaths(dataFolder);
  try {
    for (const folder of [paths.chromium, paths.songs]) mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new Error(`${dataFolder}: cannot be the data folder: ${messageOf(error)}`, {
      cause: error,
    });
  }

  app.setPath('userData', paths.chromium);
  if (!app.requestSingleInstanceLock()) {
    throw new Error(`${dataFolder}: Vblank is already running with this data folder`);
  }

  // With no usable GPU, these two let Chromium fall back on software WebGL.
  app.commandLine.appendSwitch('ignore-gpu-blocklist');
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  app.commandLine.appendSwitch('disable-background-networking');
  // Otherwise Chromium gives WebGL up once the watchdog has killed three GPU processes.
  app.commandLine.appendSwitch('disable-gpu-process-crash-limit');
  app.disableDomainBlockingFor3DAPIs();

  Menu.setApplicationMenu(null);
  registerAppScheme();
  startLog(paths.logs);
}

async function writeReport(path: string, { lastReport }: Cabinet): Promise<void> {
  if (!lastReport)
    throw fileError(path, 'not written, since Vblank was closed before the play began');
  await writeFile(path, `${JSON.stringify(lastReport)}\n`);
}
