import { clamp } from '../../clamp.ts';
import type { Size } from '../../rules/timing/scaling.ts';
import type { Picture } from '../facts/facts.ts';
import type { Offset } from '../format/skin-settings.ts';
import type { Area, Placing, Pose } from '../format/skin.ts';
import {
  boundsOf,
  overlap,
  type Blend,
  type DistanceField,
  type Quad,
  type QuadList,
  type Region,
} from './quad-list.ts';

/** A part of a picture. Its size is in the picture's pixels. */
export interface Cell {
  readonly picture: Picture;
  readonly width: number;
  readonly height: number;
  readonly u0: number;
  readonly v0: number;
  readonly u1: number;
  readonly v1: number;
}

export function cellOf(
  picture: Picture,
  x: number,
  y: number,
  width: number,
  height: number,
): Cell {
  const [u0, u1] = [x / picture.width, (x + width) / picture.width];
  const [v0, v1] = [y / picture.height, (y + height) / picture.height];
  return { picture, width: Math.abs(width), height: Math.abs(height), u0, v0, u1, v1 };
}

const ADDING = [2, 3];
const BLENDS: Readonly<Record<number, Blend>> = { 4: 'multiply', 9: 'invert' };

/** By `stretch`: how much a picture grows, given what would fit its width and its height. */
const FITS: readonly ((across: number, down: number) => number)[] = [
  Math.min,
  Math.max,
  Math.max,
  (across) => across,
  (across) => across,
  (_, down) => down,
  (_, down) => down,
  (across, down) => Math.min(1, across, down),
  () => 1,
  () => 1,
];

export function isCropping(stretch: number): boolean {
  return [3, 5, 7, 10].includes(stretch);
}

/** The area that something of a size takes within another, by the format's `stretch`. */
export function fitted(area: Area, { width, height }: Size, stretch: number): Area {
  const growth = FITS[stretch - 1]?.(area.w / width, area.h / height);
  if (growth === undefined) return area;
  const [w, h] = [width * growth, height * growth];
  return { x: area.x + (area.w - w) / 2, y: area.y + (area.h - h) / 2, w, h };
}

/** Turns what a skin draws, in its own units with y up, into quads in pixels. */
export class Pen {
  /** Each object sets these with `take`, and may then change them. */
  colour = 0;
  alpha = 1;
  degrees = 0;
  adds = false;
  blend: Blend = 'over';
  isSmooth = false;
  field: DistanceField | null = null;
  stretch = 0;
  clip: Area | null = null;

  readonly #list: QuadList;
  readonly #white: Cell;
  #center = 0;
  /** Nothing is drawn outside this. */
  #frame: Region = { left: 0, top: 0, right: 0, bottom: 0 };
  #originX = 0;
  #originY = 0;
  #scaleX = 1;
  #scaleY = 1;

  constructor(list: QuadList, white: Cell) {
    this.#list = list;
    this.#white = white;
  }

  /** Lays a skin of that size over a frame, moved and grown by percentages. */
  place(frame: Region, { width, height }: Size, { x, y, w, h }: Offset): void {
    const [across, down] = [frame.right - frame.left, frame.bottom - frame.top];
    this.#frame = frame;
    this.#originX = frame.left + (across * x) / 100;
    this.#originY = frame.bottom - (down * y) / 100;
    this.#scaleX = (across / width) * (1 + w / 100);
    this.#scaleY = (down / height) * (1 + h / 100);
  }

  /** In the skin's units. */
  get pixelHeight(): number {
    return 1 / this.#scaleY;
  }

