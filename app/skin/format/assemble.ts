// From a skin's document to the parts that it draws.
import { lanesOf, type Mode } from '../../rules/chart/lanes.ts';
import type { Defined, Reference, SkinDocument } from './document.ts';
import type { SkinConfig, SkinHeader } from './header.ts';
import { IDS, LACKING_IDS, OFFSETS, type IdKind, type SkinTerms } from './ids.ts';
import { NO_OFFSET } from './skin-settings.ts';
import {
  SONG_PICTURES,
  type CellGrid,
  type LaneLook,
  type Placing,
  type Skin,
  type SkinObject,
  type SkinPart,
} from './skin.ts';

const MOST_PARTS = 20_000;

/** For each count of nodes, which of them a gauge's six cells are: lit, unlit and tip, in pairs. */
const GAUGE_NODES: Readonly<Record<number, (gauge: number) => number[]>> = {
  4: () => [0, 1, 2, 3, 0, 1],
  8: (gauge) => (isNormalOrHard(gauge) ? [0, 1, 2, 3, 0, 1] : [4, 5, 6, 7, 4, 5]),
  12: (gauge) => (isNormalOrHard(gauge) ? [0, 1, 2, 3, 8, 9] : [4, 5, 6, 7, 10, 11]),
};
const isNormalOrHard = (gauge: number): boolean => gauge === 2 || gauge === 3;

const FIRST_POSE = { time: 0, x: 0, y: 0, w: 0, h: 0, a: 255, r: 255, g: 255, b: 255, angle: 0 };

export interface Setting {
  readonly header: SkinHeader;
  readonly config: SkinConfig;
  readonly mode: Mode;
  /** The package's file for a path as the skin writes it. */
  findFile(path: string): string | null;
}

export function offsetsById({ offsets }: SkinHeader, config: SkinConfig): SkinTerms['offsets'] {
  return Object.fromEntries(offsets.map(({ id, name }) => [id, config.offset[name] ?? NO_OFFSET]));
}

export function assemble(document: SkinDocument, setting: Setting): Skin {
  return new Assembly(document, setting).skin();
}

class Assembly {
  readonly #document: SkinDocument;
  readonly #setting: Setting;
  readonly #declaredOps: ReadonlySet<number>;
  /** What makes the object of each id. The first definition counts. */
  readonly #makers = new Map<string, () => SkinObject | null>();
  readonly #images = new Map<string, Defined<'image'>>();
  readonly #sources: ReadonlyMap<string, string>;
  /** By source, so that a wildcard is drawn once. */
  readonly #files = new Map<string, string | null>();
  readonly #unsupported = new Set<string>();
  readonly #warnings = new Set<string>();

