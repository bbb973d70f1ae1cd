import { DEFAULT_OPTIONS } from '../../../app/model/players/options.ts';
import { seededRandom } from '../../../app/random.ts';
import { chartAsPlayed } from '../../../app/rules/play/chart-as-played.ts';
import { chartOf, logOf, setupOf } from '../../../app/rules/play/play.fixture.ts';
import { Look } from '../../../app/skin/draw/look.ts';
import { cellOf } from '../../../app/skin/draw/pen.ts';
import { QuadList } from '../../../app/skin/draw/quad-list.ts';
import { FactKeeper } from '../../../app/skin/facts/fact-keeper.ts';
import { LONG_AGO_US } from '../../../app/skin/format/ids.ts';
import { NO_SETTINGS } from '../../../app/skin/format/skin-settings.ts';
import { SHEET } from '../../../app/skin/test-skin.fixture.ts';
import { english } from '../../../app/ui-text.ts';
import { SkinProgram } from './skin-program.ts';

const PICTURE = { ...SHEET, texture: { id: 1, version: 0 } };
const GLYPH = { cell: cellOf(PICTURE, 0, 90, 10, 10), left: 0, top: 0, advance: 10 };
const ASSETS = {
  hasGpu: true,
  white: cellOf(PICTURE, 230, 90, 0, 0),
  blocks: PICTURE,
  pictureOf: () => PICTURE,
  faceOf: () => ({
    size: 10,
    lineHeight: 12,
    isOutline: true,
    glyphOf: () => GLYPH,
    kerningOf: () => 0,
  }),
};
const AROUND = {
  ...{ isWide: true, hasBga: false, hasCover: false, hasBanner: false, holdsStart: false },
  ...{ ticker: '', framesPerSecond: 60, uptimeUs: 0, localTime: [2026, 1, 2, 3, 4, 5] },
};
const PLAYER = { name: 'ANNA', best: null, tableLevel: '', course: null };

/** The facts of a play, at any time from the latest on. A measure lasts a second. */
export function playOf({
  source = '#00211:01',
  inputs = [],
  options = {},
  around = {},
  ...given
} = {}) {
  const { mode = 'beat-7k', side = 'left', controls = null, conditions = {} } = given;
  const read = given.chart ?? chartOf(source);
  const chart = { ...read, info: { ...read.info, mode } };
  const usual = setupOf(chart, { mode, ...conditions });
  const setup = { ...usual, options: { ...usual.options, side } };
  const order = {
    ...{ chart: chartAsPlayed(chart, setup), setup, pace: null, isReplay: true, controls },
    ...{ startUs: -3e6, songEndUs: 20e6, isHeld: false, speed: 1, marks: [], comboBefore: 0 },
  };
  const keeper = new FactKeeper(order, PLAYER, english);
  keeper.onLog({ entries: logOf(inputs), watermarkUs: Infinity });
  return (ms: number) => {
    keeper.step(LONG_AGO_US + 1000 * ms, 1000 * ms);
    const bga = { layers: [], isDimmed: false };
    return keeper.factsAt(
      1000 * ms,
      { ...DEFAULT_OPTIONS, ...options },
      { ...AROUND, ...around },
      bga,
    );
  };
}

/** The first of the files is the entry. */
export function programOf(given: Record<string, string>, reads: string[] = []) {
  const files = { ...given, 'sheet.png': '' };
  const read = (file: string) => {
    reads.push(file);
    return new TextEncoder().encode(files[file]);
  };
  const source = {
    package: { name: 'Test', files: Object.keys(files) },
    entryFile: Object.keys(files)[0],
    read,
  };
  return SkinProgram.open(source, seededRandom(1));
}

/** A skin from its files to its quads, with no GPU. */
export async function playedSkin(
  files: Record<string, string>,
  { settings = {}, reads = [], ...play } = {},
) {
  const factsAt = playOf(play);
  const program = await programOf(files, reads);
  const { skin, results } = program.load({ ...NO_SETTINGS, ...settings }, factsAt(-3000));
  const list = new QuadList();
  const look = new Look(skin, ASSETS, results ?? { numbers: [], texts: {} }, list);

  return {
    ...{ skin, results, look },
    /** What is drawn, in the skin's own terms: y is up, and `cell` is the column and row of the sheet. */
    drawnAt(ms: number) {
      const facts = factsAt(ms);
      program.runFrame(facts);
      list.count = 0;
      look.draw(facts, { left: 0, top: 0, right: skin.width, bottom: skin.height });
      const round = (value: number) => Math.round(100 * value) / 100 + 0;
      return list.quads.slice(0, list.count).map((quad) => ({
        ...quad,
        ...{ x: round(quad.left), y: round(skin.height - quad.bottom) },
        ...{ w: round(quad.right - quad.left), h: round(quad.bottom - quad.top) },
        cell: [quad.u0 * SHEET.width, quad.v0 * SHEET.height].map((at) =>
          Math.floor(round(at) / 10),
        ),
      }));
    },
  };
}
