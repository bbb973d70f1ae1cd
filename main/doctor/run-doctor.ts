import { join, resolve } from 'node:path';
import { UDEV_RULES } from '../../native-io/io/devices/explain-fault.ts';
import { idleIoSetup } from '../io/idle-io.ts';
import { hasDisplay } from '../process/start-electron.ts';
import { LOG_FILE } from '../log.ts';
import { ASSET_FOLDER, dataPaths, threadUrl } from '../paths.ts';
import { salvage } from '../storage/guarded-file.ts';
import { MAPPINGS_FORMAT } from '../storage/mappings-file.ts';
import { SETTINGS_FORMAT } from '../storage/parse-settings.ts';
import { readSavedReading } from '../storage/reading-file.ts';
import { readTunings } from '../storage/tuning-file.ts';
import { findFfmpeg } from '../video/ffmpeg.ts';
import { writeBugReport } from './bug-report.ts';
import { checkAudio, surveyAudio } from './check-audio.ts';
import { checkControllers, isAnyRefused, surveyControllers } from './check-controllers.ts';
import { checkDisplay } from './check-display.ts';
import { checkFfmpeg } from './check-ffmpeg.ts';
import { checkPriority, surveyPriority } from './check-priority.ts';
import { checkDataFolder, checkFile } from './check-storage.ts';
import { checkUdevRules, UDEV_FOLDERS } from './check-udev.ts';
import { describeFindings, findingsOf } from './finding.ts';
import { runTool, surveyDisplay, windowSystemOf } from './survey-display.ts';

const SHIPPED_RULES = join(ASSET_FOLDER, 'udev', UDEV_RULES);

export interface DoctorOptions {
  readonly dataDir: string;
  readonly json?: boolean;
  readonly bio2?: readonly string[];
  readonly report?: string;
}

/** Checks this machine, leaves it as it was, and resolves to 1 if anything is at fault. */
export async function runDoctor(options: DoctorOptions, version: string): Promise<number> {
  const { dataDir, json, bio2 = [], report } = options;
  const { platform } = process;
  const paths = dataPaths(dataDir);
  const parsed = await salvage(paths.settings, SETTINGS_FORMAT);
  const mappings = await salvage(paths.mappings, MAPPINGS_FORMAT);
  const tunings = await readTunings(paths.soundTuning);
  const settings = parsed.value;
  const surveys: Record<string, unknown> = {};

  const checks = await Promise.all([
    findingsOf('display', async () => {
      const system = windowSystemOf(platform, process.env);
      const display = (surveys['display'] = await surveyDisplay(system, hasDisplay(), runTool));
      return checkDisplay(display, settings, await readSavedReading(paths.monitorCheck));
    }),
    findingsOf('audio', async () => {
      const audio = (surveys['audio'] = await surveyAudio(threadUrl('audio'), settings, tunings));
      return checkAudio(audio, settings, platform);
    }),
    findingsOf('priority', async () => [
      checkPriority(await surveyPriority(threadUrl('priority')), platform),
    ]),
    findingsOf('controllers', async () => {
      const io = await idleIoSetup(mappings.value, { bio2Paths: bio2, isOnlyListening: false });
      const input = (surveys['input'] = await surveyControllers(threadUrl('io'), io));
      if (platform !== 'linux') return checkControllers(input);
      const rules = await checkUdevRules(SHIPPED_RULES, UDEV_FOLDERS, isAnyRefused(input));
      return [...checkControllers(input), rules];
    }),
  ]);
  const findings = [
    ...checks.flat(),
    checkFfmpeg(await findFfmpeg()),
    checkFile('settings', paths.settings, parsed),
    checkFile('mappings', paths.mappings, mappings),
    await checkDataFolder(resolve(dataDir)),
  ];

  if (report !== undefined) {
    const facts = { findings, ...surveys, tunings, mappings: mappings.value };
    await writeBugReport(report, { version, settings, logFile: join(paths.logs, LOG_FILE), facts });
  }
  if (json) for (const finding of findings) console.log(JSON.stringify(finding));
  else console.log(describeFindings(findings));
  return findings.every(({ ok }) => ok) ? 0 : 1;
}
