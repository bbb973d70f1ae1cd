import type { ChangedRegion } from './changed-regions.ts';
import { boundsOf, overlap, type Quad, type QuadList, type Region } from './quad-list.ts';

/** How many runs back a quad looks for one of its kind. */
const MOST_RUNS_BACK = 24;

/** What one draw call draws: each quad within a region. */
export interface DrawRun {
  readonly first: Quad;
  readonly pieces: { readonly quad: Quad; readonly region: Region; readonly bounds: Region }[];
  readonly bounds: Region;
}

export function isDrawnAlike(quad: Quad, other: Quad | undefined): boolean {
  return (
    quad.picture.texture === other?.picture.texture &&
    quad.blend === other.blend &&
    quad.isSmooth === other.isSmooth &&
    quad.field === other.field
  );
}

/**
 * A quad joins an earlier run of its kind, unless something that it has to lie over is drawn in
 * between. The regions are in order of their tops.
 */
export function drawRunsOf(
  { quads, count }: QuadList,
  regions: readonly ChangedRegion[],
): DrawRun[] {
  const runs: DrawRun[] = [];

  function runFor(quad: Quad, bounds: Region): DrawRun {
    for (let back = 1; back <= MOST_RUNS_BACK; back++) {
      const run = runs[runs.length - back];
      if (!run) break;
      if (isDrawnAlike(quad, run.first)) return run;
      if (overlap(bounds, run.bounds) && run.pieces.some((piece) => overlap(bounds, piece.bounds)))
        break;
    }
    const run = {
      first: quad,
      pieces: [],
      bounds: { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity },
    };
    runs.push(run);
    return run;
  }

  for (let index = 0; index < count && regions.length > 0; index++) {
    const quad = quads[index];
    if (!quad) break;
    const bounds = boundsOf(quad);
    // Each quad meets each region, so `overlap` is written out, on locals.
    const { left, top, right, bottom } = bounds;
    let run: DrawRun | undefined;
    for (const region of regions) {
      if (region.top >= bottom) break;
      if (region.bottom <= top || region.right <= left || region.left >= right) continue;
      if (index < region.firstQuad) continue;
      (run ??= runFor(quad, bounds)).pieces.push({ quad, region, bounds });
    }
    if (run) grow(run.bounds, bounds);
  }
  return runs;
}

function grow(region: Region, { left, top, right, bottom }: Region): void {
  region.left = Math.min(region.left, left);
  region.top = Math.min(region.top, top);
  region.right = Math.max(region.right, right);
  region.bottom = Math.max(region.bottom, bottom);
}
