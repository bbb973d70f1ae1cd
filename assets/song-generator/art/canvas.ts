import { clamp01, type Color } from './color.ts';
import type { Shape } from './shapes.ts';

export type Paint = Color | ((x: number, y: number) => Color);

interface Finish {
  readonly opacity?: number;
  /** How far light spills past the edge. */
  readonly glow?: number;
}

const GLOW_OPACITY = 0.45;

/** A picture that starts black. Shapes are distance fields, which gives smooth edges and glow. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  /** Red, green and blue of each pixel, row by row. */
  readonly samples: Float32Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.samples = new Float32Array(3 * width * height);
  }

  fill(paint: Paint): void {
    const bounds = [
      [-Infinity, -Infinity],
      [Infinity, Infinity],
    ] as const;
    this.draw({ bounds, distance: () => -1 }, paint);
  }

  draw({ bounds, distance }: Shape, paint: Paint, { opacity = 1, glow = 0 }: Finish = {}): void {
    const pixel = 2 / this.height;
    const [left, right] = pixelSpan(bounds[0][0] - glow, bounds[1][0] + glow, pixel, this.width);
    const [top, bottom] = pixelSpan(bounds[0][1] - glow, bounds[1][1] + glow, pixel, this.height);

    for (let row = top; row < bottom; row++) {
      const y = (row + 0.5 - this.height / 2) * pixel;

      for (let column = left; column < right; column++) {
        const x = (column + 0.5 - this.width / 2) * pixel;
        const outside = distance(x, y);
        const halo = glow > 0 ? GLOW_OPACITY * clamp01(1 - outside / glow) ** 3 : 0;
        const cover = opacity * Math.max(halo, clamp01(0.5 - outside / pixel));

        if (cover > 0)
          this.tint(column, row, typeof paint === 'function' ? paint(x, y) : paint, cover);
        // No pixel nearer than the shape's reach can be touched.
        else column += Math.max(0, Math.floor((outside - glow) / pixel) - 1);
      }
    }
  }

  colorAt(column: number, row: number): Color {
    const offset = 3 * (row * this.width + column);
    return [this.samples[offset]!, this.samples[offset + 1]!, this.samples[offset + 2]!];
  }

  tint(column: number, row: number, color: Color, amount: number): void {
    const offset = 3 * (row * this.width + column);
    for (let part = 0; part < 3; part++) {
      this.samples[offset + part]! += (color[part]! - this.samples[offset + part]!) * amount;
    }
  }
}

/** The pixels that cover `from` to `to`, on an axis of `count` pixels centred on 0. */
function pixelSpan(from: number, to: number, pixel: number, count: number): [number, number] {
  return [
    Math.max(0, Math.floor(from / pixel + count / 2) - 1),
    Math.min(count, Math.ceil(to / pixel + count / 2) + 1),
  ];
}
