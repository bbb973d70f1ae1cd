import { NearestFilter, type Texture } from 'three';
import { paintArt } from './art.ts';
import { paintFonts } from './fonts.ts';
import { Painter } from './painter.ts';
import { Sheet, type Scale } from './sheet.ts';

const SHEET_SIZE = { width: 1024, height: 420 };

/** What a scene draws on. There is a new stage whenever the canvas changes size. */
export class Stage {
  /** It lies over any skins. */
  readonly live: Painter;
  readonly sheet: Texture;

  constructor(stageWidth: number, scale: Scale, hasGpu: boolean) {
    const sheet = new Sheet(SHEET_SIZE.width, SHEET_SIZE.height, scale);
    const [art, fonts] = [
      paintArt(sheet),
      paintFonts(sheet, () => (this.sheet.needsUpdate = true)),
    ];

    this.sheet = sheet.toTexture();
    // Smooth sampling doubles the cost of a pixel in software, and most sprites are drawn 1:1.
    if (!hasGpu) this.sheet.magFilter = this.sheet.minFilter = NearestFilter;
    this.live = new Painter({ stageWidth, scale, art, fonts, sheet: this.sheet });
  }

  dispose(): void {
    this.live.dispose();
    this.sheet.dispose();
  }
}
