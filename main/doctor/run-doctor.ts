import { resolve } from 'node:path';
import { hasDisplay } from '../cli/start-electron.ts';
import { dataPaths, threadUrl } from '../paths.ts';
import { readSavedReading } from '../storage/reading-file.ts';
import { readSettings } from '../storage/settings-store.ts';
import { checkAudio, surveyAudio } from './check-audio.ts';
import { checkControllers, surveyControllers } from './check-controllers.ts';
import { checkDisplay } from './check-display.ts';
import { checkDataFolder, checkSettings } from './check-storage.ts';
import { describeFindings } from './finding.ts';
import { runTool, surveyDisplay, windowSystemOf } from './survey-display.ts';

/** Checks this machine, leaves it as it was, and resolves to 1 if anything is at fault. */
export async function runDoctor(dataFolder: string, printsJson: boolean): Promise<number> {
  const paths = dataPaths(dataFolder);
  const parsed = await readSettings(paths.settings);
  const { settings } = parsed;

  const [display, reading, audio, controllers] = await Promise.all([
    surveyDisplay(windowSystemOf(process.platform, process.env), hasDisplay(), runTool),
    readSavedReading(paths.monitorCheck),
    surveyAudio(threadUrl('audio'), settings),
    surveyControllers(threadUrl('io')),
  ]);

  const findings = [
    ...checkDisplay(display, settings, reading),
    ...checkAudio(audio, settings, process.platform),
    ...checkControllers(controllers),
    checkSettings(paths.settings, parsed),
    await checkDataFolder(resolve(dataFolder)),
  ];

  if (printsJson) for (const finding of findings) console.log(JSON.stringify(finding));
  else console.log(describeFindings(findings));
  return findings.every(({ ok }) => ok) ? 0 : 1;
}
