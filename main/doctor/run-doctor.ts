import { join, resolve } from 'node:path';
import { UDEV_RULES } from '../../native-io/io/devices/explain-fault.ts';
import { idleIoSetup } from '../cabinet/idle-io.ts';
import { hasDisplay } from '../cli/start-electron.ts';
import { ASSET_FOLDER, dataPaths, threadUrl } from '../paths.ts';
import { salvage } from '../storage/guarded-file.ts';
import { MAPPINGS_FORMAT } from '../storage/mappings-file.ts';
import { SETTINGS_FORMAT } from '../storage/parse-settings.ts';
import { readSavedReading } from '../storage/reading-file.ts';
import { readTunings } from '../storage/tuning-file.ts';
import { findFfmpeg } from '../video/ffmpeg.ts';
import { checkAudio, surveyAudio } from './check-audio.ts';
import { checkControllers, isAnyRefused, surveyControllers } from './check-controllers.ts';
import { checkDisplay } from './check-display.ts';
import { checkFfmpeg } from './check-ffmpeg.ts';
import { checkPriority, surveyPriority } from './check-priority.ts';
import { checkDataFolder, checkFile } from './check-storage.ts';
import { checkUdevRules, UDEV_FOLDERS } from './check-udev.ts';
import { describeFindings } from './finding.ts';
import { runTool, surveyDisplay, windowSystemOf } from './survey-display.ts';

const SHIPPED_RULES = join(ASSET_FOLDER, 'udev', UDEV_RULES);

export interface DoctorOptions {
  readonly dataDir: string;
  readonly json?: boolean;
  readonly bio2?: readonly string[];
}

/** Checks this machine, leaves it as it was, and resolves to 1 if anything is at fault. */
export async function runDoctor({ dataDir, json, bio2 }: DoctorOptions): Promise<number> {
  const paths = dataPaths(dataDir);
  const parsed = await salvage(paths.settings, SETTINGS_FORMAT);
  const mappings = await salvage(paths.mappings, MAPPINGS_FORMAT);
  const settings = parsed.value;
  const io = await idleIoSetup(mappings.value, { bio2Paths: bio2 ?? [], isOnlyListening: false });

  const [display, reading, audio, controllers, priority] = await Promise.all([
    surveyDisplay(windowSystemOf(process.platform, process.env), hasDisplay(), runTool),
    readSavedReading(paths.monitorCheck),
    surveyAudio(threadUrl('audio'), settings, await readTunings(paths.soundTuning)),
    surveyControllers(threadUrl('io'), io),
    surveyPriority(threadUrl('priority')),
  ]);

  const findings = [
    ...checkDisplay(display, settings, reading),
    ...checkAudio(audio, settings, process.platform),
    checkPriority(priority, process.platform),
    ...checkControllers(controllers),
    ...(process.platform === 'linux'
      ? [await checkUdevRules(SHIPPED_RULES, UDEV_FOLDERS, isAnyRefused(controllers))]
      : []),
    checkFfmpeg(await findFfmpeg()),
    checkFile('settings', paths.settings, parsed),
    checkFile('mappings', paths.mappings, mappings),
    await checkDataFolder(resolve(dataDir)),
  ];

  if (json) for (const finding of findings) console.log(JSON.stringify(finding));
  else console.log(describeFindings(findings));
  return findings.every(({ ok }) => ok) ? 0 : 1;
}
