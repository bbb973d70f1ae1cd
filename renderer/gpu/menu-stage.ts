import type { Size } from '../../app/rules/timing/scaling.ts';
import type { Box } from './picture-quad.ts';

/** Menus are laid out at one size, and zoomed to fit the window. */
export const MENU_STAGE: Size = { width: 1280, height: 720 };

export function menuZoom(): number {
  return Math.min(innerWidth / MENU_STAGE.width, innerHeight / MENU_STAGE.height);
}

/** Where a box of that stage lies in the window, in whole device pixels. */
export function inDevicePixels({ x, y, width, height }: Box): Box {
  const zoom = menuZoom();
  const toPixels = (cssPixels: number): number => Math.round(cssPixels * devicePixelRatio);
  return {
    x: toPixels(innerWidth / 2 + (x - MENU_STAGE.width / 2) * zoom),
    y: toPixels(innerHeight / 2 + (y - MENU_STAGE.height / 2) * zoom),
    width: Math.max(1, toPixels(width * zoom)),
    height: Math.max(1, toPixels(height * zoom)),
  };
}
