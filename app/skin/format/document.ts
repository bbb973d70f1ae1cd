// A skin as beatoraja's Lua and JSON give it. Skins depend on a forgiving reading: what is unknown
// is ignored, and what is of the wrong type takes its default.
import * as z from 'zod';
import { SCRIPTS_TIMERS } from './ids.ts';

/** A Lua function by its handle, or the source of an expression. */
export type Script = number | string;
export type ScriptKind = 'timer' | 'condition' | 'number' | 'text' | 'action';
/** Gives a script the slot in which its latest result is kept. */
export type SlotOf = (kind: ScriptKind, script: Script) => number;

/** An id, or the result of a script. */
export type Reference = number | { readonly slot: number };

const float = (usual = 0): z.ZodType<number> => z.coerce.number().catch(usual).default(usual);
const int = (usual = 0): z.ZodType<number> => float(usual).transform(Math.trunc);
const maybeInt = z.coerce.number().transform(Math.trunc).optional().catch(undefined);
const flag = (usual = false): z.ZodType<boolean> => z.coerce.boolean().default(usual);
const words = (usual = ''): z.ZodType<string> =>
  z.union([z.string(), z.number()]).transform(String).catch(usual).default(usual);
const id = words();

/** RRGGBB or RRGGBBAA, as RRGGBBAA. */
const colour = (usual: string): z.ZodType<number> =>
  words(usual).transform((text) => {
    const digits = /[\da-f]{6}([\da-f]{2})?/i.exec(text)?.[0] ?? usual;
    return Number.parseInt(digits.padEnd(8, 'f'), 16);
  });

/** Every entry of a table counts, whatever its key. */
function list<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  const entriesOf = (table: unknown): unknown[] =>
    typeof table === 'object' && table !== null ? Object.values(table) : [];
  return z.preprocess(entriesOf, z.array(item)).default([]);
}

function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.infer<z.ZodObject<Shape>>> {
  const isTable = (value: unknown): boolean => Object(value) === value && !Array.isArray(value);
  return z.preprocess((value) => (isTable(value) ? value : {}), z.object(shape));
}

const HEADER = {
  type: int(-1),
  /** Ours: it lays itself out for whichever key mode is played. */
  everyMode: flag(),
  name: words(),
  author: words(),
  property: list(
    fields({ name: words(), def: words(), item: list(fields({ name: words(), op: int() })) }),
  ),
  filepath: list(fields({ name: words(), def: words(), path: words() })),
  offset: list(
    fields({
      name: words(),
      id: int(),
      x: flag(),
      y: flag(),
      w: flag(),
      h: flag(),
      r: flag(),
      a: flag(),
    }),
  ),
};
export const documentHeaderSchema = fields(HEADER);
export type DocumentHeader = z.infer<typeof documentHeaderSchema>;

const keyframe = fields({
  ...{ time: maybeInt, x: maybeInt, y: maybeInt, w: maybeInt, h: maybeInt },
  ...{ a: maybeInt, r: maybeInt, g: maybeInt, b: maybeInt, angle: maybeInt, acc: maybeInt },
  ...{ clip_x: maybeInt, clip_y: maybeInt, clip_w: maybeInt, clip_h: maybeInt },
});
const placeOffsets = list(fields({ x: int(), y: int(), w: int(), h: int() }));
const ids = list(id);

type BandColour = `${'line' | 'PG' | 'GR' | 'GD' | 'BD' | 'PR' | 'center'}Color`;
type BandMeasure = 'width' | 'judgeWidthMillis' | 'lineWidth' | 'transparent' | 'drawDecay';

