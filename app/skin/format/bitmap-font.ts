// The text form of AngelCode's BMFont format.

export interface BitmapGlyph extends Readonly<Record<'x' | 'y' | 'width' | 'height', number>> {
  readonly xoffset: number;
  readonly yoffset: number;
  readonly xadvance: number;
  readonly page: number;
}

export interface BitmapFont {
  readonly size: number;
  readonly lineHeight: number;
  /** From the top of a line down to the top of its capitals, which is where a skin's text hangs from. */
  readonly capTop: number;
  /** File names, by page. */
  readonly pages: ReadonlyMap<number, string>;
  /** By code point, and by a pair of them as `pairOf` gives it. */
  readonly glyphs: ReadonlyMap<number, BitmapGlyph>;
  readonly kernings: ReadonlyMap<number, number>;
}

/** The first of these that a font has gives the height of its capitals. */
const CAPITALS = 'MNBDCEFKAGHIJLOPQRSTUVWXYZ';

export function pairOf(first: number, second: number): number {
  return first * 0x11_0000 + second;
}

export function parseBitmapFont(text: string): BitmapFont {
  const pages = new Map<number, string>();
  const glyphs = new Map<number, BitmapGlyph>();
  const kernings = new Map<number, number>();
  const font = { size: 0, lineHeight: 0, base: 0, padding: 0 };

  for (const line of text.split(/[\r\n]+/)) {
    const fields = new Map<string, string>();
    for (const [, key = '', quoted, plain] of line.matchAll(/\b(\w+)=(?:"([^"]*)"|(\S*))/g))
      fields.set(key, quoted ?? plain ?? '');
    const at = (key: string): number => Number(fields.get(key)) || 0;

    switch (line.trimStart().split(/\s/, 1)[0] ?? '') {
      case 'info': {
        const [top = 0, , bottom = 0] = (fields.get('padding') ?? '').split(',').map(Number);
        Object.assign(font, { size: Math.abs(at('size')), padding: top + bottom || 0 });
        break;
      }
      case 'common':
        Object.assign(font, { lineHeight: at('lineHeight'), base: at('base') });
        break;
      case 'page':
        pages.set(at('id'), fields.get('file') ?? '');
        break;
      case 'char':
        glyphs.set(at('id'), {
          ...{ x: at('x'), y: at('y'), width: at('width'), height: at('height'), page: at('page') },
          ...{ xoffset: at('xoffset'), yoffset: at('yoffset'), xadvance: at('xadvance') },
        });
        break;
      case 'kerning':
        kernings.set(pairOf(at('first'), at('second')), at('amount'));
    }
  }
  if (glyphs.size === 0 || font.lineHeight <= 0) throw new Error('this is not a BMFont text file');

  const capital = Array.from(CAPITALS, (letter) => glyphs.get(letter.charCodeAt(0))).find(Boolean);
  const capHeight =
    capital?.height ?? [...glyphs.values()].reduce((most, { height }) => Math.max(most, height), 0);
  return {
    size: font.size || font.lineHeight,
    lineHeight: font.lineHeight,
    capTop: font.base - (capHeight - font.padding),
    pages,
    glyphs,
    kernings,
  };
}
