// The entry of the command line, which runs on Electron's Node and never imports `electron`.
import { mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadChart } from '../charts/load-chart.ts';
import { splitArguments, type Launch } from '../launch.ts';
import { hasDisplay, startElectron } from '../process/start-electron.ts';
import { openReplay } from '../songs/open-replay.ts';
import { readSongHere } from '../songs/song-reads.ts';
import { errorCodeOf } from '../storage/text-file.ts';
import { chartPlacesOf } from './chart-places.ts';
import { runProgram } from './program.ts';
import { runSkinCheck } from './skin-check.ts';

/** What cannot be played is refused before any window opens. */
async function checkSinglePlay({
  singlePlay,
  dataFolder,
  songFolders: extra,
}: Launch): Promise<void> {
  if (singlePlay?.kind === 'chart') loadChart(singlePlay.path, () => 1);
  if (singlePlay?.kind === 'replay')
    await openReplay(singlePlay.path, chartPlacesOf(dataFolder, extra), readSongHere);
}

/** A pipe into `head`, or a terminal that has been closed: nobody misses the rest. */
const READER_GONE = ['EPIPE', 'EIO'];

// Whatever becomes of its output, a command still has to close its files.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    if (!READER_GONE.includes(errorCodeOf(error) ?? '')) process.exitCode = 1;
  });
}

const { own, chromium } = splitArguments(process.argv.slice(2));

const programCode = await runProgram(own, async (launch) => {
  const { printsJson, reportFile } = launch;
  await checkSinglePlay(launch);
  if (launch.skinCheck) return runSkinCheck(chromium, own, printsJson);
  if (!hasDisplay() && !chromium.includes('--ozone-platform=headless')) {
    throw new Error('There is no display to open the window on: DISPLAY is not set');
  }
  if (!printsJson) return startElectron(chromium, own);

  const scratch = mkdtempDisposableSync(join(tmpdir(), 'vblank-'));
  try {
    const report = reportFile ?? join(scratch.path, 'report.json');
    const exitCode = await startElectron(chromium, [...own, '--report', report]);
    if (exitCode === 0) process.stdout.write(readFileSync(report));
    return exitCode;
  } finally {
    scratch.remove();
  }
});
if (programCode !== 0) process.exitCode = programCode;
