import { clamp } from '../../clamp.ts';
import type { PlayFacts } from '../facts/facts.ts';
import { NO_OFFSET } from '../format/skin-settings.ts';
import type { ObjectOf, Pose } from '../format/skin.ts';
import { readerOf, type Drawing, type DrawObject } from './drawing.ts';
import { cellReaderOf } from './images.ts';
import type { Cell, Pen } from './pen.ts';

/** The places of these among a frame's cells. */
const DIM_ZERO = 10;
const SIGN = 11;
const POINT = 11;
const SIGN_OF_DECIMAL = 12;

/** Skins hide a number by giving the least or the greatest 32-bit integer. */
const HIDDEN_FROM = 2 ** 31 - 1;
const MOST_PLACES = 20;

/** From left to right. Null is a place left empty. */
export type Places = readonly (number | null)[];

/** `padding` is 0 for none, 1 for zeros and 2 for dim zeros. High digits that do not fit are lost. */
export function placesOf(value: number, count: number, padding: number, isSigned: boolean): Places {
  const digits = Array.from(String(Math.abs(value)), Number);
  const filler = padding === 0 ? null : padding === 1 ? 0 : DIM_ZERO;
  const shown = isSigned && padding === 0 ? [SIGN, ...digits] : digits;
  const places = [...Array<number | null>(count).fill(filler), ...shown].slice(shown.length);
  if (isSigned && padding > 0) places[0] = SIGN;
  return places;
}

/** Draws a number with its first place at a pose, and gives the width that it takes. */
export type DrawNumber = (pose: Pose, facts: PlayFacts, value: number) => number;

/** `align` is 0 for the right, 1 for the left and 2 for the centre. */
function drawPlaces(
  pen: Pen,
  { x, y, w, h }: Pose,
  { align, space, offset }: Pick<ObjectOf<'value'>, 'align' | 'space' | 'offset'>,
  places: Places,
  cellAt: (place: number) => Cell | undefined,
): number {
  const pitch = w + space;
  const emptyCount = Math.max(
    0,
    places.findIndex((place) => place !== null),
  );
  const left = x - pitch * emptyCount * (align === 0 ? 0 : align === 1 ? 1 : 0.5);

  places.forEach((place, at) => {
    if (place === null) return;
    const own = offset[at] ?? NO_OFFSET;
    pen.cell(cellAt(place), left + pitch * at + own.x, y + own.y, w + own.w, h + own.h);
  });
  return pitch * (places.length - emptyCount);
}

export function numberDrawerOf(number: ObjectOf<'value'>, drawing: Drawing): DrawNumber {
  const { sheet } = number;
  const cellCount = sheet.divx * sheet.divy;
  const perFrame = [24, 10].find((each) => cellCount % each === 0) ?? 11;
  const padding =
    perFrame === 24 ? number.zeropadding : perFrame === 10 ? Math.min(1, number.padding) : 2;
  const readCell = cellReaderOf(sheet, drawing, perFrame);
  let shown: { value: number; places: Places } = { value: NaN, places: [] };

  return (pose, facts, value) => {
    if (value !== shown.value)
      shown = {
        value,
        places: placesOf(value, clamp(number.digit, 0, MOST_PLACES), padding, perFrame === 24),
      };
    const firstCell = perFrame === 24 && value < 0 ? 12 : 0;
    return drawPlaces(drawing.pen, pose, number, shown.places, (place) =>
      readCell(facts, firstCell + place),
    );
  };
}

export function valueDrawer(number: ObjectOf<'value'>, drawing: Drawing): DrawObject {
  const draw = numberDrawerOf(number, drawing);
  const read = readerOf('number', number.value ?? number.ref, drawing);
  return (pose, facts) => {
    const value = read(facts);
    if (value !== null && Math.abs(value) < HIDDEN_FROM) draw(pose, facts, Math.trunc(value));
  };
}

export function floatDrawer(number: ObjectOf<'floatvalue'>, drawing: Drawing): DrawObject {
  const { sheet, zeropadding } = number;
  const [wholeCount, decimalCount] = [clamp(number.iketa, 0, 8), clamp(number.fketa, 0, 8)];
  const perFrame =
    [26, 24, 22, 12, 11].find((each) => (sheet.divx * sheet.divy) % each === 0) ?? 12;
  const perSign = perFrame > 12 ? perFrame / 2 : perFrame;
  const sign = perSign === 13 && number.isSignvisible ? [SIGN_OF_DECIMAL] : [];
  const readCell = cellReaderOf(sheet, drawing, perFrame);
  const read = readerOf('float', number.value ?? number.ref, drawing);

  return (pose, facts) => {
    const value = (read(facts) ?? Infinity) * number.gain;
    if (!(Math.abs(value) < HIDDEN_FROM)) return;
    const whole = placesOf(Math.trunc(value), wholeCount, zeropadding, false);
    const decimals = placesOf(Math.trunc(value * 10 ** decimalCount), decimalCount, 1, false);
    const places = [
      ...whole.filter((place) => place === null),
      ...sign,
      ...whole.filter((place) => place !== null),
      ...(decimalCount > 0 ? [POINT, ...decimals] : []),
    ];
    const firstCell = perFrame > perSign && value < 0 ? perSign : 0;
    // With eleven cells there is no dim zero.
    const cellIndexOf = (place: number): number =>
      perSign === 11 && place >= DIM_ZERO ? (place - DIM_ZERO) * DIM_ZERO : place;
    // Here 0 is the left, and 1 the right.
    const align = number.align < 2 ? 1 - number.align : 2;
    drawPlaces(drawing.pen, pose, { ...number, align }, places, (place) =>
      readCell(facts, firstCell + cellIndexOf(place)),
    );
  };
}
