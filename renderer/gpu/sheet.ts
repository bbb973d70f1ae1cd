import type { Texture } from 'three';
import { flatTexture } from './materials.ts';

export type Brush = OffscreenCanvasRenderingContext2D;

/** Device pixels for each unit of the stage. */
export interface Scale {
  readonly x: number;
  readonly y: number;
}

/** A picture within a sheet. Its size is in stage units. */
export interface Sprite {
  readonly width: number;
  readonly height: number;
  readonly u0: number;
  readonly v0: number;
  readonly u1: number;
  readonly v1: number;
}

/** Keeps a neighbour's pixels out of a sprite's filtering. */
const GUTTER_PIXELS = 2;

/** A texture that sprites are painted into, at exactly the scale that they will be drawn at. */
export class Sheet {
  readonly brush: Brush;
  readonly #scale: Scale;
  #x = 0;
  #y = 0;
  #rowHeight = 0;
  #rest: { readonly top: number; readonly onWiped: () => void } | null = null;

  constructor(width: number, height: number, scale: Scale) {
    const canvas = new OffscreenCanvas(Math.ceil(width * scale.x), Math.ceil(height * scale.y));
    // Painted once on the CPU, where it costs the GPU nothing.
    const brush = canvas.getContext('2d', { willReadFrequently: true });
    if (!brush) throw new Error('No 2D canvas is available');
    this.brush = brush;
    this.#scale = scale;
  }

  hasRoomFor(width: number, height: number): boolean {
    const { canvas } = this.brush;
    const [pixelsWide, pixelsHigh] = [width * this.#scale.x, height * this.#scale.y];
    const y = this.#fitsRow(pixelsWide) ? this.#y : this.#y + this.#rowHeight + GUTTER_PIXELS;
    return y + pixelsHigh <= canvas.height;
  }

  /** `paint` draws in stage units from the sprite's top left corner. */
  add(width: number, height: number, paint: (brush: Brush) => void): Sprite {
    const { brush } = this;
    const { canvas } = brush;
    const pixelsWide = width * this.#scale.x;
    const pixelsHigh = height * this.#scale.y;

    if (!this.hasRoomFor(width, height)) this.#wipeRest();
    if (!this.hasRoomFor(width, height)) throw new Error('The sprite sheet is full');
    if (!this.#fitsRow(pixelsWide)) {
      this.#x = 0;
      this.#y += this.#rowHeight + GUTTER_PIXELS;
      this.#rowHeight = 0;
    }
    const [x, y] = [this.#x, this.#y];
    this.#x += Math.ceil(pixelsWide) + GUTTER_PIXELS;
    this.#rowHeight = Math.max(this.#rowHeight, Math.ceil(pixelsHigh));

    brush.save();
    brush.setTransform(this.#scale.x, 0, 0, this.#scale.y, x, y);
    brush.beginPath();
    brush.rect(0, 0, width, height);
    brush.clip();
    brush.beginPath();
    paint(brush);
    brush.restore();

    return {
      width,
      height,
      u0: x / canvas.width,
      v0: y / canvas.height,
      u1: (x + pixelsWide) / canvas.width,
      v1: (y + pixelsHigh) / canvas.height,
    };
  }

  /** What has been painted so far stays. The rest of the sheet is wiped whenever it is full. */
  reuseRest(onWiped: () => void): void {
    this.#rest = { top: this.#y + this.#rowHeight + GUTTER_PIXELS, onWiped };
    this.#wipeRest();
  }

  toTexture(): Texture {
    return flatTexture(this.brush.canvas);
  }

  #wipeRest(): void {
    if (!this.#rest) return;
    const { width, height } = this.brush.canvas;
    [this.#x, this.#y, this.#rowHeight] = [0, this.#rest.top, 0];
    this.brush.clearRect(0, this.#y, width, height);
    this.#rest.onWiped();
  }

  #fitsRow(pixelsWide: number): boolean {
    return this.#x === 0 || this.#x + pixelsWide <= this.brush.canvas.width;
  }
}
