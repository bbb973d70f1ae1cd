import { cssColour, PALETTE, WHITE } from '../theme/palette.ts';
import type { Brush, Sheet, Sprite } from './sheet.ts';

// Sprites are painted white or grey and tinted as they are drawn, unless they need several colours.

export type Art = Readonly<
  Record<'solid' | 'note' | 'mine' | 'glow' | 'ring' | 'star' | 'key' | 'platter' | 'slant', Sprite>
>;

const TURN = 2 * Math.PI;

export function paintArt(sheet: Sheet): Art {
  return {
    solid: centreOf(sheet.add(12, 12, paintSolid)),
    note: sheet.add(48, 12, paintNote),
    mine: sheet.add(48, 12, paintMine),
    key: sheet.add(32, 36, paintKey),
    platter: sheet.add(66, 66, paintPlatter),
    slant: sheet.add(44, 62, paintSlant),
    glow: sheet.add(64, 64, paintGlow),
    ring: sheet.add(96, 96, paintRing),
    star: sheet.add(96, 96, paintStar),
  };
}

/** One texel from the middle, which stretches to any size without a soft edge. */
function centreOf(sprite: Sprite): Sprite {
  const [u, v] = [(sprite.u0 + sprite.u1) / 2, (sprite.v0 + sprite.v1) / 2];
  return { ...sprite, u0: u, u1: u, v0: v, v1: v };
}

function withStops(
  gradient: CanvasGradient,
  stops: Readonly<Record<number, string>>,
): CanvasGradient {
  for (const [percent, colour] of Object.entries(stops))
    gradient.addColorStop(Number(percent) / 100, colour);
  return gradient;
}

function paintSolid(brush: Brush): void {
  brush.fillStyle = 'white';
  brush.fillRect(0, 0, 12, 12);
}

/** The leaning left end of a row. */
function paintSlant(brush: Brush): void {
  brush.fillStyle = 'white';
  brush.fill(new Path2D('M20 0H44L24 62H0z'));
}

function paintNote(brush: Brush): void {
  brush.fillStyle = withStops(brush.createLinearGradient(0, 0, 0, 12), {
    0: '#fff',
    55: '#f2f2f2',
    100: '#a8a8a8',
  });
  brush.roundRect(0, 0, 48, 12, 2);
  brush.fill();
}

function paintMine(brush: Brush): void {
  brush.fillStyle = '#2a0a10';
  brush.fillRect(0, 0, 48, 12);
  brush.strokeStyle = cssColour(PALETTE.amber);
  brush.lineWidth = 4;
  for (let x = -6; x < 54; x += 12) {
    brush.moveTo(x, 14);
    brush.lineTo(x + 12, -2);
  }
  brush.stroke();
}

function paintKey(brush: Brush): void {
  brush.roundRect(1, 1, 30, 34, 4);
  brush.fillStyle = withStops(brush.createLinearGradient(0, 0, 0, 36), {
    0: '#e4e4e4',
    100: '#989898',
  });
  brush.fill();
  brush.strokeStyle = 'white';
  brush.lineWidth = 2;
  brush.stroke();
}

function paintPlatter(brush: Brush): void {
  const circle = (radius: number, from = 0, to = 1): void => {
    brush.beginPath();
    brush.arc(33, 33, radius, from * TURN, to * TURN);
  };

  circle(31);
  brush.fillStyle = '#04060d';
  brush.fill();
  brush.strokeStyle = cssColour(PALETTE.dim);
  brush.lineWidth = 2;
  brush.stroke();

  brush.lineWidth = 1;
  brush.strokeStyle = cssColour(PALETTE.line);
  for (const radius of [16, 20, 24]) {
    circle(radius);
    brush.stroke();
  }

  brush.lineWidth = 3;
  brush.strokeStyle = cssColour(PALETTE.text);
  for (const start of [0, 0.5]) {
    circle(26, start, start + 0.12);
    brush.stroke();
  }

  circle(10);
  brush.fillStyle = cssColour(PALETTE.red);
  brush.fill();
  circle(2.5);
  brush.fillStyle = 'white';
  brush.fill();
}

function fillRadially(
  brush: Brush,
  radius: number,
  alphas: Readonly<Record<number, number>>,
): void {
  const stops = Object.entries(alphas).map(([at, alpha]) => [at, cssColour(WHITE, alpha)] as const);
  const gradient = brush.createRadialGradient(radius, radius, 0, radius, radius, radius);
  brush.fillStyle = withStops(gradient, Object.fromEntries(stops));
  brush.fillRect(0, 0, 2 * radius, 2 * radius);
}

function paintGlow(brush: Brush): void {
  fillRadially(brush, 32, { 0: 1, 25: 0.6, 55: 0.18, 100: 0 });
}

function paintRing(brush: Brush): void {
  fillRadially(brush, 48, { 55: 0, 84: 0.25, 92: 1, 100: 0 });
}

function paintStar(brush: Brush): void {
  brush.moveTo(48, 0);
  for (const [x, y] of [
    [96, 48],
    [48, 96],
    [0, 48],
    [48, 0],
  ] as const)
    brush.quadraticCurveTo(48, 48, x, y);
  brush.clip();
  fillRadially(brush, 48, { 0: 1, 100: 0.5 });
}
