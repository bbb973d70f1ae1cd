import { FONT_FAMILY } from '../theme/palette.ts';
import type { Sheet, Sprite } from './sheet.ts';

export interface Font {
  readonly size: number;
  /** The room left around each glyph for its outline. */
  readonly margin: number;
  readonly glyphs: ReadonlyMap<string, { readonly sprite: Sprite; readonly advance: number }>;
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

export function paintFonts(sheet: Sheet): Fonts {
  return {
    label: paintFont(sheet, STYLES.label),
    value: paintFont(sheet, STYLES.value),
    headline: paintFont(sheet, STYLES.headline),
  };
}

function paintFont(
  sheet: Sheet,
  { size, weight, tracking, characters, outline = 0 }: FontStyle,
): Font {
  const margin = Math.ceil(outline) + 1;
  const glyphs = new Map<string, { sprite: Sprite; advance: number }>();
  sheet.brush.font = `${weight} ${size}px ${FONT_FAMILY}`;

  for (const character of characters) {
    // Every digit is as wide as the widest, so that a running number holds still.
    const { width } = sheet.brush.measureText(DIGITS.includes(character) ? '0' : character);
    const sprite = sheet.add(Math.ceil(width) + 2 * margin, size + 2 * margin, (brush) => {
      const [x, baseline] = [margin + width / 2, margin + Math.round(size * 0.78)];
      brush.textAlign = 'center';
      brush.lineJoin = 'round';
      brush.lineWidth = 2 * outline;
      if (outline > 0) brush.strokeText(character, x, baseline);
      brush.fillStyle = 'white';
      brush.fillText(character, x, baseline);
    });
    glyphs.set(character, { sprite, advance: width + tracking });
  }
  return { size, margin, glyphs };
}

export function textWidth(font: Font, text: string): number {
  let width = 0;
  for (const character of text) width += font.glyphs.get(character)?.advance ?? 0;
  return width;
}

/** Resolves once the faces that a text needs have been fetched; null if they all are there. */
export function fetchFacesOf(text: string): Promise<unknown> | null {
  const font = `700 1em ${FONT_FAMILY}`;
  return document.fonts.check(font, text) ? null : document.fonts.load(font, text);
}
