import { seededRandom } from '../../../app/random.ts';
import { Canvas } from './canvas.ts';
import { gradient, NAVY, rgb, WHITE } from './color.ts';
import { line, polar, type Shape } from './shapes.ts';

const ALARM = rgb(0xff2f55);
const TEAR_ROWS = 16;
const MAX_TEAR_COLUMNS = 44;
const SCAN_LINE_ROWS = 4;

/** The picture as a failing monitor shows it: dim, red, torn and crossed out. */
export function missPicture(source: Canvas): Canvas {
  const { width, height } = source;
  const canvas = new Canvas(width, height);
  const random = seededRandom(1);
  let tear = 0;

  for (let row = 0; row < height; row++) {
    if (row % TEAR_ROWS === 0) tear = Math.round((2 * random() - 1) ** 3 * MAX_TEAR_COLUMNS);
    const dimming = row % SCAN_LINE_ROWS === 0 ? 0.3 : 0.55;

    for (let column = 0; column < width; column++) {
      const brightness = Math.max(...source.colorAt((column + tear + width) % width, row)) / 255;
      canvas.tint(column, row, gradient([NAVY, ALARM], brightness * dimming), 1);
    }
  }

  const strokes = (strokeWidth: number): Shape[] =>
    [1 / 8, 3 / 8].map((turns) =>
      line(polar([0, 0], 0.4, turns), polar([0, 0], -0.4, turns), strokeWidth),
    );
  for (const stroke of strokes(0.15)) canvas.draw(stroke, ALARM, { glow: 0.2 });
  for (const stroke of strokes(0.06)) canvas.draw(stroke, WHITE);
  return canvas;
}
