import { NearestFilter, type Texture } from 'three';
import { paintArt } from './art.ts';
import { paintFonts } from './fonts.ts';
import { Painter } from './painter.ts';
import { Sheet, type Scale } from './sheet.ts';

const SHEET_SIZE = { width: 1024, height: 400 };

/** The two layers that a scene draws on. There is a new stage whenever the canvas changes size. */
export class Stage {
  /** Starts each frame as a copy of the backdrop. */
  readonly live: Painter;
  /**
   * Keeps what is drawn on it, from the next frame on. Copying it costs a twentieth of drawing it
   * in software, so all that rarely changes belongs here.
   */
  readonly backdrop: Painter;
  readonly sheet: Texture;

  constructor(stageWidth: number, scale: Scale, hasGpu: boolean) {
    const sheet = new Sheet(SHEET_SIZE.width, SHEET_SIZE.height, scale);
    const [art, fonts] = [paintArt(sheet), paintFonts(sheet)];

    this.sheet = sheet.toTexture();
    // Smooth sampling doubles the cost of a pixel in software, and most sprites are drawn 1:1.
    if (!hasGpu) this.sheet.magFilter = this.sheet.minFilter = NearestFilter;

    const kit = { stageWidth, scale, art, fonts, sheet: this.sheet };
    this.live = new Painter(kit);
    this.backdrop = new Painter(kit);
  }

  dispose(): void {
    for (const part of [this.live, this.backdrop, this.sheet]) part.dispose();
  }
}
