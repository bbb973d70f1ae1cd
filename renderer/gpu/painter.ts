import { Scene as ThreeScene, type Texture } from 'three';
import type { Region } from '../../app/skin/draw/quad-list.ts';
import { WHITE } from '../theme/palette.ts';
import type { Art } from './art.ts';
import type { Font, Fonts } from './fonts.ts';
import { PictureQuad, type Box, type PictureStyle } from './picture-quad.ts';
import { QuadBatch, quadMaterial } from './quad-batch.ts';
import type { Scale, Sprite } from './sheet.ts';

const ALIGNMENTS = { left: 0, centre: 0.5, right: 1 } as const;
type Alignment = keyof typeof ALIGNMENTS;

/** The sprites that were painted for one size of canvas. */
export interface Kit {
  readonly stageWidth: number;
  readonly scale: Scale;
  readonly art: Art;
  readonly fonts: Fonts;
  readonly sheet: Texture;
}

/** Collects one frame of one layer, in stage units. Pictures lie over all sprites. */
export class Painter {
  readonly scene = new ThreeScene();
  readonly stageWidth: number;
  readonly scale: Scale;
  readonly art: Art;
  readonly fonts: Fonts;
  /** Where this frame has drawn, in pixels. */
  readonly drawnRegions: Region[] = [];

  readonly #batch: QuadBatch;
  readonly #pictures: PictureQuad[] = [];
  #picturesUsed = 0;

  constructor({ stageWidth, scale, art, fonts, sheet }: Kit) {
    this.stageWidth = stageWidth;
    this.scale = scale;
    this.art = art;
    this.fonts = fonts;
    this.#batch = new QuadBatch(quadMaterial({ sheet: { value: sheet } }));
    this.scene.add(this.#batch.mesh);
  }

  begin(): void {
    this.#batch.begin();
    this.#picturesUsed = this.drawnRegions.length = 0;
    for (const picture of this.#pictures) picture.hide();
  }

  /** Returns whether anything was drawn. */
  end(): boolean {
    this.#batch.end();
    return this.drawnRegions.length > 0;
  }

  dispose(): void {
    for (const { mesh } of [...this.#pictures, this.#batch]) mesh.geometry.dispose();
  }

  picture(texture: Texture, box: Box, style: PictureStyle = {}): void {
    const quad = (this.#pictures[this.#picturesUsed++] ??= new PictureQuad());
    if (!quad.mesh.parent) this.scene.add(quad.mesh);
    const [x, y] = [this.#snapX(box.x), this.#snapY(box.y)];
    quad.show(texture, { ...box, x, y }, style);
    this.#note(x, y, box.width, box.height);
  }

  sprite(
    sprite: Sprite,
    x: number,
    y: number,
    width: number,
    height: number,
    colour = WHITE,
    alpha = 1,
  ): void {
    this.#quad(sprite, x, y, width, height, colour, alpha, alpha, 1);
  }

  /** Its edges fall on whole pixels, so that thin lines keep an even weight. */
  rect(x: number, y: number, width: number, height: number, colour: number, alpha = 1): void {
    const pixelWidth = Math.max(this.#snapX(width), Math.min(width, 1) / this.scale.x);
    const pixelHeight = Math.max(this.#snapY(height), Math.min(height, 1) / this.scale.y);
    this.sprite(
      this.art.solid,
      this.#snapX(x),
      this.#snapY(y),
      pixelWidth,
      pixelHeight,
      colour,
      alpha,
    );
  }

  /** From one colour at the left to another at the right. */
  gradient({ x, y, width, height }: Box, left: number, right: number): void {
    const { u0: u, v0: v } = this.art.solid;
    this.#note(x, y, width, height);
    this.#batch.corner(x, y, u, v, left, 1, 1);
    this.#batch.corner(x + width, y, u, v, right, 1, 1);
    this.#batch.corner(x + width, y + height, u, v, right, 1, 1);
    this.#batch.corner(x, y + height, u, v, left, 1, 1);
  }

  outline({ x, y, width, height }: Box, weight: number, colour: number): void {
    this.rect(x, y, width, weight, colour);
    this.rect(x, y + height - weight, width, weight, colour);
    this.rect(x, y, weight, height, colour);
    this.rect(x + width - weight, y, weight, height, colour);
  }

  /** Added light that is brightest at the bottom and gone at the top. */
  beam(x: number, y: number, width: number, height: number, colour: number, light: number): void {
    this.#quad(this.art.solid, x, y, width, height, colour, 0, light, 0);
  }

  /** `y` is the top of the line. Returns the text's width. */
  text(
    font: Font,
    text: string,
    x: number,
    y: number,
    colour: number,
    align: Alignment = 'left',
    alpha = 1,
  ): number {
    const width = font.widthOf(text);
    const top = this.#snapY(y - font.margin);
    let left = x - width * ALIGNMENTS[align] - font.margin;

    for (const character of text) {
      const glyph = font.glyphOf(character);
      if (!glyph) continue;
      const { sprite } = glyph;
      this.sprite(sprite, this.#snapX(left), top, sprite.width, sprite.height, colour, alpha);
      left += glyph.advance;
    }
    return width;
  }

  /** A size may be negative. */
  #note(x: number, y: number, width: number, height: number): void {
    const { scale } = this;
    this.drawnRegions.push({
      left: scale.x * Math.min(x, x + width),
      top: scale.y * Math.min(y, y + height),
      right: scale.x * Math.max(x, x + width),
      bottom: scale.y * Math.max(y, y + height),
    });
  }

  #snapX(x: number): number {
    return Math.round(x * this.scale.x) / this.scale.x;
  }

  #snapY(y: number): number {
    return Math.round(y * this.scale.y) / this.scale.y;
  }

  #quad(
    { u0, v0, u1, v1 }: Sprite,
    x: number,
    y: number,
    width: number,
    height: number,
    colour: number,
    topLight: number,
    bottomLight: number,
    opacity: 0 | 1,
  ): void {
    this.#note(x, y, width, height);
    this.#batch.corner(x, y, u0, v0, colour, topLight, topLight * opacity);
    this.#batch.corner(x + width, y, u1, v0, colour, topLight, topLight * opacity);
    this.#batch.corner(x + width, y + height, u1, v1, colour, bottomLight, bottomLight * opacity);
    this.#batch.corner(x, y + height, u0, v1, colour, bottomLight, bottomLight * opacity);
  }
}
