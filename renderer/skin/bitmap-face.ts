import type { Face, Glyph } from '../../app/skin/draw/drawing.ts';
import { cellOf } from '../../app/skin/draw/pen.ts';
import { pairOf, type BitmapFont } from '../../app/skin/format/bitmap-font.ts';
import type { Picture } from '../../app/skin/facts/facts.ts';

/** A BMFont. One for Japanese has a dozen large pages, so each is loaded only once a text needs it. */
export class BitmapFace implements Face {
  readonly isOutline = false;
  readonly size: number;
  readonly lineHeight: number;

  readonly #font: BitmapFont;
  readonly #loadPage: (name: string) => Promise<Picture | undefined>;
  readonly #loading = new Map<number, Promise<unknown>>();
  readonly #pages = new Map<number, Picture | undefined>();
  readonly #glyphs = new Map<string, Glyph>();

  constructor(font: BitmapFont, loadPage: (name: string) => Promise<Picture | undefined>) {
    this.size = font.size;
    this.lineHeight = font.lineHeight;
    this.#font = font;
    this.#loadPage = loadPage;
  }

  async prepare(words: string): Promise<void> {
    for (const character of words) this.glyphOf(character);
    await Promise.all(this.#loading.values());
  }

  glyphOf(character: string): Glyph | undefined {
    const known = this.#glyphs.get(character);
    const found = known ? undefined : this.#font.glyphs.get(character.codePointAt(0) ?? 0);
    if (!found) return known;

    const { page, x, y, width, height } = found;
    if (!this.#loading.has(page)) {
      const loaded = this.#loadPage(this.#font.pages.get(page) ?? '');
      this.#loading.set(
        page,
        loaded.then((picture) => this.#pages.set(page, picture)),
      );
    }
    const picture = this.#pages.get(page);
    const glyph = {
      cell: picture && cellOf(picture, x, y, width, height),
      left: found.xoffset,
      top: found.yoffset - this.#font.capTop,
      advance: found.xadvance,
    };
    if (picture) this.#glyphs.set(character, glyph);
    return glyph;
  }

  kerningOf(first: string, second: string): number {
    return (
      this.#font.kernings.get(pairOf(first.codePointAt(0) ?? 0, second.codePointAt(0) ?? 0)) ?? 0
    );
  }
}