  regionOf({ x, y, w, h }: Area): Region {
    const [left, bottom] = [this.#originX + x * this.#scaleX, this.#originY - y * this.#scaleY];
    return { left, top: bottom - h * this.#scaleY, right: left + w * this.#scaleX, bottom };
  }

  take({ r, g, b, a, angle, clip }: Pose, { blend, filter, center, stretch }: Placing): void {
    const channel = (value: number): number => clamp(Math.round(value), 0, 255);
    this.colour = (channel(r) << 16) | (channel(g) << 8) | channel(b);
    this.alpha = clamp(a / 255, 0, 1);
    this.degrees = angle;
    this.adds = ADDING.includes(blend);
    this.blend = BLENDS[blend] ?? 'over';
    this.isSmooth = filter !== 0;
    this.field = null;
    this.stretch = stretch;
    this.clip = clip;
    this.#center = center;
  }

  /** For what brings its own colours, and is never turned. */
  takePlain(): void {
    this.colour = 0xffffff;
    this.alpha = 1;
    this.degrees = this.stretch = 0;
    this.adds = this.isSmooth = false;
    this.blend = 'over';
    this.field = this.clip = null;
  }

  cell(cell: Cell | undefined, x: number, y: number, w: number, h: number): void {
    if (!cell || this.alpha === 0) return;
    if (this.stretch <= 0) return void this.#add(cell, x, y, w, h, this.clip);

    const area = { x, y, w, h };
    const fit = fitted(area, cell, this.stretch);
    this.#add(cell, fit.x, fit.y, fit.w, fit.h, isCropping(this.stretch) ? area : this.clip);
  }

  /** In a colour of RRGGBBAA, under the pen's own. Its edges fall on whole pixels, so thin lines show. */
  fill(x: number, y: number, w: number, h: number, rgba = 0xffff_ffff): void {
    const quad = this.tinted(this.#white, x, y, w, h, rgba);
    if (quad?.radians !== 0) return;
    const [left, bottom] = [Math.round(quad.left), Math.round(quad.bottom)];
    quad.right = Math.max(left + 1, Math.round(quad.right));
    quad.top = Math.min(bottom - 1, Math.round(quad.top));
    quad.left = left;
    quad.bottom = bottom;
    if (quad.cover === 1 && quad.blend === 'over') quad.blend = 'fill';
  }

  tinted(cell: Cell, x: number, y: number, w: number, h: number, rgba: number): Quad | null {
    const alpha = (this.alpha * (rgba & 255)) / 255;
    const quad = alpha > 0 ? this.#add(cell, x, y, w, h, this.clip) : null;
    if (!quad) return null;

    const channel = (shift: number): number =>
      Math.round((((this.colour >> shift) & 255) * ((rgba >>> (shift + 8)) & 255)) / 255) << shift;
    quad.colour = channel(16) | channel(8) | channel(0);
    quad.light = alpha;
    quad.cover = this.adds ? 0 : alpha;
    return quad;
  }

  /** A cell that was painted at the canvas's own scale stays sharp only on whole pixels. */
  snapped(cell: Cell, x: number, top: number, w: number, h: number): void {
    const left = (Math.round(this.#originX + x * this.#scaleX) - this.#originX) / this.#scaleX;
    const y = (this.#originY - Math.round(this.#originY - top * this.#scaleY)) / this.#scaleY;
    this.cell(cell, left, y - h, w, h);
  }

  #add(cell: Cell, x: number, y: number, w: number, h: number, clip: Area | null): Quad | null {
    const quad = w !== 0 && h !== 0 ? this.#list.add(cell.picture) : null;
    if (!quad) return null;

    const left = this.#originX + x * this.#scaleX;
    const bottom = this.#originY - y * this.#scaleY;
    const [across, down] = [w * this.#scaleX, h * this.#scaleY];
    // A negative size mirrors.
    quad.left = Math.min(left, left + across);
    quad.right = Math.max(left, left + across);
    quad.top = Math.min(bottom, bottom - down);
    quad.bottom = Math.max(bottom, bottom - down);
    quad.u0 = across > 0 ? cell.u0 : cell.u1;
    quad.u1 = across > 0 ? cell.u1 : cell.u0;
    quad.v0 = down > 0 ? cell.v0 : cell.v1;
    quad.v1 = down > 0 ? cell.v1 : cell.v0;

    // As on a numeric keypad, with 0 for its middle.
    const key = this.#center >= 1 && this.#center <= 9 ? this.#center - 1 : 4;
    quad.radians = (-(this.degrees % 360) * Math.PI) / 180 || 0;
    quad.pivotX = quad.radians && left + (across * (key % 3)) / 2;
    quad.pivotY = quad.radians && bottom - (down * Math.floor(key / 3)) / 2;

    quad.colour = this.colour;
    quad.light = this.alpha;
    quad.cover = this.adds ? 0 : this.alpha;
    quad.blend = this.blend;
    quad.isSmooth = this.isSmooth;
    quad.field = this.field;

    const isLeft =
      quad.radians === 0
        ? crop(quad, this.#frame) && (!clip || crop(quad, this.regionOf(clip)))
        : overlap(boundsOf(quad), this.#frame);
    if (!isLeft) this.#list.count--;
    return isLeft ? quad : null;
  }
}

/** Gives whether any of it is left. */
function crop(quad: Quad, { left, top, right, bottom }: Region): boolean {
  if (quad.left >= left && quad.right <= right && quad.top >= top && quad.bottom <= bottom)
    return true;
  if (!(quad.left < right && left < quad.right && quad.top < bottom && top < quad.bottom))
    return false;

  const uPerPixel = (quad.u1 - quad.u0) / (quad.right - quad.left);
  const vPerPixel = (quad.v1 - quad.v0) / (quad.bottom - quad.top);
  quad.u0 += uPerPixel * Math.max(0, left - quad.left);
  quad.u1 -= uPerPixel * Math.max(0, quad.right - right);
  quad.v0 += vPerPixel * Math.max(0, top - quad.top);
  quad.v1 -= vPerPixel * Math.max(0, quad.bottom - bottom);
  quad.left = Math.max(quad.left, left);
  quad.right = Math.min(quad.right, right);
  quad.top = Math.max(quad.top, top);
  quad.bottom = Math.min(quad.bottom, bottom);
  return true;
}
