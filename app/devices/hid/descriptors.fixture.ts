export function bytesOf(...hex: string[]) {
  return Buffer.from(hex.join('').replaceAll(' ', ''), 'hex');
}

/** Input `01 buttonsLow buttonsHigh x y`; output `02`, then a bit for keys 1 to 7 and E1 to E4. */
export const USUAL_DESCRIPTOR = bytesOf(
  '05 01 09 04 a1 01', // Joystick
  '85 01 05 09 19 01 29 10 15 00 25 01 75 01 95 10 81 02', // Report 1: buttons 1 to 16
  '05 01 09 30 09 31 26 ff 00 75 08 95 02 81 02', // X and Y, 0 to 255
  '85 02 05 0a 19 01 29 0b 25 01 75 01 95 0b 91 02', // Report 2: lamps 1 to 11
  '95 05 91 03 c0', // Padding
);

/** The button above each of USUAL_DESCRIPTOR's lamps. */
const LAMP_BUTTONS = [1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12];

export const LAMP_REPORT_BYTES = 3;

export function usualReport(buttons: Iterable<number>, x = 0) {
  const bits = [...buttons].reduce((sum, button) => sum | (1 << (button - 1)), 0);
  return Uint8Array.of(1, bits, bits >> 8, x, 127);
}

export function litButtonsOf(report: Uint8Array) {
  if (report[0] !== 2 || report.length !== LAMP_REPORT_BYTES) {
    throw new Error(`Not a lamp report: ${report.join(' ')}`);
  }
  const bits = report[1] | (report[2] << 8);
  return LAMP_BUTTONS.filter((_, lamp) => bits & (1 << lamp));
}

/** Input `x y z rz hat buttonsLow buttonsHigh`, with no report ids and no lamps. */
export const GAMEPAD_DESCRIPTOR = bytesOf(
  '05 01 09 05 a1 01',
  '09 30 09 31 09 32 09 35 15 00 26 ff 00 75 08 95 04 81 02', // Two sticks
  '09 39 25 07 75 04 95 01 81 42 81 03', // A hat, and padding
  '05 09 19 01 29 10 25 01 75 01 95 10 81 02 c0', // Buttons 1 to 16
);

/** Plain bytes in and out, with no report ids, as a home-built board declares them. */
export function vendorDescriptor(inputBytes: number, outputBytes: number) {
  return Buffer.concat([
    bytesOf('06 00 ff 09 01 a1 01 15 00 26 ff 00 75 08'),
    Buffer.of(0x09, 0x01, 0x95, inputBytes, 0x81, 0x02),
    Buffer.of(0x09, 0x02, 0x95, outputBytes, 0x91, 0x02, 0xc0),
  ]);
}
