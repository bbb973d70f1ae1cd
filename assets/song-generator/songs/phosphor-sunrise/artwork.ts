import { seededRandom } from '../../../../app/random.ts';
import { type Artwork, type Loop, NO_OVERLAY } from '../../art/artwork.ts';
import type { Canvas } from '../../art/canvas.ts';
import {
  AMBER,
  blend,
  type Color,
  CYAN,
  gradient,
  MAGENTA,
  NAVY,
  rgb,
  VIOLET,
  WHITE,
} from '../../art/color.ts';
import {
  box,
  disc,
  EDGE,
  line,
  type Point,
  polar,
  polygon,
  type Shape,
  sparkle,
  TURN,
} from '../../art/shapes.ts';
import { drawStars } from '../../art/stars.ts';

/** A time of day over a plain of light between two mountain ranges. */
interface Hour {
  /** From the top of the sky to the horizon. */
  readonly sky: readonly Color[];
  readonly sun: readonly Color[];
  readonly sunY: number;
  readonly grid: Color;
  readonly rayOpacity: number;
}

const HORIZON = 0.28;
const SUN_RADIUS = 0.46;
const RAY_COUNT = 14;

const NIGHT: Hour = {
  sky: [NAVY, rgb(0x0b1440), rgb(0x14509a)],
  sun: [WHITE, CYAN, VIOLET],
  sunY: 0.36,
  grid: CYAN,
  rayOpacity: 0,
};
const DAWN: Hour = {
  sky: [NAVY, rgb(0x241259), rgb(0x9c2482)],
  sun: [AMBER, MAGENTA, VIOLET],
  sunY: 0.12,
  grid: MAGENTA,
  rayOpacity: 0,
};
const SUNRISE: Hour = {
  sky: [rgb(0x0d0f38), rgb(0x42187a), rgb(0xe0408a)],
  sun: [rgb(0xfff3b0), AMBER, MAGENTA],
  sunY: -0.16,
  grid: CYAN,
  rayOpacity: 0.22,
};

function drawLandscape(canvas: Canvas, hour: Hour, phase: number): void {
  canvas.fill((_, y) => gradient(hour.sky, (y + 1) / (HORIZON + 1)));
  drawStars(canvas, 0.1, phase);
  drawSun(canvas, hour, phase);
  drawRange(canvas, hour, { seed: 11, height: 0.5, haze: 0.35 });
  drawRange(canvas, hour, { seed: 4, height: 0.3, haze: 0.08 });
  drawPlain(canvas, hour, phase);
}

function drawSun(canvas: Canvas, { sky, sun, sunY, rayOpacity }: Hour, phase: number): void {
  const centre: Point = [0, sunY];

  for (let ray = 0; ray < RAY_COUNT; ray++) {
    const edges = [0, 0.4].map((edge) => polar(centre, 2, (ray + phase + edge) / RAY_COUNT));
    canvas.draw(polygon([centre, ...edges]), sky.at(-1)!, { opacity: rayOpacity });
  }
  for (const halo of [0.2, 0.11, 0.045]) {
    canvas.draw(disc(centre, SUN_RADIUS + halo), sky.at(-1)!, { opacity: 0.3 });
  }

  const face = disc(centre, SUN_RADIUS);
  const slitPitch = 0.085;
  const slatted: Shape = {
    bounds: face.bounds,
    distance: (x, y) => {
      const fromSlit = Math.abs(((y / slitPitch + 20 - phase) % 1) - 0.5) * slitPitch;
      return Math.max(face.distance(x, y), 0.045 * (y - sunY + 0.24) - 0.004 - fromSlit);
    },
  };
  canvas.draw(slatted, (_, y) => gradient(sun, 0.5 + (y - sunY) / (2 * SUN_RADIUS)));
}

/** Peaks with a lit face each, which grow toward the sides to leave a valley for the sun. */
function drawRange(
  canvas: Canvas,
  { sky, grid }: Hour,
  { seed, height, haze }: { seed: number; height: number; haze: number },
): void {
  const random = seededRandom(seed);
  const shade = blend(NAVY, sky.at(-1)!, haze);

  for (const offset of [1.3, 1.02, 0.76, 0.52]) {
    for (const side of [-1, 1]) {
      const rise = height * offset * (0.65 + 0.45 * random());
      const x = side * (offset + 0.1 * random() - 0.05);
      const peak: Point = [x, HORIZON - rise];
      const foot = (reach: number): Point => [x - side * reach * rise, HORIZON + 0.01];

      canvas.draw(polygon([foot(-1.2), peak, foot(1.2)]), shade);
      canvas.draw(polygon([foot(0.25), peak, foot(1.2)]), blend(shade, sky.at(-1)!, 0.3));
      canvas.draw(line(peak, foot(1.2), 0.005), grid, { opacity: 0.9 - haze });
    }
  }
}

