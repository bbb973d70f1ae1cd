import type { Lane } from '../../rules/chart/lanes.ts';
import type { Figures, PlayFacts } from '../facts/facts.ts';
import { factsFor, FIRST_OWN_ID, OFFSETS } from '../format/ids.ts';
import { NO_OFFSET } from '../format/skin-settings.ts';
import type { Area, Pose, Skin, SkinPart } from '../format/skin.ts';
import { bgaDrawer } from './bga.ts';
import type { Assets, Drawing, DrawObject, Face, Read, ScriptResults } from './drawing.ts';
import { hitErrorDrawer, timingBarDrawer } from './error-bars.ts';
import { noteGraphDrawer, tempoGraphDrawer } from './graphs.ts';
import {
  coverDrawer,
  fillDrawer,
  gaugeDrawer,
  graphDrawer,
  imageDrawer,
  sliderDrawer,
} from './images.ts';
import { judgementDrawer } from './judgement.ts';
import { notesDrawer } from './notes.ts';
import { floatDrawer, valueDrawer } from './numbers.ts';
import { Pen } from './pen.ts';
import { poseReaderOf } from './pose.ts';
import type { QuadList, Region } from './quad-list.ts';
import { faceFor, textDrawer, textReaderOf } from './text.ts';

/** Where a look has put what the cabinet draws over. */
export interface Landmarks {
  readonly lanes: readonly { readonly lane: Lane; readonly region: Region }[];
  readonly bga: Region | null;
}

interface DrawnPart {
  readonly part: SkinPart;
  readonly readPose: Read<Pose | null>;
  readonly draw: DrawObject;
}

/** A skin with all that it needs. It draws one player's side of a play. */
export class Look {
  readonly skin: Skin;
  /** How many objects the latest frame had. */
  drawnCount = 0;

  readonly #list: QuadList;
  readonly #drawing: Drawing;
  readonly #parts: readonly DrawnPart[];
  #bgaArea: Area | null = null;

  constructor(skin: Skin, assets: Assets, scripts: ScriptResults, list: QuadList) {
    const drawing = { pen: new Pen(list, assets.white), assets, terms: skin.terms, scripts };
    this.skin = skin;
    this.#list = list;
    this.#drawing = drawing;
    this.#parts = skin.parts.map((part) => ({
      part,
      readPose: poseReaderOf(part.placing, drawing),
      draw: drawerOf(part, drawing),
    }));
  }

  draw(given: PlayFacts, frame: Region): void {
    const { pen } = this.#drawing;
    const { skin } = this;
    const facts = factsFor(given, skin.terms);
    pen.place(frame, skin, skin.terms.offsets[OFFSETS.all] ?? NO_OFFSET);
    this.drawnCount = 0;

    for (const { part, readPose, draw } of this.#parts) {
      const pose = readPose(facts);
      if (!pose) continue;
      const { count } = this.#list;
      pen.take(pose, part.placing);
      draw(pose, facts);
      if (this.#list.count > count) this.drawnCount++;
      // A skin may also have it fill the screen, faintly, behind all else.
      if (part.object.kind === 'bga') this.#bgaArea = { ...pose };
    }
  }

  /** As of the latest frame. */
  landmarks(): Landmarks {
    const { pen } = this.#drawing;
    const notes = this.skin.parts.map(({ object }) => object).find(({ kind }) => kind === 'notes');
    const lanes = notes?.kind === 'notes' ? notes.lanes : [];
    return {
      lanes: lanes.map(({ lane, area }) => ({ lane, region: pen.regionOf(area) })),
      bga: this.#bgaArea && pen.regionOf(this.#bgaArea),
    };
  }

  /** What each text says now, so that its glyphs can be made ready before the song. */
  textsAt(facts: Figures): { face: Face; words: string; mayChange: boolean }[] {
    return this.skin.parts.flatMap(({ object, placing }) => {
      if (object.kind !== 'text') return [];
      const words = textReaderOf(object, this.#drawing)(facts);
      const { value, ref, number } = object;
      const mayChange = value !== undefined || number !== undefined || ref >= FIRST_OWN_ID;
      return { face: faceFor({ object, placing }, this.#drawing), words, mayChange };
    });
  }
}

function drawerOf({ object, placing }: SkinPart, drawing: Drawing): DrawObject {
  switch (object.kind) {
    case 'fill':
      return fillDrawer(object, drawing);
    case 'image':
      return imageDrawer(object, drawing);
    case 'value':
      return valueDrawer(object, drawing);
    case 'floatvalue':
      return floatDrawer(object, drawing);
    case 'slider':
      return sliderDrawer(object, drawing);
    case 'graph':
      return graphDrawer(object, drawing);
    case 'cover':
      return coverDrawer(object, drawing);
    case 'text':
      return textDrawer({ object, placing }, drawing);
    case 'judgegraph':
      return noteGraphDrawer(object, drawing);
    case 'bpmgraph':
      return tempoGraphDrawer(object, drawing);
    case 'timingvisualizer':
      return timingBarDrawer(object, drawing);
    case 'hiterrorvisualizer':
      return hitErrorDrawer(object, drawing);
    case 'bga':
      return bgaDrawer(placing, drawing);
    case 'gauge':
      return gaugeDrawer(object, drawing);
    case 'judge':
      return judgementDrawer(object, drawing);
    case 'notes':
      return notesDrawer(object, drawing);
  }
}
