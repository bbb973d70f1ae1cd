import type { Crop } from '../../rules/chart/chart.ts';
import type { Size } from '../../rules/timing/scaling.ts';
import type { BgaFacts } from '../facts/facts.ts';
import type { Placing } from '../format/skin.ts';
import type { Drawing, DrawObject } from './drawing.ts';
import { cellOf, fitted, isCropping } from './pen.ts';

/** The canvas that BMS images were drawn for. A smaller one sits at its top, unscaled. */
const CLASSIC: Size = { width: 256, height: 256 };
const DIMMED = 1 / 3;
const FIT_INSIDE = 1;

type Layer = NonNullable<BgaFacts['layers'][number]>;

/** A layer's canvas, and which part of its picture goes where on that. */
function layoutOf({ picture, crop }: Layer): { canvas: Size; crop: Crop } {
  const { width, height } = picture;
  if (crop) {
    // What lies outside the picture is left out.
    const [x, y] = [Math.max(0, crop.x), Math.max(0, crop.y)];
    const within = {
      ...{ x, y, toX: crop.toX + x - crop.x, toY: crop.toY + y - crop.y },
      width: Math.max(0, Math.min(width, crop.x + crop.width) - x),
      height: Math.max(0, Math.min(height, crop.y + crop.height) - y),
    };
    return { canvas: CLASSIC, crop: within };
  }
  const isClassic = Math.max(width, height) <= CLASSIC.width && !picture.isVideo;
  const toX = isClassic ? (CLASSIC.width - width) / 2 : 0;
  return {
    canvas: isClassic ? CLASSIC : picture,
    crop: { x: 0, y: 0, width, height, toX, toY: 0 },
  };
}

/** The song's pictures, or black while it has none. */
export function bgaDrawer({ stretch }: Placing, { pen, assets }: Drawing): DrawObject {
  return (pose, { bga }) => {
    const { colour, alpha, adds, blend } = pen;
    const isSolid = alpha === 1 && !adds && blend === 'over';
    const dimmed = (shift: number): number =>
      Math.round(((colour >> shift) & 255) * DIMMED) << shift;

    pen.stretch = 0;
    if (!bga.layers[0]) pen.fill(pose.x, pose.y, pose.w, pose.h, 0xff);
    pen.colour = bga.isDimmed ? dimmed(16) | dimmed(8) | dimmed(0) : colour;

    bga.layers.forEach((layer, at) => {
      if (!layer) return;
      const { canvas, crop } = layoutOf(layer);
      const area = fitted(pose, canvas, stretch < 0 ? FIT_INSIDE : stretch);
      const [across, up] = [area.w / canvas.width, area.h / canvas.height];

      pen.blend = at > 0 ? 'black-is-clear' : isSolid ? 'opaque' : blend;
      pen.isSmooth = assets.hasGpu;
      pen.clip = isCropping(stretch) ? pose : area;
      pen.cell(
        cellOf(layer.picture, crop.x, crop.y, crop.width, crop.height),
        area.x + crop.toX * across,
        area.y + area.h - (crop.toY + crop.height) * up,
        crop.width * across,
        crop.height * up,
      );
    });
  };
}
