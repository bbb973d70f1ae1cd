import type { Face, Glyph } from '../../app/skin/draw/drawing.ts';
import type { Cell } from '../../app/skin/draw/pen.ts';
import type { SkinFont } from '../../app/skin/format/skin.ts';
import { Sheet, type Brush, type Scale } from '../gpu/sheet.ts';
import type { TexturePicture } from '../gpu/upload-queue.ts';
import { FONT_FAMILY } from '../theme/palette.ts';

const PAGE_PIXELS = 1024;
/** A text that is larger still is stretched. */
const LARGEST_PIXELS = 300;
const MOST_PAGES = 16;
const DIGITS = '0123456789';

/** The pages that all of a skin's outline fonts are painted into, at the canvas's own scale. */
export class GlyphPages {
  readonly scale: Scale;
  readonly pages: { readonly sheet: Sheet; readonly picture: TexturePicture }[] = [];

  constructor(scale: Scale) {
    this.scale = scale;
  }

  add(width: number, height: number, paint: (brush: Brush) => void): Cell | undefined {
    const last = this.pages.at(-1);
    const page = last?.sheet.hasRoomFor(width, height) ? last : this.#newPage();
    if (!page?.sheet.hasRoomFor(width, height)) return undefined;
    page.picture.texture.needsUpdate = true;
    return { ...page.sheet.add(width, height, paint), picture: page.picture };
  }

  #newPage(): GlyphPages['pages'][number] | undefined {
    if (this.pages.length === MOST_PAGES) return undefined;
    const sheet = new Sheet(PAGE_PIXELS / this.scale.x, PAGE_PIXELS / this.scale.y, this.scale);
    const page = {
      sheet,
      picture: { texture: sheet.toTexture(), width: PAGE_PIXELS, height: PAGE_PIXELS },
    };
    this.pages.push(page);
    return page;
  }
}

/** A TrueType or OpenType font at one size. Each glyph is painted when it is first asked for. */
export class OutlineFace implements Face {
  readonly isOutline = true;
  readonly size: number;
  readonly lineHeight: number;

  readonly #font: SkinFont;
  readonly #css: string;
  readonly #pages: GlyphPages;
  readonly #capHeight: number;
  readonly #glyphs = new Map<string, Glyph>();
  readonly #kernings = new Map<string, number>();

  /** What the family lacks comes from the cabinet's own fonts. */
  constructor(font: SkinFont, family: string | null, size: number, pages: GlyphPages) {
    this.size = Math.min(size, LARGEST_PIXELS / Math.max(pages.scale.x, pages.scale.y));
    this.#font = font;
    this.#css = `${font.weight || 400} ${this.size}px ${family === null ? '' : `"${family}", `}${FONT_FAMILY}`;
    this.#pages = pages;

    const capital = measure(this.#css, 'M');
    this.#capHeight = capital.actualBoundingBoxAscent;
    this.lineHeight = capital.fontBoundingBoxAscent + capital.fontBoundingBoxDescent;
  }

  async prepare(words: string): Promise<void> {
    await document.fonts.load(this.#css, words);
    for (const character of words) this.glyphOf(character);
  }

  glyphOf(character: string): Glyph {
    const glyph = this.#glyphs.get(character) ?? this.#paint(character);
    this.#glyphs.set(character, glyph);
    return glyph;
  }

  kerningOf(first: string, second: string): number {
    if (first === '' || this.#font.file === null) return 0;
    const widthOf = (text: string): number => measure(this.#css, text).width;
    const kerning =
      this.#kernings.get(first + second) ??
      widthOf(first + second) - widthOf(first) - widthOf(second);
    this.#kernings.set(first + second, kerning);
    return kerning;
  }

  #paint(character: string): Glyph {
    const { file, tracking, outline, advance: pitch } = this.#font;
    const { x: across, y: down } = this.#pages.scale;
    const ink = measure(this.#css, character);
    // In our own font every digit is as wide as the widest, so that a running number holds still.
    const isTabular = file === null && DIGITS.includes(character);
    const room = pitch || (isTabular ? measure(this.#css, '0') : ink).width;

    // On whole pixels, so that all of a line's glyphs share one baseline.
    const margin = outline + 1;
    const before = Math.ceil((ink.actualBoundingBoxLeft + margin) * across) / across;
    const above = Math.ceil((ink.actualBoundingBoxAscent + margin) * down) / down;
    const width = Math.ceil((before + ink.actualBoundingBoxRight + margin) * across) / across;
    const height = Math.ceil((above + ink.actualBoundingBoxDescent + margin) * down) / down;

    const paint = (brush: Brush): void => {
      Object.assign(brush, {
        font: this.#css,
        fillStyle: 'white',
        lineJoin: 'round',
        lineWidth: 2 * outline,
      });
      if (outline > 0) brush.strokeText(character, before, above);
      brush.fillText(character, before, above);
    };
    return {
      cell: character.trim() === '' ? undefined : this.#pages.add(width, height, paint),
      left: (room - ink.width) / 2 - before,
      top: Math.round(this.#capHeight * down) / down - above,
      advance: room + tracking,
    };
  }
}

let ruler: Brush | undefined;

function measure(css: string, text: string): TextMetrics {
  ruler ??= new Sheet(1, 1, { x: 1, y: 1 }).brush;
  ruler.font = css;
  return ruler.measureText(text);
}
