import fc from 'fast-check';
import { expect, it } from 'vitest';
import { damagedJson, damagedText, runs, unlessRefused } from '../../../app/fuzz.fixture.ts';
import { RANDOM_PLAY_END_US, randomPlays } from '../../../app/rules/play/random-play.fixture.ts';
import { parseBitmapFont } from '../../../app/skin/format/bitmap-font.ts';
import { IDS } from '../../../app/skin/format/ids.ts';
import { skinDocument } from '../../../app/skin/test-skin.fixture.ts';
import { playedSkin, playOf } from './played-skin.fixture.ts';

const cut = { src: 0, x: 0, y: 0, w: 240, h: 10, divx: 24, divy: 1, cycle: 100 };
const OBJECTS = {
  value: { ...cut, digit: 4, ref: 71, space: 1 },
  floatvalue: { ...cut, iketa: 3, fketa: 2, ref: 1107 },
  slider: { ...cut, type: 6, range: 50, angle: 1 },
  graph: { ...cut, type: 71, isRefNum: true, min: 0, max: 9 },
  hiddenCover: { ...cut, disapearLine: 5 },
  text: { font: 0, ref: 2, size: 10, wrapping: true },
  judgegraph: { type: 2 },
  bpmgraph: { lineWidth: 2 },
  timingvisualizer: { width: 301, judgeWidthMillis: 150 },
  hiterrorvisualizer: { width: 301, windowLength: 30, alpha: 0.1 },
};
const dst = [
  { time: 0, x: 1, y: 2, w: 300, h: 40, angle: 0 },
  { time: 900, a: 100, acc: 1 },
];
const EVERY_KIND = skinDocument({
  ...Object.fromEntries(Object.entries(OBJECTS).map(([id, each]) => [id, [{ id, ...each }]])),
  ...{ w: 1280, h: 720, font: [{ id: 0 }] },
  gauge: { id: 'gauge', nodes: ['note', 'note', 'head', 'head'], parts: 50, range: 3, cycle: 33 },
  destination: [...Object.keys(OBJECTS), 'gauge'].map((id) => ({ id, dst, loop: 0, stretch: 0 })),
});

it('a damaged skin is drawn, or is refused with its file', async () => {
  const property = fc.asyncProperty(damagedJson(JSON.stringify(EVERY_KIND)), async (json) => {
    const played = await playedSkin({ 'play.json': json }).catch(({ message }) => {
      expect(message).toMatch(/^play\.json:/);
    });
    for (const ms of [0, 1900, 5000]) played?.drawnAt(ms);
  });
  await fc.assert(property, runs(60));
});

it('a damaged bitmap font is read or refused', () => {
  const font =
    'info size=20 padding=1,1,1,1\ncommon lineHeight=24 base=18\nchar id=77 height=16 xadvance=9';
  expect(parseBitmapFont(font)).toMatchObject({ size: 20, lineHeight: 24, capTop: 4 });
  const property = fc.property(damagedText(fc.constant(font)), (text) => {
    expect(unlessRefused(/not a BMFont/, () => parseBitmapFont(text))?.size ?? 1).toBeGreaterThan(
      0,
    );
  });
  fc.assert(property, runs(200));
});

it('every id has a value throughout any play', () => {
  const terms = { playstartMs: 1000, fadeoutMs: 500, worstBomb: 1, laneHeight: 500, offsets: {} };
  const readers = Object.entries(IDS).flatMap(([kind, byId]) =>
    Object.entries(byId).map(([id, read]) => ({ kind, id, read })),
  );
  const property = fc.property(randomPlays, ({ chart, conditions, log }) => {
    const factsAt = playOf({ chart, conditions, inputs: [log] });
    for (const ms of [-3000, 0, 1200, RANDOM_PLAY_END_US / 1000]) {
      const facts = factsAt(ms);
      const isBad = (value) =>
        value === undefined || (typeof value === 'number' && !Number.isFinite(value));
      expect(readers.filter(({ read }) => isBad(read(facts, terms)))).toEqual([]);
    }
  });
  fc.assert(property, runs(40));
});
