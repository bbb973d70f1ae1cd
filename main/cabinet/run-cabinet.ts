import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { app } from 'electron';
import { textOf, UiError } from '../../app/errors.ts';
import { languageAmong } from '../../app/languages.ts';
import { newMachine } from '../../app/model/machine.ts';
import { newModel } from '../../app/model/model.ts';
import type { RequestOf } from '../../app/shell/effects.ts';
import { english, t, type UiText } from '../../app/ui-text.ts';
import { Backups } from '../backup/backups.ts';
import type { Launch } from '../launch.ts';
import { log } from '../log.ts';
import { setStartAtLogin } from '../login/start-at-login.ts';
import { dataPaths, lastingExecutable, threadUrl } from '../paths.ts';
import type { PlayReport } from '../play/play-director.ts';
import { GuardedFile } from '../storage/guarded-file.ts';
import { SETTINGS_FORMAT } from '../storage/parse-settings.ts';
import { settleRestore } from '../storage/restore-swap.ts';
import { fileError } from '../storage/text-file.ts';
import { endsWithin } from '../threads/ends-within.ts';
import { CabinetWindow } from '../window/cabinet-window.ts';
import { prepareElectron } from './prepare-electron.ts';
import { openStoredModel } from './stored-model.ts';
import { minuteOfDayNow, startCabinet, type RunningCabinet } from './wiring.ts';

/** Enough to save the play in hand, and to give up on threads that hang. */
const CLOSE_TIMEOUT_MS = 6000;
/** Coins, lamps and sound do not wait for ever on a page that will not load. */
const OPEN_TIMEOUT_MS = 2000;

/** The life of the windowed app. Resolves once everything is saved; rejects with what went wrong. */
export async function runCabinet(launch: Launch): Promise<void> {
  const paths = dataPaths(launch.dataFolder);
  prepareElectron(launch.dataFolder);

  let cabinet: RunningCabinet | null = null;
  const earlyNotices: UiText[] = [];
  const warn = (text: UiText): void => {
    if (cabinet) cabinet.warn(text);
    else earlyNotices.push(text);
  };

  const quitting = Promise.withResolvers<RequestOf<'quit'>>();
  app.on('before-quit', (event) => {
    event.preventDefault();
    quitting.resolve({});
  });
  process.on('uncaughtException', (error) => {
    log.error(error);
    warn(t`Something went wrong: ${textOf(error)}`);
  });

  try {
    settleRestore(launch.dataFolder);
  } catch (error) {
    warn(t`A restore was cut off, and cannot be put right: ${textOf(error)}`);
  }

  const hasSettings = existsSync(paths.settings);
  const [settingsFile] = await Promise.all([
    GuardedFile.open(paths.settings, SETTINGS_FORMAT, warn),
    app.whenReady(),
  ]);

  // All else waits for the first frame, since it would compete with it for the cores.
  const { isFullscreen, display: displayId } = settingsFile.initial;
  const window = new CabinetWindow({ isKiosk: launch.isKiosk, isFullscreen, displayId });
  app.on('second-instance', () => window.bringToFront());
  await endsWithin(OPEN_TIMEOUT_MS, window.opened);

  const stored = await openStoredModel(launch, settingsFile, warn);
  const { electron, node } = process.versions;
  const versions = `Vblank ${app.getVersion()}, Electron ${electron}, Node ${node}`;
  log.info(versions);

  const tellSystem = (startsAtLogin: boolean): void =>
    void setStartAtLogin(startsAtLogin, launch).catch((error: unknown) =>
      warn(t`The start at login cannot be changed: ${textOf(error)}`),
    );
  // Vblank may have moved since, or these settings may have come from another machine.
  if (stored.parts.settings.startsAtLogin && !launch.singlePlay) tellSystem(true);

  const machine = newMachine({
    versions,
    systemLanguage: languageAmong(app.getPreferredSystemLanguages()),
    logFolder: paths.logs,
    mappingFolder: paths.mappingFiles,
    minuteOfDay: minuteOfDayNow(),
    isKiosk: launch.isKiosk,
    isFirstStart: !hasSettings,
  });
  cabinet = startCabinet({
    model: newModel(stored.parts, machine, launch.singlePlay),
    launch,
    version: app.getVersion(),
    window,
    quit: quitting.resolve,
    follow(now, before) {
      stored.follow(now, before);
      const { startsAtLogin } = now.model.settings;
      if (startsAtLogin !== before.model.settings.startsAtLogin) tellSystem(startsAtLogin);
    },
  });
  earlyNotices.forEach(warn);

  const { error, backup } = await quitting.promise;
  if (!(await endsWithin(CLOSE_TIMEOUT_MS, cabinet.close()))) log.warn('Closing took too long');
  await endsWithin(CLOSE_TIMEOUT_MS, stored.close(cabinet.model()));

  if (error !== undefined) throw new UiError(error);
  if (backup !== undefined) await restoreAndRelaunch(launch.dataFolder, backup);
  if (launch.reportFile !== null) await writeReport(launch.reportFile, cabinet.lastReport());
}

/** A restore that fails has changed nothing, so the cabinet comes back either way. */
async function restoreAndRelaunch(dataFolder: string, file: string): Promise<void> {
  app.relaunch({ execPath: lastingExecutable(), args: process.argv.slice(1) });
  await new Backups(threadUrl('backup')).restore(dataFolder, file).catch((error: unknown) => {
    log.error(error);
    throw error;
  });
}

async function writeReport(path: string, lastReport: PlayReport | null): Promise<void> {
  if (!lastReport)
    throw fileError(path, t`not written, since Vblank was closed before the play began`);
  await writeFile(
    path,
    `${JSON.stringify({ ...lastReport, warnings: lastReport.warnings.map(english) })}\n`,
  );
}