const errorBands = (
  usual: readonly string[],
): Record<BandColour | BandMeasure, z.ZodType<number>> & { id: typeof id } => ({
  id,
  width: int(301),
  judgeWidthMillis: int(150),
  lineWidth: int(1),
  transparent: int(),
  drawDecay: int(1),
  centerColor: colour('ffffff'),
  lineColor: colour(usual[0] ?? ''),
  PGColor: colour(usual[1] ?? ''),
  GRColor: colour(usual[2] ?? ''),
  GDColor: colour(usual[3] ?? ''),
  BDColor: colour(usual[4] ?? ''),
  PRColor: colour(usual[5] ?? ''),
});

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The schema is the type.
export function documentSchema(slotOf: SlotOf) {
  const reference = (kind: ScriptKind): z.ZodType<Reference | undefined> =>
    z
      .union([z.number(), z.string().min(1), z.object({ handle: z.int() })])
      .optional()
      .catch(undefined)
      .transform((given) => {
        if (given === undefined) return undefined;
        if (typeof given === 'object') return { slot: slotOf(kind, given.handle) };
        const number = Math.trunc(Number(given));
        if (Number.isNaN(number)) return { slot: slotOf(kind, given) };
        const { first, last } = SCRIPTS_TIMERS;
        const isScripts = kind === 'timer' && number >= first && number <= last;
        return isScripts ? { slot: slotOf(kind, `timer(${number})`) } : number;
      });

  const sheet = {
    ...{ id, src: id, x: int(), y: int(), w: int(), h: int(), divx: int(1), divy: int(1) },
    ...{ cycle: int(), timer: reference('timer') },
  };
  const figure = { ref: int(), value: reference('number') };
  const digits = {
    ...sheet,
    ...figure,
    align: int(),
    space: int(),
    zeropadding: int(),
    offset: placeOffsets,
  };
  const rate = {
    ...sheet,
    type: int(),
    value: reference('number'),
    isRefNum: flag(),
    min: int(),
    max: int(),
  };
  const cover = { ...sheet, disapearLine: int(-1) };

  const destinations = list(
    fields({
      id,
      timer: reference('timer'),
      op: list(int()),
      draw: reference('condition'),
      ...{ loop: int(), blend: int(), filter: int(), center: int(), stretch: int(-1) },
      ...{ offset: int(), offsets: list(int()), dst: list(keyframe) },
      mouseRect: z.unknown().optional(),
    }),
  );

  return fields({
    ...HEADER,
    ...{ w: int(1280), h: int(720), playstart: int(), fadeout: int(), judgetimer: int(1) },
    source: list(fields({ id, path: words() })),
    font: list(
      fields({
        ...{ id, path: words(), type: int() },
        // These four are ours, for outline fonts.
        ...{ weight: int(), tracking: float(), outline: float(), advance: float() },
      }),
    ),
    image: list(fields({ ...sheet, len: int(), ref: int() })),
    imageset: list(fields({ id, ...figure, images: ids })),
    value: list(fields({ ...digits, digit: int(), padding: int() })),
    floatvalue: list(
      fields({ ...digits, iketa: int(), fketa: int(), gain: float(1), isSignvisible: flag() }),
    ),
    text: list(
      fields({
        ...{ id, font: id, size: int(), align: int(), wrapping: flag(), overflow: int() },
        ...{ ref: int(), value: reference('text'), constantText: words() },
        /** Ours: the id of a number, which takes the place of `%d` in `constantText`. */
        number: maybeInt,
        ...{ outlineColor: colour('ffffff00'), outlineWidth: float() },
        ...{ shadowColor: colour('ffffff00'), shadowSmoothness: float() },
        ...{ shadowOffsetX: float(), shadowOffsetY: float() },
      }),
    ),
    slider: list(fields({ ...rate, angle: int(), range: int() })),
    graph: list(fields({ ...rate, angle: int(1) })),
    hiddenCover: list(fields({ ...cover, isDisapearLineLinkLift: flag(true) })),
    liftCover: list(fields({ ...cover, isDisapearLineLinkLift: flag(false) })),
    judgegraph: list(
      fields({
        id,
        type: int(),
        backTexOff: int(),
        orderReverse: int(),
        noGap: int(),
        noGapX: int(),
      }),
    ),
    bpmgraph: list(
      fields({
        ...{
          id,
          lineWidth: int(2),
          mainBPMColor: colour('00ff00'),
          otherBPMColor: colour('ffff00'),
        },
        ...{ minBPMColor: colour('0000ff'), maxBPMColor: colour('ff0000') },
        ...{ stopLineColor: colour('ff00ff'), transitionLineColor: colour('7f7f7f') },
      }),
    ),
    timingvisualizer: list(
      fields(errorBands(['00ff00', '000088', '008800', '888800', '880000', '000000'])),
    ),
    hiterrorvisualizer: list(
      fields({
        ...errorBands(['99ccff80', '99ccff80', 'f2cb3080', '14cc8f80', 'ff1ab380', 'cc292980']),
        ...{ colorMode: int(1), hiterrorMode: int(1), windowLength: int(30) },
        ...{ emaMode: int(1), emaColor: colour('ff0000'), alpha: float(0.1) },
      }),
    ),
    pmchara: list(fields({ id })),
    bga: fields({ id }).optional(),
    gauge: fields({
      id,
      nodes: ids,
      parts: int(50),
      type: int(),
      range: int(3),
      cycle: int(33),
    }).optional(),
    judge: list(
      fields({ id, index: int(), shift: flag(), images: destinations, numbers: destinations }),
    ),
    note: fields({
      ...{
        id,
        dst: list(keyframe),
        size: list(float()),
        group: destinations,
        note: ids,
        mine: ids,
      },
      ...{ lnstart: ids, lnend: ids, lnbody: ids, lnactive: ids, lnbodyActive: ids },
      ...{
        hcnstart: ids,
        hcnend: ids,
        hcnbody: ids,
        hcnactive: ids,
        hcndamage: ids,
        hcnreactive: ids,
      },
      ...{ hcnbodyActive: ids, hcnbodyReactive: ids, hcnbodyMiss: ids },
    }).optional(),
    customTimers: list(fields({ id: int(), timer: reference('timer') })),
    customEvents: list(
      fields({
        id: int(),
        minInterval: int(),
        condition: reference('condition'),
        action: reference('action'),
      }),
    ),
    destination: destinations,
  });
}

export type SkinDocument = z.infer<ReturnType<typeof documentSchema>>;

/** One entry of a list of the document. */
export type Defined<List extends keyof SkinDocument> = SkinDocument[List] extends (infer Item)[]
  ? Item
  : NonNullable<SkinDocument[List]>;
