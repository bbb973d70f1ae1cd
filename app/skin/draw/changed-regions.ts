import { clamp } from '../../clamp.ts';
import type { Size } from '../../rules/timing/scaling.ts';
import { boundsOf, isSolid, type Quad, type QuadList, type Region } from './quad-list.ts';

/** Tiles are squares, so many to the canvas's width. */
const COLUMNS = 48;

export interface ChangedRegion extends Region {
  /** The quads before this one are hidden there. */
  readonly firstQuad: number;
}

type Tiles = Record<'firstColumn' | 'endColumn' | 'firstRow' | 'endRow', number>;

/**
 * Finds where a frame differs from the one before. Most of a skin holds still, and without a GPU
 * each pixel of each layer costs CPU time, so only these regions are drawn again.
 */
export class ChangedRegions {
  readonly #width: number;
  readonly #height: number;
  readonly #tileSize: number;
  readonly #rows: number;
  /** For each tile, a fingerprint of all that shows in it. */
  #prints: Int32Array;
  #printsBefore: Int32Array;
  readonly #firstQuads: Int32Array;

  constructor({ width, height }: Size) {
    this.#width = width;
    this.#height = height;
    this.#tileSize = Math.ceil(width / COLUMNS);
    this.#rows = Math.ceil(height / this.#tileSize);
    this.#prints = new Int32Array(COLUMNS * this.#rows);
    this.#printsBefore = this.#prints.slice();
    this.#firstQuads = this.#prints.slice();
  }

  /** They do not overlap, and come from the top down. The first frame has changed wherever it has a quad. */
  find({ quads, count }: QuadList): ChangedRegion[] {
    [this.#prints, this.#printsBefore] = [this.#printsBefore.fill(0), this.#prints];
    this.#firstQuads.fill(0);
    for (let index = 0; index < count; index++) {
      const quad = quads[index];
      if (quad) this.#stamp(quad, index);
    }

    const regions: ChangedRegion[] = [];
    let above: ChangedRegion[] = [];
    for (let row = 0; row < this.#rows; row++) {
      above = this.#runsIn(row).map((run) => {
        const same = above.find(
          (each) =>
            each.left === run.left && each.right === run.right && each.firstQuad === run.firstQuad,
        );
        if (same) same.bottom = run.bottom;
        else regions.push(run);
        return same ?? run;
      });
    }
    return regions;
  }

  /** The next frame counts as changed there. */
  forget(region: Region): void {
    const { firstColumn, endColumn, firstRow, endRow } = this.#tilesUnder(region);
    for (let row = firstRow; row < endRow; row++)
      this.#prints.fill(0, row * COLUMNS + firstColumn, row * COLUMNS + endColumn);
  }

  #tilesUnder({ left, top, right, bottom }: Region): Tiles {
    const size = this.#tileSize;
    return {
      firstColumn: clamp(Math.floor(left / size), 0, COLUMNS),
      endColumn: clamp(Math.ceil(right / size), 0, COLUMNS),
      firstRow: clamp(Math.floor(top / size), 0, this.#rows),
      endRow: clamp(Math.ceil(bottom / size), 0, this.#rows),
    };
  }

  #stamp(quad: Quad, index: number): void {
    const size = this.#tileSize;
    const prints = this.#prints;
    const print = printOf(quad);
    const hidesRest = isSolid(quad);
    const bounds = boundsOf(quad);
    const { left, top, right, bottom } = bounds;
    const { firstColumn, endColumn, firstRow, endRow } = this.#tilesUnder(bounds);

    for (let row = firstRow; row < endRow; row++) {
      const coversRow =
        hidesRest && top <= row * size && bottom >= Math.min(this.#height, (row + 1) * size);
      for (let column = firstColumn; column < endColumn; column++) {
        const tile = row * COLUMNS + column;
        const covers =
          coversRow && left <= column * size && right >= Math.min(this.#width, (column + 1) * size);
        if (covers) this.#firstQuads[tile] = index;
        prints[tile] = mix(covers ? 0 : (prints[tile] ?? 0), print);
      }
    }
  }

  #runsIn(row: number): ChangedRegion[] {
    const size = this.#tileSize;
    const runs: ChangedRegion[] = [];
    for (let column = 0, tile = row * COLUMNS; column < COLUMNS; column++, tile++) {
      if (this.#prints[tile] === this.#printsBefore[tile]) continue;
      const [left, firstQuad, last] = [column * size, this.#firstQuads[tile] ?? 0, runs.at(-1)];
      if (last?.right === left && last.firstQuad === firstQuad) last.right += size;
      else
        runs.push({
          left,
          top: row * size,
          right: left + size,
          bottom: (row + 1) * size,
          firstQuad,
        });
    }
    return runs;
  }
}

function mix(print: number, value: number): number {
  const mixed = Math.imul(print ^ value, 0x9e37_79b1);
  return mixed ^ (mixed >>> 15);
}

function printOf(quad: Quad): number {
  const { id, version } = quad.picture.texture;
  let print = mix(mix(mix(1, id), version), quad.colour);
  print = mix(mix(print, quad.left * 256), quad.top * 256);
  print = mix(mix(print, quad.right * 256), quad.bottom * 256);
  print = mix(mix(print, quad.u0 * 2 ** 20), quad.v0 * 2 ** 20);
  print = mix(mix(print, quad.u1 * 2 ** 20), quad.v1 * 2 ** 20);
  print = mix(mix(print, quad.light * 1024), quad.cover * 1024);
  print = mix(mix(print, quad.radians * 2 ** 16), (quad.pivotX + 3 * quad.pivotY) * 256);
  return mix(print, 2 * quad.blend.charCodeAt(1) + Number(quad.isSmooth));
}
