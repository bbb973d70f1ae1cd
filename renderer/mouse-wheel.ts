/** About one notch of a wheel. A touchpad sends many small steps, which add up to it. */
const PIXELS_PER_ROW = 50;

/** Gives a listener for wheel events, which calls `onRow` with 1 for each row down and -1 for up. */
export function byRows(onRow: (direction: number) => void): (event: WheelEvent) => void {
  let pixels = 0;
  return ({ deltaY }) => {
    pixels += deltaY;
    if (Math.abs(pixels) < PIXELS_PER_ROW) return;
    onRow(Math.sign(pixels));
    pixels = 0;
  };
}
