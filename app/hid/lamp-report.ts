import { KEYS_PER_SIDE, type Side } from '../chart/lanes.ts';
import type { Lamps } from '../input/lamps.ts';
import { encodeOutput } from './report-codec.ts';
import type { Control, Report, ReportDescriptor } from './report-descriptor.ts';
import { pageOf, PAGES } from './usage.ts';
import { buttonInputs, BUTTONS } from './usual-layout.ts';

/** Outputs on any other page may be rumble or a vendor's commands, and are left alone. */
const LAMP_PAGES: readonly number[] = [PAGES.led, PAGES.button, PAGES.ordinal];

export interface LampReport {
  readonly report: Report;
  /** The lamps of the seven keys, then of as many of E1 to E4 as have one. */
  readonly lamps: readonly Control[];
}

/** The first output report with lamps enough for the keys. */
export function findLampReport({ outputs }: ReportDescriptor): LampReport | undefined {
  for (const report of outputs.values()) {
    const lamps = report.controls.filter(
      ({ usage, array }) => !array && LAMP_PAGES.includes(pageOf(usage)),
    );
    if (lamps.length < KEYS_PER_SIDE) continue;

    // Most boards number their lamps with no gap at 8, unless they mirror every button.
    const mirrored = BUTTONS.flatMap((button) => lamps.filter(({ name }) => name === button));
    const isMirrored = mirrored.length === BUTTONS.length;
    return { report, lamps: isMirrored ? mirrored : lamps.slice(0, BUTTONS.length) };
  }
  return undefined;
}

export function encodeLamps({ report, lamps }: LampReport, side: Side, lit: Lamps): Uint8Array {
  const inputs = buttonInputs(side);
  return encodeOutput(report, (control) => {
    const input = inputs[lamps.indexOf(control)];
    return input && lit.has(input) ? control.maximum : 0;
  });
}
