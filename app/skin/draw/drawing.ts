// What the objects of a skin draw with.
import type { Figures, Picture, PlayFacts } from '../facts/facts.ts';
import type { Reference } from '../format/document.ts';
import { BLANKS, IDS, type IdKind, type IdValues, type SkinTerms } from '../format/ids.ts';
import type { SkinFont, Pose } from '../format/skin.ts';
import type { Cell, Pen } from './pen.ts';

export interface Glyph {
  /** Undefined for a space, and while its page is on its way. */
  readonly cell: Cell | undefined;
  /** From the pen to the cell's left, and from the top of the capitals down to the cell's top. */
  readonly left: number;
  readonly top: number;
  readonly advance: number;
}

/** A font at one size. Its measures, and those of its cells, are in the same units. */
export interface Face {
  readonly size: number;
  readonly lineHeight: number;
  /** Otherwise it is a bitmap font. */
  readonly isOutline: boolean;
  glyphOf(character: string): Glyph | undefined;
  kerningOf(first: string, second: string): number;
}

/** A column of squares with gaps, which a graph stacks its notes from. */
export const BLOCKS = { count: 100, pitch: 5, size: 4 };

/** What the renderer has loaded for a skin. */
export interface Assets {
  /** Without one, smooth sampling doubles the cost of a pixel. */
  readonly hasGpu: boolean;
  readonly white: Cell;
  readonly blocks: Picture;
  pictureOf(file: string): Picture | undefined;
  faceOf(font: SkinFont, size: number): Face;
}

/** The latest results of a skin's scripts, by slot. NaN is a timer that is off. */
export interface ScriptResults {
  readonly numbers: ArrayLike<number>;
  readonly texts: Readonly<Record<number, string>>;
}

export interface Drawing {
  readonly pen: Pen;
  readonly assets: Assets;
  readonly terms: SkinTerms;
  readonly scripts: ScriptResults;
}

/** Draws an object at the place that its keyframes give, with the pen set for it. */
export type DrawObject = (pose: Pose, facts: PlayFacts) => void;
export type Read<Value> = (facts: Figures) => Value;

export function readerOf<Kind extends IdKind>(
  kind: Kind,
  reference: Reference,
  { terms, scripts }: Pick<Drawing, 'terms' | 'scripts'>,
): Read<IdValues[Kind]> {
  if (typeof reference === 'object') {
    const { slot } = reference;
    const readers: Partial<Record<IdKind, () => unknown>> = {
      text: () => scripts.texts[slot] ?? '',
      option: () => scripts.numbers[slot] === 1,
    };
    const readNumber = (): unknown => {
      const value = scripts.numbers[slot];
      return Number.isFinite(value) ? value : BLANKS[kind];
    };
    return (readers[kind] ?? readNumber) as Read<IdValues[Kind]>;
  }

  const isNegated = kind === 'option' && reference < 0;
  const read = IDS[kind][isNegated ? -reference : reference];
  if (!read) return () => BLANKS[kind];
  return isNegated
    ? (facts) => !read(facts, terms) as IdValues[Kind]
    : (facts) => read(facts, terms);
}

/** The time since a timer's start in whole ms, or since the scene's without one. Null while it is off. */
export function elapsedReaderOf(
  timer: Reference | undefined,
  drawing: Drawing,
): Read<number | null> {
  const readStartUs = timer === undefined ? () => 0 : readerOf('timer', timer, drawing);
  return (facts) => {
    const startUs = readStartUs(facts);
    return startUs === null ? null : Math.trunc((facts.nowUs - startUs) / 1000);
  };
}
