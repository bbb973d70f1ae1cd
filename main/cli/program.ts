import { resolve } from 'node:path';
import { Command, CommanderError, Option } from 'commander';
import { messageOf } from '../../app/errors.ts';
import type { Settings } from '../../app/model/settings/settings.ts';
import { FORECAST_SECONDS } from '../../app/rules/drift/drift-forecast.ts';
import { RATE_PERCENT } from '../../app/rules/play/play-setup.ts';
import { OUTPUT_TYPES } from '../../app/rules/timing/timing-choice.ts';
import packageJson from '../../package.json' with { type: 'json' };
import { Backups } from '../backup/backups.ts';
import { runDoctor } from '../doctor/run-doctor.ts';
import type { Launch, OpenWindow } from '../launch.ts';
import { DEFAULT_DATA_FOLDER, threadUrl } from '../paths.ts';
import { givenEntryOf } from '../skins/skin-files.ts';
import { pathAsGiven } from '../storage/disk-names.ts';
import {
  addPath,
  nonBlank,
  numberBetween,
  parseEra,
  parseRate,
  skinEntry,
  writableFile,
} from './arguments.ts';
import { runBackup, runRestore, type BackupOptions } from './backup.ts';
import { chartPlacesOf } from './chart-places.ts';
import { runDrift, type DriftOptions } from './drift.ts';
import { runInspect, type InspectOptions } from './inspect.ts';
import { runIoTest, type IoTestOptions } from './io-test.ts';
import { print } from './print.ts';
import { runRender, type RenderOptions } from './render.ts';
import { runScan } from './scan.ts';
import { addServerCommands } from './serve.ts';
import { runSongs } from './songs.ts';
import { runTableAdd, runTableGet, runTableList, runTableRemove } from './tables.ts';
import { runVerifyReplay } from './verify-replay.ts';

const RATE_HELP = `${RATE_PERCENT.lowest} to ${RATE_PERCENT.highest}; the pitch is kept`;

interface CommonOptions {
  readonly dataDir: string;
  readonly json?: boolean;
  readonly cabinet?: boolean;
  readonly songs?: string[];
  readonly bio2?: string[];
}

interface PlayOptions {
  readonly autoplay?: boolean;
  readonly era?: Settings['era'];
  readonly rate?: number;
  readonly skin?: string;
  readonly report?: string;
}

/**
 * Runs a command line, and resolves to its exit code. It calls `openWindow` before any IO, since
 * Electron takes its switches only until it is ready.
 */
