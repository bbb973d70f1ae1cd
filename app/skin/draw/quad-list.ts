import type { Picture } from '../facts/facts.ts';
import type { Defined } from '../format/document.ts';

/** `add` is `over` with no cover, so the two are drawn together. A `fill` is one solid colour. */
export type Blend = 'over' | 'multiply' | 'invert' | 'opaque' | 'fill' | 'black-is-clear';

/** How to draw a font whose alpha is the distance from its edge. Colours are RRGGBBAA. */
export type DistanceField = Pick<
  Defined<'text'>,
  | 'outlineColor'
  | 'outlineWidth'
  | 'shadowColor'
  | 'shadowSmoothness'
  | 'shadowOffsetX'
  | 'shadowOffsetY'
>;

/** In pixels, from the top left. */
export interface Region {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Quad extends Region {
  u0: number;
  v0: number;
  u1: number;
  v1: number;
  colour: number;
  /** `light` scales the colour, and `cover` hides what is behind. */
  light: number;
  cover: number;
  /** Clockwise on the screen. */
  radians: number;
  pivotX: number;
  pivotY: number;
  /** These four are what a draw call cannot vary. */
  picture: Picture;
  blend: Blend;
  isSmooth: boolean;
  field: DistanceField | null;
}

/** Whether nothing behind its region shows. */
export function isSolid({ blend, radians }: Quad): boolean {
  return radians === 0 && (blend === 'fill' || blend === 'opaque');
}

/** Twenty times the busiest published skin. Any more are left out. */
const MOST_QUADS = 30_000;

/** What one frame draws, from the back to the front. Its quads are used again in the next. */
export class QuadList {
  count = 0;
  readonly quads: Quad[] = [];

  /** The caller sets every field. */
  add(picture: Picture): Quad | null {
    if (this.count === MOST_QUADS) return null;
    const quad = (this.quads[this.count++] ??= {
      ...{ left: 0, top: 0, right: 0, bottom: 0, u0: 0, v0: 0, u1: 0, v1: 0 },
      ...{ colour: 0, light: 0, cover: 0, radians: 0, pivotX: 0, pivotY: 0 },
      ...{ picture, blend: 'over', isSmooth: false, field: null },
    });
    quad.picture = picture;
    return quad;
  }
}

export interface Corner {
  readonly x: number;
  readonly y: number;
  readonly u: number;
  readonly v: number;
}

/** Where a quad's corners lie once it is turned, in order around it. */
export function cornersOf(quad: Quad): Corner[] {
  const { left, top, right, bottom, u0, v0, u1, v1, radians, pivotX, pivotY } = quad;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  const turned = (x: number, y: number, u: number, v: number): Corner => ({
    x: pivotX + (x - pivotX) * cos - (y - pivotY) * sin,
    y: pivotY + (x - pivotX) * sin + (y - pivotY) * cos,
    u,
    v,
  });
  return [
    turned(left, top, u0, v0),
    turned(right, top, u1, v0),
    turned(right, bottom, u1, v1),
    turned(left, bottom, u0, v1),
  ];
}

export function boundsOf(quad: Quad): Region {
  if (quad.radians === 0) return quad;
  const corners = cornersOf(quad);
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  return {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  };
}

export function overlap(a: Region, b: Region): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** The part of a convex shape that lies within a region. */
export function cornersWithin(corners: readonly Corner[], region: Region): readonly Corner[] {
  const depths: ((corner: Corner) => number)[] = [
    ({ x }) => x - region.left,
    ({ x }) => region.right - x,
    ({ y }) => y - region.top,
    ({ y }) => region.bottom - y,
  ];
  return depths.reduce(
    (shape, depthOf) =>
      shape.flatMap((from, at) => {
        const to = shape[(at + 1) % shape.length] ?? from;
        const kept = depthOf(from) >= 0 ? [from] : [];
        if (depthOf(from) >= 0 === depthOf(to) >= 0) return kept;

        const share = depthOf(from) / (depthOf(from) - depthOf(to));
        const mixed = (key: keyof Corner): number => from[key] + (to[key] - from[key]) * share;
        return [...kept, { x: mixed('x'), y: mixed('y'), u: mixed('u'), v: mixed('v') }];
      }),
    corners,
  );
}
