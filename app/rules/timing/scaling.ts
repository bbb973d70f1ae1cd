import { RESOLUTIONS } from './eras.ts';
import { eraOf, resolutionOf, type TimingSettings } from './timing-choice.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The three sizes that a picture passes through, all in device pixels. */
export interface PicturePlan {
  readonly aspect: number;
  /** What the scene is drawn at. */
  readonly scene: Size;
  /** A whole multiple of that, reached with hard pixel edges. */
  readonly canvas: Size;
  /** What it is shown at, centred in the window. */
  readonly shown: Size;
  readonly hasHardEdges: boolean;
}

/** A window narrower than this suits the 4:3 layout better than the 16:9 one. */
const WIDE_ASPECT = 1.5;

function withAspect(width: number, aspect: number): Size {
  return { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(width / aspect)) };
}

function fit(window: Size, aspect: number): Size {
  return withAspect(Math.min(window.width, window.height * aspect), aspect);
}

/** Never distorts: where the aspects differ, there are bars. */
export function planPicture(settings: TimingSettings, window: Size, hasGpu: boolean): PicturePlan {
  const resolution = resolutionOf(settings);
  if (resolution === null) return planForWindow(window, hasGpu);

  const { aspect, width, height } = RESOLUTIONS[resolution];
  const native = { width, height };
  const shown = fit(window, aspect);
  const scale = shown.width / width;
  const intended = { aspect, scene: native, canvas: native, shown, hasHardEdges: false };

  if (settings.scaling === 'pixel-perfect' && scale >= 1) {
    return {
      ...intended,
      shown: withAspect(width * Math.floor(scale), aspect),
      hasHardEdges: true,
    };
  }
  if (settings.scaling === 'supersampled') {
    // An era keeps its own resolution, and only its pixels are enlarged.
    const canvas = withAspect(width * Math.ceil(scale), aspect);
    return { ...intended, canvas, scene: eraOf(settings) ? native : canvas };
  }
  return intended;
}

function planForWindow(window: Size, hasGpu: boolean): PicturePlan {
  const aspect = window.width / window.height < WIDE_ASPECT ? 4 / 3 : 16 / 9;
  const shown = fit(window, aspect);
  // Software rendering pays for every pixel.
  const scene =
    hasGpu || shown.height <= RESOLUTIONS.hd.height ? shown : fit(RESOLUTIONS.hd, aspect);
  return { aspect, scene, canvas: scene, shown, hasHardEdges: false };
}
