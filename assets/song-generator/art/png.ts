import { encode } from 'fast-png';
import type { Canvas } from './canvas.ts';
import { type Color, rgb } from './color.ts';

/** A colour of the pictures, and how much it counts when the palette is chosen. */
interface Swatch {
  readonly hex: number;
  readonly color: Color;
  readonly weight: number;
}

interface Cluster {
  readonly swatches: readonly Swatch[];
  readonly mean: Color;
  /** The part of the colour (red, green or blue) that varies most, and by how much. */
  readonly widestPart: number;
  readonly spread: number;
}

const BLACK = 0;
/** Below 1, so that small bright details keep their colours beside a large sky. */
const AREA_EXPONENT = 0.7;

/**
 * Encodes the frames of an animation with one palette, so that nothing flickers between them.
 * Pure black keeps an entry to itself, because BMS overlays use it for transparency.
 */
export function encodePngs(frames: readonly Canvas[], colorCount: number): Uint8Array[] {
  const pictures = frames.map(hexPixelsOf);
  const clusters = clustered(swatchesOf(pictures), colorCount - 1);
  const palette = [rgb(BLACK), ...clusters.map(({ mean }) => mean)].map((color) =>
    color.map(Math.round),
  );

  const entries = new Map([[BLACK, 0]]);
  clusters.forEach(({ swatches }, index) => {
    for (const { hex } of swatches) entries.set(hex, index + 1);
  });

  return frames.map(({ width, height }, index) => {
    const data = Uint8Array.from(pictures[index]!, (hex) => entries.get(hex)!);
    return encode({ width, height, data, channels: 1, palette }, { zlib: { level: 9, mem: 12 } });
  });
}

function hexPixelsOf({ samples, width, height }: Canvas): Uint32Array {
  const bytes = new Uint8ClampedArray(samples);
  return new Uint32Array(width * height).map(
    (_, pixel) => (bytes[3 * pixel]! << 16) | (bytes[3 * pixel + 1]! << 8) | bytes[3 * pixel + 2]!,
  );
}

function swatchesOf(pictures: readonly Uint32Array[]): Swatch[] {
  const areas = new Map<number, number>();
  for (const pixels of pictures) {
    for (const hex of pixels) areas.set(hex, (areas.get(hex) ?? 0) + 1);
  }
  areas.delete(BLACK);

  return [...areas].map(([hex, area]) => ({ hex, color: rgb(hex), weight: area ** AREA_EXPONENT }));
}

/** Halves the most varied cluster until there are `count`, or each holds one colour. */
function clustered(swatches: readonly Swatch[], count: number): Cluster[] {
  const clusters = swatches.length > 0 ? [clusterOf(swatches)] : [];

  while (clusters.length < Math.min(count, swatches.length)) {
    clusters.sort((a, b) => a.spread - b.spread);
    const { swatches: members, mean, widestPart } = clusters.pop()!;
    const isLow = ({ color }: Swatch): boolean => color[widestPart]! < mean[widestPart]!;
    clusters.push(clusterOf(members.filter(isLow)));
    clusters.push(clusterOf(members.filter((swatch) => !isLow(swatch))));
  }
  return clusters;
}

function clusterOf(swatches: readonly Swatch[]): Cluster {
  const weighted = (value: (color: Color) => number): number =>
    swatches.reduce((sum, { color, weight }) => sum + weight * value(color), 0);
  const total = weighted(() => 1);
  const meanOf = (part: number): number => weighted((color) => color[part]!) / total;

  const mean: Color = [meanOf(0), meanOf(1), meanOf(2)];
  const spreads = mean.map((middle, part) => weighted((color) => (color[part]! - middle) ** 2));
  const spread = Math.max(...spreads);
  return { swatches, mean, widestPart: spreads.indexOf(spread), spread };
}
