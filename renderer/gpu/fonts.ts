import { FONT_FAMILY } from '../theme/palette.ts';
import type { Sheet, Sprite } from './sheet.ts';

interface Glyph {
  readonly sprite: Sprite;
  readonly advance: number;
}

export const FONT_WEIGHTS = [500, 700, 800] as const;

interface FontStyle {
  readonly size: number;
  readonly weight: (typeof FONT_WEIGHTS)[number];
  readonly tracking: number;
  readonly characters: string;
  /** Keeps the text legible over notes and flashes. */
  readonly outline?: number;
}

const DIGITS = '0123456789';
const CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const TEXT = `${DIGITS}${CAPITALS}${CAPITALS.toLowerCase()} .,:%+-/()!'*=?`;

const STYLES = {
  label: { size: 15, weight: 700, tracking: 1, characters: TEXT },
  value: { size: 24, weight: 700, tracking: 0, characters: TEXT },
  headline: {
    size: 48,
    weight: 800,
    tracking: 1,
    characters: `${DIGITS}${CAPITALS} .`,
    outline: 3,
  },
} as const satisfies Record<string, FontStyle>;

export type Fonts = Readonly<Record<keyof typeof STYLES, Font>>;

/** Its style's characters are painted at once, and any others when they are first drawn. */
export class Font {
  readonly size: number;
  /** The room left around each glyph for its outline. */
  readonly margin: number;

  readonly #sheet: Sheet;
  readonly #style: FontStyle;
  readonly #onPainted: () => void;
  /** Null while its face is being fetched. */
  readonly #glyphs = new Map<string, Glyph | null>();
  #wanted = '';

  constructor(sheet: Sheet, style: FontStyle, onPainted: () => void) {
    this.size = style.size;
    this.margin = Math.ceil(style.outline ?? 0) + 1;
    this.#sheet = sheet;
    this.#style = style;
    this.#onPainted = onPainted;
    for (const character of style.characters) this.#paint(character);
  }

  glyphOf(character: string): Glyph | null {
    const glyph = this.#glyphs.get(character);
    if (glyph !== undefined) return glyph;
    this.#glyphs.set(character, null);
    if (this.#wanted === '') queueMicrotask(() => void this.#paintWanted().catch(console.error));
    this.#wanted += character;
    return null;
  }

  widthOf(text: string): number {
    let width = 0;
    for (const character of text) width += this.glyphOf(character)?.advance ?? 0;
    return width;
  }

  forgetAdded(): void {
    for (const character of this.#glyphs.keys())
      if (!this.#style.characters.includes(character)) this.#glyphs.delete(character);
  }

  get #css(): string {
    return `${this.#style.weight} ${this.size}px ${FONT_FAMILY}`;
  }

  async #paintWanted(): Promise<void> {
    const characters = this.#wanted;
    this.#wanted = '';
    await document.fonts.load(this.#css, characters);
    for (const character of characters) this.#paint(character);
    this.#onPainted();
  }

  #paint(character: string): void {
    const { size, margin } = this;
    const { tracking, outline = 0 } = this.#style;
    const sheet = this.#sheet;
    sheet.brush.font = this.#css;
    // Every digit is as wide as the widest, so that a running number holds still.
    const { width } = sheet.brush.measureText(DIGITS.includes(character) ? '0' : character);
    // A kanji or a hangul rises further above its baseline than a Latin capital.
    const ascent = this.#style.characters.includes(character) ? 0.78 : 0.85;

    const sprite = sheet.add(Math.ceil(width) + 2 * margin, size + 2 * margin, (brush) => {
      const [x, y] = [margin + width / 2, margin + Math.round(size * ascent)];
      brush.textAlign = 'center';
      brush.lineJoin = 'round';
      brush.lineWidth = 2 * outline;
      if (outline > 0) brush.strokeText(character, x, y);
      brush.fillStyle = 'white';
      brush.fillText(character, x, y);
    });
    this.#glyphs.set(character, { sprite, advance: width + tracking });
  }
}

/** `onPainted` says that the sheet has changed since. */
export function paintFonts(sheet: Sheet, onPainted: () => void): Fonts {
  const fonts = {
    label: new Font(sheet, STYLES.label, onPainted),
    value: new Font(sheet, STYLES.value, onPainted),
    headline: new Font(sheet, STYLES.headline, onPainted),
  };
  sheet.reuseRest(() => Object.values(fonts).forEach((font) => font.forgetAdded()));
  return fonts;
}
