import { bytesOf } from '../hid/descriptors.fixture.ts';
import { decodeInput } from '../hid/report-codec.ts';
import { parseReportDescriptor } from '../hid/report-descriptor.ts';
import { ControlReader } from './control-reader.ts';
import { layoutSchema } from './layout.ts';
import { withPacket } from './packet.ts';

/**
 * A board with one control of each kind, and none where the usual layout has it.
 * Input: 12 buttons, a hat, a signed 16-bit Z, a relative wheel, a slider and RX of a byte each.
 * Output 5: eight on/off lamps, then four with levels.
 */
export const ODD_DESCRIPTOR = bytesOf(
  '05 01 09 04 a1 01 85 03',
  '05 09 19 15 29 20 15 00 25 01 75 01 95 0c 81 02', // Buttons 21 to 32
  '05 01 09 39 25 07 75 04 95 01 81 42',
  '09 32 16 00 80 26 ff 7f 75 10 81 02',
  '09 38 15 81 25 7f 75 08 81 06',
  '09 36 09 33 15 00 26 ff 00 95 02 81 02',
  '85 05 05 0a 19 01 29 08 25 01 75 01 95 08 91 02',
  '19 09 29 0c 26 ff 00 75 08 95 04 91 02 c0',
);

export const ODD_LAMP_REPORT_BYTES = 6;

export const ODD_REST = { buttons: [], hat: 15, z: 0, wheel: 0, slider: 128, rx: 128 };

export function oddReport(controls) {
  const { buttons, hat, z, wheel, slider, rx } = { ...ODD_REST, ...controls };
  const bits = buttons.reduce((sum, button) => sum | (1 << (button - 21)), hat << 12);
  return Uint8Array.of(3, bits, bits >> 8, z, z >> 8, wheel, slider, rx);
}

/** A device behind a layout, with a clock that the test moves. */
export class TestDevice {
  nowUs = 0;
  changes = [];
  sliders = [];
  onWatched = (news) => void news;
  onInput = (change) => void this.changes.push(change);
  controls = {};

  readonly reader = new ControlReader('device', {
    onInput: (change) => this.onInput(change),
    onSlider: (change) => this.sliders.push(change),
    onWatched: (news) => this.onWatched(news),
  });
  readonly #descriptor;

  constructor(layout = {}, descriptor = ODD_DESCRIPTOR) {
    const parsed = layoutSchema.parse(layout);
    this.#descriptor = withPacket(parseReportDescriptor(descriptor), parsed.packet);
    this.reader.configure(parsed, false, 0);
  }

  send(report): this {
    decodeInput(this.#descriptor, report, (control, value) =>
      this.reader.set(control, value, this.nowUs),
    );
    this.reader.endReport(this.nowUs);
    return this;
  }

  /** Changes some controls of the odd board, and then waits. Its wheel moves for one report. */
  move(controls, thenMs = 10): this {
    this.controls = { ...this.controls, wheel: 0, ...controls };
    return this.send(oddReport(this.controls)).wait(thenMs);
  }

  wait(ms: number): this {
    for (let left = ms; left > 0; left--) this.reader.tick((this.nowUs += 1000));
    return this;
  }

  /** The changes since the last call. */
  seen(): string[] {
    return this.changes.splice(0).map(({ input, value }) => `${input} ${value}`);
  }
}
