import { clamp } from '../../clamp.ts';
import { IDS } from '../format/ids.ts';
import type { ObjectOf, SkinPart } from '../format/skin.ts';
import { readerOf, type Drawing, type DrawObject, type Face, type Read } from './drawing.ts';

export const MOST_CHARACTERS = 500;
const OVERFLOWS = { squeeze: 1, cut: 2 };

/** In the units of its face. */
interface Line {
  readonly characters: readonly { readonly character: string; readonly x: number }[];
  readonly width: number;
}

function lineOf(face: Face, characters: readonly string[]): Line {
  let width = 0;
  const placed = characters.map((character, at) => {
    const x = width + face.kerningOf(characters[at - 1] ?? '', character);
    width = x + (face.glyphOf(character)?.advance ?? 0);
    return { character, x };
  });
  return { characters: placed, width };
}

/** A line that is too wide is broken after its last space that fits, or else anywhere. */
function wrapped(face: Face, characters: readonly string[], width: number): Line[] {
  const line = lineOf(face, characters);
  const fitting = Math.max(1, fittingCount(line, width));
  if (fitting >= characters.length) return [line];
  const count = characters.lastIndexOf(' ', fitting) + 1 || fitting;
  return [
    lineOf(face, characters.slice(0, count)),
    ...wrapped(face, characters.slice(count), width),
  ];
}

function fittingCount({ characters, width }: Line, room: number): number {
  return characters.filter((_, at) => (characters[at + 1]?.x ?? width) <= room).length;
}

export function textReaderOf(text: ObjectOf<'text'>, drawing: Drawing): Read<string> {
  const { value, ref, number, constantText } = text;
  if (number !== undefined) {
    const read = readerOf('number', number, drawing);
    return (facts) => (constantText || '%d').replace('%d', String(read(facts) ?? ''));
  }
  return value === undefined && !(ref in IDS.text)
    ? () => constantText
    : readerOf('text', value ?? ref, drawing);
}

/** An outline font is painted at the greatest height that it is drawn at. */
export function faceFor(
  { object, placing }: SkinPart<ObjectOf<'text'>>,
  { assets }: Drawing,
): Face {
  return assets.faceOf(object.font, Math.max(1, ...placing.keyframes.map(({ h }) => h)));
}

/** `x` is the point that it is aligned to, and its capitals hang from `y + h`. */
export function textDrawer(part: SkinPart<ObjectOf<'text'>>, drawing: Drawing): DrawObject {
  const { pen } = drawing;
  const text = part.object;
  const face = faceFor(part, drawing);
  const read = textReaderOf(text, drawing);
  const isField = !face.isOutline && text.font.type !== 0;
  let laidOut: { words: string; room: number; lines: Line[] } | null = null;

  function linesOf(words: string, room: number): Line[] {
    return words
      .slice(0, MOST_CHARACTERS)
      .split(/\r?\n/)
      .flatMap((each) => {
        const characters = Array.from(each);
        if (text.wrapping) return wrapped(face, characters, room);
        const line = lineOf(face, characters);
        if (text.overflow !== OVERFLOWS.cut || line.width <= room) return line;
        return lineOf(face, characters.slice(0, fittingCount(line, room)));
      });
  }

  return ({ x, y, w, h }, facts) => {
    const scale = (face.isOutline ? h : text.size) / face.size;
    const [words, room] = [read(facts), w / scale];
    if (words === '' || !(scale > 0)) return;
    if (laidOut?.words !== words || laidOut.room !== room)
      laidOut = { words, room, lines: linesOf(words, room) };
    const { lines } = laidOut;

    const drawAt = (anchorX: number, topY: number): void =>
      lines.forEach(({ characters, width }, row) => {
        const isSqueezed = text.overflow === OVERFLOWS.squeeze && !text.wrapping && width > room;
        const across = isSqueezed ? w / width : scale;
        const left = anchorX - (across * width * clamp(text.align, 0, 2)) / 2;
        pen.isSmooth = !face.isOutline || across !== 1 || scale !== 1;

        for (const each of characters) {
          const glyph = face.glyphOf(each.character);
          if (!glyph?.cell) continue;
          const { cell } = glyph;
          const glyphX = left + across * (each.x + glyph.left);
          const top = topY - scale * (row * face.lineHeight + glyph.top);
          const [width, height] = [across * cell.width, scale * cell.height];
          if (pen.isSmooth) pen.cell(cell, glyphX, top - height, width, height);
          else pen.snapped(cell, glyphX, top, width, height);
        }
      });

    pen.degrees = pen.stretch = 0;
    pen.field = isField ? text : null;
    if (!isField && (text.shadowOffsetX !== 0 || text.shadowOffsetY !== 0)) {
      const { colour } = pen;
      pen.colour = (colour >> 1) & 0x7f7f7f;
      drawAt(x + text.shadowOffsetX, y + h - text.shadowOffsetY);
      pen.colour = colour;
    }
    drawAt(x, y + h);
  };
}
