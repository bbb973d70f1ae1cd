import {
  LAMP_REPORT_BYTES,
  litButtonsOf,
  USUAL_DESCRIPTOR,
  usualReport,
} from '../../app/devices/hid/descriptors.fixture.ts';
import type { HidTestbed } from './hid-testbed.ts';
import { VirtualBoard, type BoardKind } from './virtual-board.ts';

export function usualController(socket: number): BoardKind {
  return {
    name: 'Virtual controller',
    usbId: '1ccf:8048',
    serialNumber: `VIRTUAL${socket + 1}`,
    descriptor: USUAL_DESCRIPTOR,
    restReport: usualReport([]),
    outputBytes: LAMP_REPORT_BYTES,
  };
}

/**
 * A controller of the usual layout: buttons 1 to 7 are the keys and 9 to 12 are E1 to E4. Whatever
 * moves a control sends one report before it returns, and returns the time of that.
 */
export class VirtualController extends VirtualBoard {
  #buttons = new Set<number>();
  #position = 0;

  constructor(testbed: HidTestbed, socket: number) {
    super(testbed, socket, usualController(socket));
  }

  /** Every lamp report so far, refreshes included. */
  get lampHistory() {
    return this.outputs.map(({ timeUs, report }) => ({ timeUs, buttons: litButtonsOf(report) }));
  }

  /** Holds these buttons and no others. */
  set(buttons: readonly number[]) {
    this.#buttons = new Set(buttons);
    return this.send(usualReport(this.#buttons, this.#position));
  }

  press(button: number) {
    return this.set([...this.#buttons, button]);
  }

  release(button: number) {
    return this.set([...this.#buttons].filter((held) => held !== button));
  }

  /** Turns the platter, clockwise if positive. It has 256 steps; a scratch takes two. */
  turn(steps: number) {
    this.#position = (this.#position + steps) & 0xff;
    return this.set([...this.#buttons]);
  }

  litButtons() {
    const report = this.lastOutput();
    return report ? litButtonsOf(report) : [];
  }

  override plug() {
    this.#buttons.clear();
    this.#position = 0;
    super.plug();
  }
}
