// The entry of Electron's main process.
import { runCabinet } from './run-cabinet.ts';
import { splitArguments } from '../launch.ts';
import { runProgram } from '../cli/program.ts';
import { prepareExit } from './end-process.ts';
import { keepVideoFramesInMemory, paintMenusDirectly } from '../window/software-graphics.ts';

// When Electron is started by hand, its first plain argument is the app.
const args = splitArguments(process.argv.slice(1)).own.slice(process.defaultApp ? 1 : 0);
const endProcess = prepareExit();
keepVideoFramesInMemory();
paintMenusDirectly();

void runProgram(args, async (launch) => {
  await runCabinet(launch);
  return 0;
}).then(endProcess);
