import type { ControllerStatus } from '../../app/devices/mapping/controller-status.ts';
import { partsBoundTo, type Part } from '../../app/devices/mapping/edit-layout.ts';
import type { Mappings } from '../../app/devices/mapping/mappings.ts';
import { sidesLabel } from '../../app/devices/mapping/part-labels.ts';
import { english } from '../../app/ui-text.ts';
import type { ControlChange } from '../../native-io/io/devices/open-board.ts';
import { idleIoSetup } from '../io/idle-io.ts';
import { IoThread } from '../io/io-thread.ts';
import { dataPaths, threadUrl } from '../paths.ts';
import { salvage } from '../storage/guarded-file.ts';
import { MAPPINGS_FORMAT } from '../storage/mappings-file.ts';

export interface IoTestOptions {
  readonly dataDir: string;
  readonly seconds?: number;
  readonly json?: boolean;
  readonly bio2?: readonly string[];
}

/** Prints devices as they come and go, and each change of each control. */
class IoPrinter {
  readonly #mappings: Mappings;
  readonly #printsJson: boolean;
  #devices: readonly ControllerStatus[] = [];
  #lines: ReadonlySet<string> | null = null;

  constructor(mappings: Mappings, printsJson: boolean) {
    this.#mappings = mappings;
    this.#printsJson = printsJson;
  }

  /** With `--json`, standard output is for changes alone. */
  say(text: string): void {
    if (this.#printsJson) console.error(text);
    else console.log(text);
  }

  showDevices(devices: readonly ControllerStatus[]): void {
    this.#devices = devices;
    if (devices.length === 0 && !this.#lines) this.say('No device yet. Plug one in.');

    const settled = devices.filter(({ state }) => state !== 'starting');
    const lines = new Set(settled.map((device) => this.#describe(device)));
    for (const line of lines) if (!this.#lines?.has(line)) this.say(line);
    this.#lines = lines;
  }

  showChange(change: ControlChange): void {
    const { timeUs, device, control, value } = change;
    const input = this.#partOf(change);
    const columns = [(timeUs / 1e6).toFixed(6), device, control.padEnd(12), value, input ?? ''];
    console.log(
      this.#printsJson ? JSON.stringify({ ...change, input }) : columns.join('  ').trim(),
    );
  }

  #describe({ id, name, problem, sides, proposal, isForGames }: ControllerStatus): string {
    const mapping = this.#mappings[id] ?? proposal;
    const layout =
      mapping?.profile ?? (mapping?.isGuess ? 'the usual layout' : 'its saved mapping');
    const use = mapping ? `${english(sidesLabel(sides))}, by ${layout}` : 'Not mapped';
    // Nobody needs a udev rule for their mouse.
    const fault = isForGames || mapping || !id ? problem : problem && 'Cannot be read';
    return `${id} ${english(name)}: ${english(fault ?? use)}`.trim();
  }

  #partOf({ device, control }: ControlChange): Part | undefined {
    const proposal = this.#devices.find(({ id }) => id === device)?.proposal;
    const layout = (this.#mappings[device] ?? proposal)?.layout;
    return layout && partsBoundTo(layout, control)[0];
  }
}

/** Listens for `seconds` from when the devices are open, or else until Ctrl+C. */
export async function runIoTest({ dataDir, seconds, json, bio2 }: IoTestOptions): Promise<number> {
  const path = dataPaths(dataDir).mappings;
  const { value: mappings, problems } = await salvage(path, MAPPINGS_FORMAT);
  for (const problem of problems) console.error(`${path}: ${english(problem)}`);

  const printer = new IoPrinter(mappings, json ?? false);
  const ended = Promise.withResolvers<string | null>();
  const end = (): void => ended.resolve(null);
  let timer: NodeJS.Timeout | undefined;

  const setup = await idleIoSetup(mappings, { bio2Paths: bio2 ?? [], isOnlyListening: true });
  const thread = new IoThread(threadUrl('io'), setup, {
    onReport(report) {
      if (report.kind === 'control') printer.showChange(report.change);
      if (report.kind === 'notice') printer.say(english(report.text));
      if (report.kind !== 'controllers') return;
      printer.showDevices(report.controllers);
      if (seconds !== undefined) timer ??= setTimeout(end, seconds * 1000);
    },
    onStopped: (cause) => ended.resolve(english(cause)),
  });
  process.once('SIGINT', end).once('SIGTERM', end);
  process.stdout.on('error', end);

  const failure = await ended.promise;
  clearTimeout(timer);
  await thread.close();
  if (failure !== null) throw new Error(`The IO thread failed: ${failure}`);
  return 0;
}
