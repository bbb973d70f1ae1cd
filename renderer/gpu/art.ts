import type { Brush, Sheet, Sprite } from './sheet.ts';

// Sprites are painted white, and tinted as they are drawn.

export type Art = Readonly<Record<'solid' | 'slant', Sprite>>;

export function paintArt(sheet: Sheet): Art {
  return {
    solid: centreOf(sheet.add(12, 12, paintSolid)),
    slant: sheet.add(44, 62, paintSlant),
  };
}

/** One texel from the middle, which stretches to any size without a soft edge. */
function centreOf(sprite: Sprite): Sprite {
  const [u, v] = [(sprite.u0 + sprite.u1) / 2, (sprite.v0 + sprite.v1) / 2];
  return { ...sprite, u0: u, u1: u, v0: v, v1: v };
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
