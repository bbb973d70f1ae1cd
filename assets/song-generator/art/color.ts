/** Red, green and blue, from 0 to 255. */
export type Color = readonly [number, number, number];

export function rgb(hex: number): Color {
  return [hex >> 16, (hex >> 8) & 0xff, hex & 0xff];
}

export const NAVY = rgb(0x070b1e);
export const CYAN = rgb(0x2fe4ff);
export const MAGENTA = rgb(0xff3d9e);
export const AMBER = rgb(0xffb938);
export const VIOLET = rgb(0x6a3df0);
export const WHITE = rgb(0xf4f8ff);

export function clamp01(value: number): number {
  return Math.min(1, Math.max(0, value));
}

export function blend(from: Color, to: Color, amount: number): Color {
  const share = clamp01(amount);
  return [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share,
    from[2] + (to[2] - from[2]) * share,
  ];
}

/** The colour at `position`, from 0 to 1, along evenly spaced stops. */
export function gradient(stops: readonly Color[], position: number): Color {
  const scaled = clamp01(position) * (stops.length - 1);
  const index = Math.min(stops.length - 2, Math.floor(scaled));
  return blend(stops[index]!, stops[index + 1]!, scaled - index);
}
