// The entry of Electron's main process.
import { runProgram } from '../cli/program.ts';
import { splitArguments } from '../launch.ts';
import { composeWithoutGl, keepVideoFramesInMemory } from '../window/software-graphics.ts';
import { checkSkin } from './check-skin.ts';
import { prepareExit } from './end-process.ts';
import { runCabinet } from './run-cabinet.ts';

// When Electron is started by hand, its first plain argument is the app.
const args = splitArguments(process.argv.slice(1)).own.slice(process.defaultApp ? 1 : 0);
const endProcess = prepareExit();
keepVideoFramesInMemory();
composeWithoutGl();
// Steam sets this for all that it starts, and libpulse would put it in place of our buffer.
delete process.env['PULSE_LATENCY_MSEC'];

void runProgram(args, async (launch) => {
  const { skinFile, skinCheck } = launch;
  await (skinFile && skinCheck
    ? checkSkin(launch, skinFile, skinCheck.pictureFile)
    : runCabinet(launch));
  return 0;
}).then(endProcess);
