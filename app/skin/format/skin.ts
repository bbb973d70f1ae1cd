// A skin that is ready to be drawn: its options are settled, and its names are resolved.
import type { Lane } from '../../rules/chart/lanes.ts';
import type { BodyState } from '../facts/facts.ts';
import type { Defined, Reference, SkinDocument } from './document.ts';
import type { SkinTerms } from './ids.ts';

/** In a skin's units, from the bottom left. */
export interface Area {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** Colours are from 0 to 255, and the angle is in degrees, anticlockwise. */
export interface Pose extends Area {
  a: number;
  r: number;
  g: number;
  b: number;
  angle: number;
  clip: Area | null;
}

/** Where an object is drawn, when, and how. */
export interface Placing extends Pick<
  Defined<'destination'>,
  'timer' | 'loop' | 'blend' | 'filter' | 'center' | 'stretch'
> {
  /** All have to hold. A negative id has not to. */
  readonly conditions: readonly Reference[];
  readonly offsets: readonly number[];
  /** In order of time. */
  readonly keyframes: readonly (Readonly<Pose> & { readonly timeMs: number })[];
  readonly acc: number;
}

/** A grid of cells in a picture. */
export interface CellGrid extends Pick<
  Defined<'image'>,
  'x' | 'y' | 'w' | 'h' | 'divx' | 'divy' | 'cycle' | 'timer'
> {
  readonly file: string;
}

/** The song's own pictures, in the place of a sheet's file. */
export const SONG_PICTURES = { cover: '/cover', banner: '/banner' };

export interface SkinFont extends Omit<Defined<'font'>, 'id' | 'path'> {
  /** Null for the cabinet's own. */
  readonly file: string | null;
}

export interface LaneLook {
  readonly lane: Lane;
  readonly area: Area;
  /** Null where the picture's own height counts. */
  readonly noteHeight: number | null;
  readonly tap: CellGrid | null;
  readonly mine: CellGrid | null;
  readonly long: Readonly<Record<'plain' | 'hell', LongNoteLook>>;
}

export interface LongNoteLook extends Readonly<Record<BodyState, CellGrid | null>> {
  readonly head: CellGrid | null;
  readonly tail: CellGrid | null;
}

type With<Kind extends string, Fields> = { readonly kind: Kind } & Readonly<Fields>;
type Cut<List extends keyof SkinDocument> = Defined<List> & { sheet: CellGrid };

export type SkinObject =
  | With<'fill', { isWhite: boolean }>
  /** `index` or `value` chooses among the sheets, or among `len` animations of the one sheet. */
  | With<'image', { sheets: (CellGrid | null)[]; len: number; index: number; value?: Reference }>
  | With<'value', Cut<'value'>>
  | With<'floatvalue', Cut<'floatvalue'>>
  | With<'slider', Cut<'slider'>>
  | With<'graph', Cut<'graph'>>
  | With<'cover', Cut<'liftCover'>>
  | With<'text', Omit<Defined<'text'>, 'font'> & { font: SkinFont }>
  | With<'judgegraph', Defined<'judgegraph'>>
  | With<'bpmgraph', Defined<'bpmgraph'>>
  | With<'timingvisualizer', Defined<'timingvisualizer'>>
  | With<'hiterrorvisualizer', Defined<'hiterrorvisualizer'>>
  | With<'bga', object>
  /** Six cells for each of six gauges. */
  | With<'gauge', Defined<'gauge'> & { cells: (CellGrid | null)[] }>
  /** By grade, and then for a PGREAT on a full gauge. */
  | With<
      'judge',
      { side: number; shift: boolean; words: (SkinPart | null)[]; combos: (SkinPart | null)[] }
    >
  | With<'notes', { lanes: LaneLook[]; barLines: SkinPart[] }>;

export type ObjectOf<Kind extends SkinObject['kind']> = Extract<SkinObject, { kind: Kind }>;

export interface SkinPart<Shown = SkinObject> {
  readonly object: Shown;
  readonly placing: Placing;
}

export interface Skin {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly terms: SkinTerms;
  /** Later ones lie on top. */
  readonly parts: readonly SkinPart[];
  /** Of the pictures and videos that it draws. */
  readonly files: readonly string[];
  /** What it uses that beatoraja has and we lack. */
  readonly unsupported: readonly string[];
  readonly warnings: readonly string[];
}