export async function runProgram(args: readonly string[], openWindow: OpenWindow): Promise<number> {
  const program = new Command('vblank').exitOverride().configureHelp({ showGlobalOptions: true });
  let exitCode = 0;

  /** Gives a command the common options beside its own, and keeps its exit code. */
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- Commander has no types for what it parses.
  function perform<Operand, Options>(
    command: Command,
    action: (operand: Operand, options: Options & CommonOptions) => number | Promise<number>,
  ): void {
    command.action(async () => {
      exitCode = await action(command.processedArgs[0] as Operand, command.optsWithGlobals());
    });
  }

  perform(
    program
      .description(packageJson.description)
      .version(packageJson.version)
      .option('--cabinet', 'run as a fullscreen kiosk; Ctrl+Q leaves it')
      .option('--songs <dir>', 'also use the songs in this folder; may be repeated', addPath)
      .option('--bio2 <port>', 'a BIO2 is on this serial port, whatever its USB ids', addPath)
      .option('--data-dir <dir>', 'where settings, replays and logs are kept', DEFAULT_DATA_FOLDER)
      .option('--json', 'print only JSON, one value a line'),
    (_, options) => openWindow(launchOf(options)),
  );

  perform(
    program
      .command('play')
      .description('play one chart and exit')
      .argument('<chart>')
      .option('--autoplay', 'let the cabinet play it')
      .option('--rate <percent>', RATE_HELP, parseRate)
      .option('--skin <file>', 'with this beatoraja skin: its .luaskin or .json', skinEntry)
      .option('--era <version>', 'keep time as this version did: 1 to 31, or modern', parseEra)
      .option(
        '--report <file>',
        'write score, frame and sound figures there as JSON',
        writableFile,
      ),
    (chart: string, options: PlayOptions & CommonOptions) => {
      const path = pathAsGiven(resolve(chart));
      return openWindow({
        ...launchOf(options),
        singlePlay: {
          kind: 'chart',
          path,
          autoplay: options.autoplay ?? false,
          side: 'left',
          // A program that runs this does not know what rate the player last trained at.
          options: { ratePercent: options.rate ?? 100, keepsPitch: true },
          skin: options.skin && givenEntryOf(options.skin),
        },
        skinFile: options.skin ?? null,
        era: options.era ?? null,
        reportFile: options.report ?? null,
        printsJson: options.json ?? false,
      });
    },
  );

  perform(
    program
      .command('replay')
      .description('show a replay')
      .argument('<file>')
      .option('--verify', 're-simulate it without a window, and compare the result'),
    async (file: string, options: { verify?: boolean } & CommonOptions) => {
      const places = chartPlacesOf(options.dataDir, options.songs ?? []);
      const verify = (): Promise<number> => runVerifyReplay(file, places, options.json ?? false);
      if (options.verify) return verify();

      const shown = await openWindow({
        ...launchOf(options),
        singlePlay: { kind: 'replay', path: resolve(file) },
        // It brings its own timing, so no monitor check is due.
        era: 'modern',
      });
      return shown === 0 && options.json ? verify() : shown;
    },
  );

  perform(
    program
      .command('scan')
      .description('add a folder of songs, or a zip, 7z or RAR archive, to the library')
      .argument('<dir>'),
    runScan,
  );

  perform(
    program
      .command('songs')
      .description('list the library as the song wheel groups it')
      .option('--search <text>', 'only the songs that have these words'),
    (_, options) => runSongs(options),
  );

  perform(
    program
      .command('skin')
      .description('work with skins')
      .command('check')
      .description('play a song under a skin for a few seconds, and say what it lacks')
      .argument('<file>', 'its .luaskin or .json', skinEntry)
      .option('--picture <file>', 'write a frame of it there, as PNG', writableFile)
      .addOption(new Option('--report <file>').hideHelp()),
    (skinFile: string, options: { picture?: string; report?: string } & CommonOptions) =>
      openWindow({
        ...launchOf(options),
        skinFile,
        skinCheck: { pictureFile: options.picture ?? null },
        reportFile: options.report ?? null,
        printsJson: options.json ?? false,
      }),
  );

  const table = program.command('table').description('tend difficulty tables');
  perform(
    table
      .command('add')
      .description('add a table, or bring it up to date')
      .argument('<source>', 'the address or path of its page or header', nonBlank),
    runTableAdd,
  );
  perform(table.command('list').description('name each table'), (_, options) =>
    runTableList(options),
  );
  perform(
    table.command('remove').description('forget a table; its songs stay').argument('<name>'),
    runTableRemove,
  );
  perform(
    table
      .command('get')
      .description("download a table's missing charts")
      .argument('<name>')
      .option('--level <level>', 'only those of this level', nonBlank),
    runTableGet,
  );

  perform(
    program
      .command('inspect')
      .description('describe charts')
      .argument('<chart...>')
      .option('--notes', 'list every note')
      .option('--draw <n>', 'the value of every #RANDOM (default: 1)', Number),
    (charts: string[], options: InspectOptions) => runInspect(charts.map(pathAsGiven), options),
  );

  perform(
    program
      .command('render')
      .description('mix the autoplayed song into a WAV file')
      .argument('<chart>')
      .requiredOption('--out <file>', 'the WAV file to write')
      .option('--rate <percent>', RATE_HELP, parseRate)
      .option('--level', 'level the loudness as play does'),
    (chart: string, options: RenderOptions) =>
      runRender(pathAsGiven(chart), options, threadUrl('decoder')),
  );

  perform(
    program
      .command('drift')
      .description('run the monitor check and the engine on a simulated display')
      .requiredOption('--era <version>', '1 to 31, or modern', parseEra)
      .requiredOption('--display <hz>', "the display's refresh rate", numberBetween(10, 1000))
      .addOption(
        new Option('--output-type <type>', 'for 15 to 19').choices(OUTPUT_TYPES).default('auto'),
      )
      .addOption(
        new Option('--refresh-mode <hz>', 'for 27 to 31 (default: the nearer)').choices([
          '60',
          '120',
        ]),
      )
      .option('--correct', 'correct to the measured rate, for 1 to 19')
      .option('--at <seconds>', 'the time of the note', numberBetween(0, 36_000), FORECAST_SECONDS),
    (_, options: DriftOptions) => runDrift(options),
  );

  perform(
    program
      .command('io-test')
      .description('show devices and their live input')
      .option('--seconds <n>', 'stop after so long (default: on Ctrl+C)', numberBetween(0, 86_400)),
    (_, options: IoTestOptions) => runIoTest(options),
  );

  const backups = new Backups(threadUrl('backup'));
  perform(
    program
      .command('backup')
      .description('save records, settings, replays, added songs and scores.db in one zip file')
      .argument('<file>'),
    (file: string, options: BackupOptions) => runBackup(file, options, backups),
  );

  perform(
    program
      .command('restore')
      .description('check a backup and put it in place, keeping what it replaces')
      .argument('<file>'),
    (file: string, options: BackupOptions) => runRestore(file, options, backups),
  );

  addServerCommands(program);

  perform(
    program
      .command('doctor')
      .description('check display, audio, controllers and files, and say how to mend each fault')
      .option(
        '--report <file>',
        'also write what a bug report needs, with no secrets',
        writableFile,
      ),
    (_, options: CommonOptions) => runDoctor(options, packageJson.version),
  );

  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    print(process.stderr, messageOf(error).split('\n'));
    return 1;
  }
}

function launchOf(options: CommonOptions): Launch {
  return {
    dataFolder: resolve(options.dataDir),
    songFolders: options.songs ?? [],
    bio2Paths: options.bio2 ?? [],
    isKiosk: options.cabinet ?? false,
    singlePlay: null,
    skinFile: null,
    skinCheck: null,
    era: null,
    reportFile: null,
    printsJson: false,
  };
}