/** The grid moves by one square in each loop. */
function drawPlain(canvas: Canvas, { sky, grid }: Hour, phase: number): void {
  const mist = blend(NAVY, sky.at(-1)!, 0.55);
  const depthAt = (y: number): number => (y - HORIZON) / (1 - HORIZON);
  const ground = (_: number, y: number): Color => blend(mist, NAVY, 1.8 * depthAt(y));
  const wire = (x: number, y: number): Color => blend(ground(x, y), grid, 1.5 * depthAt(y));

  canvas.draw(box([-2, HORIZON], [2, 2]), ground);
  for (let column = -7; column <= 7; column++) {
    canvas.draw(line([column * 0.05, HORIZON], [column * 0.46, 1], 0.006), wire);
  }
  for (let row = 0; row < 13; row++) {
    const nearness = 1 / (1 + 0.45 * (row - phase));
    const y = HORIZON + (1 - HORIZON) * (1.14 * nearness - 0.14);
    canvas.draw(line([-EDGE, y], [EDGE, y], 0.003 + 0.007 * nearness), wire);
  }
  canvas.draw(line([-EDGE, HORIZON], [EDGE, HORIZON], 0.006), blend(grid, WHITE, 0.5), {
    glow: 0.07,
  });
}

/** A dart that banks from side to side on its way to the sun. */
function drawGlider(canvas: Canvas, phase: number): void {
  const sway = Math.sin(TURN * phase);
  const bank = 0.03 * Math.cos(TURN * phase);
  const at = (x: number, y: number): Point =>
    polar(polar([0.12 * sway, 0.62], x, bank), y, bank + 0.25);

  for (const side of [-1, 1]) {
    canvas.draw(
      polygon([at(side * 0.07, 0.03), at(side * 0.13, 0.04), at(side * 0.13, 0.27)]),
      MAGENTA,
    );
    canvas.draw(
      polygon([at(0, -0.15), at(side * 0.3, 0.1), at(side * 0.05, 0.04)]),
      side < 0 ? WHITE : rgb(0xb9d4ff),
    );
    canvas.draw(
      polygon([at(0, -0.15), at(side * 0.05, 0.04), at(0, 0.1)]),
      side < 0 ? rgb(0x5a78d8) : rgb(0x2c3c96),
    );
  }
}

function drawGlints(canvas: Canvas, phase: number): void {
  const random = seededRandom(21);
  const count = 8;

  for (let glint = 0; glint < count; glint++) {
    const centre: Point = [(2 * ((glint * 3) % count) + 1) / count - 1, -0.45 - 0.45 * random()];
    const life = (phase + glint / count) % 1;
    const radius = 0.075 * Math.sin(Math.PI * life) ** 2;
    if (radius > 0.015) canvas.draw(sparkle(centre, radius), glint % 2 ? WHITE : CYAN);
  }
}

function landscape(name: string, hour: Hour, beats: number): Loop {
  return { name, frames: 8, beats, draw: (canvas, phase) => drawLandscape(canvas, hour, phase) };
}

const night = landscape('night', NIGHT, 1);
const dawn = landscape('dawn', DAWN, 2);
const sunrise = landscape('sunrise', SUNRISE, 1);
const glider: Loop = { name: 'glider', frames: 24, beats: 4, draw: drawGlider };
const glints: Loop = { name: 'glints', frames: 16, beats: 4, draw: drawGlints };

export const ARTWORK: Artwork = {
  shots: {
    leadIn: { base: night, overlay: NO_OVERLAY },
    groove: { base: night, overlay: glider },
    breakdown: { base: dawn, overlay: glints },
    build: { base: { ...dawn, beats: 1 }, overlay: glider },
    anthem: { base: sunrise, overlay: glider },
    ending: { base: { ...sunrise, beats: 2 }, overlay: glints },
  },
  drawCover: (canvas) => {
    drawLandscape(canvas, SUNRISE, 0.3);
    drawGlints(canvas, 0.2);
    drawGlider(canvas, 0.04);
  },
};
