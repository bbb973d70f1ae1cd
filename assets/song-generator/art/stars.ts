import { seededRandom } from '../../../app/random.ts';
import type { Canvas } from './canvas.ts';
import { WHITE } from './color.ts';
import { disc, EDGE, TURN } from './shapes.ts';

const STAR_COUNT = 90;

/** Twinkling stars that fade toward `bottom`. */
export function drawStars(canvas: Canvas, bottom: number, phase: number): void {
  const random = seededRandom(7);

  for (let star = 0; star < STAR_COUNT; star++) {
    const depth = random();
    const centre = [EDGE * (2 * random() - 1), depth * (bottom + 1) - 1] as const;
    const twinkle = 0.75 + 0.25 * Math.sin(TURN * (phase + random()));
    const radius = 0.003 + 0.005 * random() ** 3;
    canvas.draw(disc(centre, radius), WHITE, { opacity: twinkle * (1 - depth ** 2) });
  }
}
