import { isAmong } from '../../is-among.ts';
import { encodeOutput } from '../hid/report-codec.ts';
import type { Control, Report, ReportDescriptor } from '../hid/report-descriptor.ts';
import { CHANNELS, colourOf, type Lamp, type Lights } from '../lamps/lamps.ts';
import { tickerByte } from '../lamps/ticker.ts';
import { controlOf, wordOf } from './binding.ts';
import { rowsOf, type Layout } from './layout.ts';

type Driver = (lights: Lights, control: Control) => number;

/**
 * Makes the output reports of one device. It leaves alone every report in which nothing was ever
 * bound or tested, since that may be rumble or a vendor's commands.
 */
export class LampReports {
  readonly #descriptor: ReportDescriptor;
  readonly #inUse = new Set<Report>();
  #drivers = new Map<string, Driver>();

  constructor(descriptor: ReportDescriptor) {
    this.#descriptor = descriptor;
  }

  /** While an output is `underTest`, it alone is lit. */
  configure(layout: Layout, underTest: string | null): void {
    this.#drivers = driversOf(layout);
    this.#takeIntoUse();
    if (underTest === null) return;

    this.#drivers = new Map([[underTest, (_, { maximum }) => maximum]]);
    this.#takeIntoUse();
  }

  encode(lights: Lights): Uint8Array[] {
    return [...this.#inUse].map((report) =>
      encodeOutput(report, (control) => this.#drivers.get(control.name)?.(lights, control) ?? 0),
    );
  }

  #takeIntoUse(): void {
    for (const report of this.#descriptor.outputs.values()) {
      if (report.controls.some(({ name }) => this.#drivers.has(name))) this.#inUse.add(report);
    }
  }
}

function driversOf({ lamps, ticker }: Layout): Map<string, Driver> {
  const drivers = new Map<string, Driver>();
  for (const [lamp, bindings] of rowsOf(lamps)) {
    for (const each of bindings) drivers.set(controlOf(each), lampDriver(lamp, wordOf(each) ?? ''));
  }
  ticker.forEach((name, index) => drivers.set(name, (lights) => tickerByte(lights.ticker, index)));
  return drivers;
}

function lampDriver(lamp: Lamp, word: string): Driver {
  const tint = isAmong(CHANNELS, word) ? colourOf(lamp)[word] : 1;
  return ({ levels }, { maximum }) => {
    const level = (levels[lamp] ?? 0) * tint;
    return word === 'on-off' ? Math.round(level) * maximum : Math.round(level * maximum);
  };
}
