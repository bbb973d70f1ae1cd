import { clamp01 } from './color.ts';

/** The origin is the centre of the picture; y runs from -1 at the top to 1 at the bottom. */
export type Point = readonly [x: number, y: number];

export interface Shape {
  /** Corners between which the whole shape lies. */
  readonly bounds: readonly [min: Point, max: Point];
  /** To the edge; negative inside. */
  readonly distance: (x: number, y: number) => number;
}

export const TURN = 2 * Math.PI;
/** The largest x in the widest picture, the stage file. */
export const EDGE = 4 / 3;

export function polar([x, y]: Point, radius: number, turns: number): Point {
  return [x + radius * Math.cos(turns * TURN), y + radius * Math.sin(turns * TURN)];
}

function boundsOf(points: readonly Point[], margin: number): Shape['bounds'] {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  return [
    [Math.min(...xs) - margin, Math.min(...ys) - margin],
    [Math.max(...xs) + margin, Math.max(...ys) + margin],
  ];
}

function distanceToSegment(x: number, y: number, from: Point, to: Point): number {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const along = clamp01(((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1));
  return Math.sqrt((x - from[0] - along * dx) ** 2 + (y - from[1] - along * dy) ** 2);
}

export function line(from: Point, to: Point, width: number): Shape {
  return {
    bounds: boundsOf([from, to], width / 2),
    distance: (x, y) => distanceToSegment(x, y, from, to) - width / 2,
  };
}

export function disc(centre: Point, radius: number): Shape {
  return line(centre, centre, 2 * radius);
}

export function polygon(corners: readonly Point[]): Shape {
  const distance = (x: number, y: number): number => {
    let nearest = Infinity;
    let inside = false;
    let from = corners.at(-1)!;

    for (const to of corners) {
      nearest = Math.min(nearest, distanceToSegment(x, y, from, to));
      const share = (y - from[1]) / (to[1] - from[1]);
      if (from[1] > y !== to[1] > y && x < from[0] + share * (to[0] - from[0])) inside = !inside;
      from = to;
    }
    return inside ? -nearest : nearest;
  };
  return { bounds: boundsOf(corners, 0), distance };
}

export function box([left, top]: Point, [right, bottom]: Point): Shape {
  return polygon([
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ]);
}

/** A line of the given width along the edge of a shape. */
export function outline({ bounds, distance }: Shape, width: number): Shape {
  return {
    bounds: boundsOf(bounds, width / 2),
    distance: (x, y) => Math.abs(distance(x, y)) - width / 2,
  };
}

/** A star of four points. */
export function sparkle(centre: Point, radius: number): Shape {
  return polygon(
    Array.from({ length: 8 }, (_, index) =>
      polar(centre, radius * (index % 2 ? 0.2 : 1), index / 8),
    ),
  );
}