  constructor(document: SkinDocument, setting: Setting) {
    this.#document = document;
    this.#setting = setting;
    this.#sources = new Map(document.source.map(({ id, path }) => [id, path]));
    this.#declaredOps = new Set(
      setting.header.options.flatMap(({ items }) => items.map(({ op }) => op)),
    );
    for (const image of document.image.toReversed()) this.#images.set(image.id, image);
    this.#defineAll();
  }

  skin(): Skin {
    const { w, h, playstart, fadeout, judgetimer, note, destination } = this.#document;
    const { header, config } = this.#setting;
    if (destination.length > MOST_PARTS)
      throw new Error(`it has more than ${MOST_PARTS} destinations`);

    const parts = destination.flatMap((each) => this.#partOf(each) ?? []);
    if (!parts.some(({ object }) => object.kind === 'notes')) throw new Error('it draws no notes');
    return {
      name: header.name,
      width: Math.max(1, w),
      height: Math.max(1, h),
      terms: {
        playstartMs: playstart,
        fadeoutMs: fadeout,
        worstBomb: judgetimer,
        hasOneJudgement: this.#document.judge.every(({ index }) => index === 0),
        laneHeight: note?.dst[0]?.h ?? 0,
        offsets: offsetsById(header, config),
      },
      parts,
      files: [...new Set(this.#files.values())].filter((file) => file !== null),
      unsupported: [...this.#unsupported],
      warnings: [...this.#warnings],
    };
  }

  #defineAll(): void {
    const document = this.#document;
    const define = <Item extends { id: string }>(
      items: readonly (Item | undefined)[],
      make: (item: Item) => SkinObject | null,
    ): void => {
      for (const item of items)
        if (item && !this.#makers.has(item.id)) this.#makers.set(item.id, () => make(item));
    };
    const lacking = (kind: string) => (): null => {
      this.#unsupported.add(kind);
      return null;
    };

    define([{ id: '-100' }], () => this.#songPicture(SONG_PICTURES.cover));
    define([{ id: '-101' }], lacking('image -101'));
    define([{ id: '-102' }], () => this.#songPicture(SONG_PICTURES.banner));
    define([{ id: '-110' }, { id: '-111' }], ({ id }) => ({
      kind: 'fill',
      isWhite: id === '-111',
    }));
    define(document.image, (image) => {
      const sheet = this.#sheetOf(image);
      const index = image.len > 1 ? this.#use('index', image.ref) : 0;
      return sheet && { kind: 'image', sheets: [sheet], len: image.len, index };
    });
    define(document.imageset, ({ images, ref, value }) => ({
      kind: 'image',
      sheets: images.map((id) => this.#imageOf(id)),
      len: 1,
      index: this.#use('index', ref),
      value: this.#use('number', value),
    }));
    define(document.value, (each) => this.#cut('value', each, 'number', each.value ?? each.ref));
    define(document.floatvalue, (each) =>
      this.#cut('floatvalue', each, 'float', each.value ?? each.ref),
    );
    define(document.text, (text) => this.#textOf(text));
    define(document.slider, (each) => this.#cut('slider', each, ...rateOf(each)));
    define(document.graph, (each) => this.#cut('graph', each, ...rateOf(each)));
    define(document.judgegraph, (each) => ({ kind: 'judgegraph', ...each }));
    define(document.bpmgraph, (each) => ({ kind: 'bpmgraph', ...each }));
    define(document.hiterrorvisualizer, (each) => ({ kind: 'hiterrorvisualizer', ...each }));
    define(document.timingvisualizer, (each) => ({ kind: 'timingvisualizer', ...each }));
    define([document.gauge], (gauge) => this.#gaugeOf(gauge));
    define([document.note], (note) => this.#notesOf(note));
    define([...document.hiddenCover, ...document.liftCover], (each) => this.#cut('cover', each));
    define([document.bga], () => ({ kind: 'bga' }));
    define(document.judge, ({ index, shift, images, numbers }) => ({
      kind: 'judge',
      side: index,
      shift,
      words: images.map((each) => this.#partOf(each)),
      // An image may have the same id.
      combos: numbers.map((each) =>
        this.#partOf(each, () => {
          const value = document.value.find(({ id }) => id === each.id);
          return value ? this.#cut('value', value) : null;
        }),
      ),
    }));
    define(document.pmchara, lacking('pmchara'));
  }

  #partOf(
    destination: Defined<'destination'>,
    make = this.#makers.get(destination.id),
  ): SkinPart | null {
    const conditions = this.#conditionsOf(destination);
    // Nothing hovers in a play.
    if (!conditions || destination.mouseRect) return null;
    const object = make?.();
    if (!object) return null;

    const placesItself = object.kind === 'notes' || object.kind === 'judge';
    if (!placesItself && destination.dst.length === 0) return null;

    const offsets = new Set([...destination.offsets, destination.offset]);
    if (object.kind === 'cover') offsets.add(OFFSETS.lift);
    if (this.#document.hiddenCover.some(({ id }) => id === destination.id))
      offsets.add(OFFSETS.hidden);

    const { timer, loop, blend, filter, center, stretch, dst } = destination;
    const placing = {
      ...{ loop, blend, filter, center, stretch, conditions },
      timer: this.#timerOf(timer),
      offsets: [...offsets].filter((id) => id in IDS.offset),
      keyframes: keyframesOf(placesItself ? [{}] : dst),
      acc: dst.find(({ acc }) => acc)?.acc ?? 0,
    };
    return { object, placing };
  }

  /** Null if the skin's own options rule it out. */
  #conditionsOf({ op, draw }: Defined<'destination'>): Reference[] | null {
    const given = draw === undefined ? op : [draw];
    const isOurs = (each: Reference): boolean =>
      typeof each === 'object' || Math.abs(each) in IDS.option;
    const isMet = (id: number): boolean =>
      id === 0 ||
      (this.#declaredOps.has(Math.abs(id)) &&
        this.#setting.config.enabled_options.includes(Math.abs(id)) === id > 0);
    return given.every((each) => isOurs(each) || isMet(Number(each))) ? given.filter(isOurs) : null;
  }

  #use<Used extends Reference | undefined>(kind: IdKind, reference: Used): Used {
    if (typeof reference === 'number' && LACKING_IDS[kind]?.includes(reference))
      this.#unsupported.add(`${kind} ${reference}`);
    return reference;
  }

  #timerOf(timer: Reference | undefined): Reference | undefined {
    return typeof timer === 'number' && timer <= 0 ? undefined : this.#use('timer', timer);
  }

  #cut<Kind extends SkinObject['kind'], Item extends GridFields>(
    kind: Kind,
    item: Item,
    ...figure: [IdKind, Reference] | []
  ): (Item & { kind: Kind; sheet: CellGrid }) | null {
    if (figure.length > 0) this.#use(...(figure as [IdKind, Reference]));
    const sheet = this.#sheetOf(item);
    return sheet && { ...item, kind, sheet };
  }

  #songPicture(file: string): SkinObject {
    this.#files.set(file, file);
    const sheet = { file, x: 0, y: 0, w: -1, h: -1, divx: 1, divy: 1, cycle: 0, timer: undefined };
    return { kind: 'image', sheets: [sheet], len: 1, index: 0 };
  }

  #imageOf(id: string | undefined): CellGrid | null {
    const image = this.#images.get(id ?? '');
    return image ? this.#sheetOf(image) : null;
  }

  #sheetOf({ src, x, y, w, h, divx, divy, cycle, timer }: GridFields): CellGrid | null {
    const path = this.#sources.get(src);
    if (path === undefined) return null;
    if (!this.#files.has(src)) this.#files.set(src, this.#find(path));

    const file = this.#files.get(src);
    if (!file) return null;
    return {
      ...{ file, x, y, w, h, cycle },
      ...{ divx: Math.max(1, divx), divy: Math.max(1, divy) },
      timer: this.#timerOf(timer),
    };
  }

  #find(path: string): string | null {
    const file = this.#setting.findFile(path);
    if (file === null) this.#warnings.add(`${path}: the skin has no such file`);
    return file;
  }

  #textOf(text: Defined<'text'>): SkinObject | null {
    const font = this.#document.font.find(({ id }) => id === text.font);
    if (!font) return null;
    this.#use('text', text.value ?? text.ref);
    return {
      ...text,
      kind: 'text',
      font: { ...font, file: font.path ? this.#find(font.path) : null },
    };
  }

  #gaugeOf(gauge: Defined<'gauge'>): SkinObject {
    const nodesOf = GAUGE_NODES[gauge.nodes.length];
    const nodes = nodesOf
      ? [0, 1, 2, 3, 4, 5].flatMap(nodesOf).map((at) => gauge.nodes[at])
      : gauge.nodes;
    return { ...gauge, kind: 'gauge', cells: nodes.map((id) => this.#imageOf(id)) };
  }

  #notesOf(note: Defined<'note'>): SkinObject {
    const { mode } = this.#setting;
    // The lists have each side's keys, and then its turntable.
    const inOrder = lanesOf(mode).sort((a, b) => a - b);
    if (note.dst.length < inOrder.length)
      throw new Error(`its notes have ${note.dst.length} lanes of ${inOrder.length}`);

    // Without the newer lists, the older ones do not mean what they are called.
    const [held, waiting] =
      note.lnbodyActive.length > 0
        ? [note.lnbodyActive, note.lnbody]
        : [note.lnbody, note.lnactive];
    const hell =
      note.hcnbodyActive.length > 0
        ? [note.hcnbodyActive, note.hcnbody, note.hcnbodyReactive, note.hcnbodyMiss]
        : [note.hcnbody, note.hcnactive, note.hcndamage, note.hcnreactive];

    const lanes = inOrder.map((lane, at): LaneLook => {
      const first = (...lists: (string[] | undefined)[]): CellGrid | null =>
        this.#imageOf(lists.map((ids) => ids?.[at]).find((id) => this.#images.has(id ?? '')));
      const { x = 0, y = 0, w = 0, h = 0 } = note.dst[at] ?? {};
      const plain = {
        ...{ head: first(note.lnstart, note.note), tail: first(note.lnend, note.note) },
        ...{ held: first(held), waiting: first(waiting, held), regained: null, draining: null },
      };
      return {
        lane,
        area: { x, y, w, h },
        noteHeight: note.size[at] ?? null,
        tap: first(note.note),
        mine: first(note.mine),
        long: {
          plain,
          hell: {
            ...{ head: first(note.hcnstart) ?? plain.head, tail: first(note.hcnend) ?? plain.tail },
            ...{ held: first(hell[0], held), waiting: first(hell[1], waiting) },
            ...{ regained: first(hell[2], held), draining: first(hell[3], waiting) },
          },
        },
      };
    });
    return {
      kind: 'notes',
      lanes,
      barLines: note.group.flatMap((each) => this.#partOf(each) ?? []),
    };
  }
}

type GridFields = Omit<CellGrid, 'file'> & { readonly src: string };

export function rateOf({
  value,
  isRefNum,
  type,
}: Defined<'graph'>): ['rate' | 'number', Reference] {
  return [value === undefined && isRefNum ? 'number' : 'rate', value ?? type];
}

/** What a keyframe leaves out it has from the one before. */
function keyframesOf(given: Defined<'destination'>['dst']): Placing['keyframes'] {
  let latest: typeof FIRST_POSE & (typeof given)[number] = FIRST_POSE;
  const keyframes = given.map((keyframe) => {
    const set = Object.entries<number | undefined>(keyframe).filter(
      ([, value]) => value !== undefined,
    );
    latest = { ...latest, ...Object.fromEntries(set) };
    const { time, x, y, w, h, a, r, g, b, angle, clip_x = 0, clip_y = 0, clip_w, clip_h } = latest;
    const clip = clip_w && clip_h ? { x: clip_x, y: clip_y, w: clip_w, h: clip_h } : null;
    return { timeMs: time, x, y, w, h, a, r, g, b, angle, clip };
  });
  return keyframes.sort((a, b) => a.timeMs - b.timeMs);
}
