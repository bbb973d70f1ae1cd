import { describe, expect, it } from 'vitest';
import { hold, tap } from '../../../app/rules/play/play.fixture.ts';
import { luaSkin, skinDocument } from '../../../app/skin/test-skin.fixture.ts';
import { playedSkin } from './played-skin.fixture.ts';

const BOX = { x: 10, y: 20, w: 100, h: 50 };
const PLAY_TIMER = 41;

async function drawing(fields, play = {}) {
  const { drawnAt } = await playedSkin(
    { 'play.json': JSON.stringify(skinDocument(fields)) },
    { source: '#00911:01', ...play },
  );
  return drawnAt;
}

/** One object of a kind, in `BOX`. */
const object = (kind: string, defined, placed = {}, play = {}) =>
  drawing(
    {
      font: [{ id: 0 }],
      [kind]: [{ id: 'it', src: 0, ...defined }],
      destination: [{ id: 'it', dst: [BOX], ...placed }],
    },
    play,
  );

describe('keyframes', () => {
  const dst = [
    { time: 100, x: 0, w: 1, h: 1 },
    { time: 300, x: 100 },
  ];
  it.each([
    [{}, [undefined, 25, undefined, 25]],
    [{ loop: 100 }, [undefined, 25, 25, 75]],
    [{ loop: 300 }, [undefined, 25, 100, 100]],
    [{ loop: -1 }, [undefined, 25, undefined, undefined]],
    [{ loop: 300, dst: [{ ...dst[0], acc: 1 }, dst[1]] }, [undefined, 6.25, 100, 100]],
    [{ loop: 300, dst: [dst[0], { ...dst[1], acc: 2 }] }, [undefined, 43.75, 100, 100]],
  ])('move an object: %j', async (placed, places) => {
    const drawnAt = await drawing({
      destination: [{ id: 'note', timer: PLAY_TIMER, dst, ...placed }],
    });
    expect([50, 150, 350, 450].map((ms) => drawnAt(ms)[0]?.x)).toEqual(places);
  });
});

it.each([
  [{ op: [-33, 0] }, 1],
  [{ op: [33] }, 0],
  [{ op: [-987] }, 0],
  [{ op: [33], draw: 'number(74) == 1' }, 1],
  [{ timer: 48 }, 0],
])('conditions decide what is shown: %j', async (placed, count) => {
  expect((await drawing({ destination: [{ id: 'note', dst: [BOX], ...placed }] }))(0)).toHaveLength(
    count,
  );
});

it.each([
  [{ stretch: 1 }, { x: 35, y: 20, w: 50, h: 50 }],
  [{ stretch: 9 }, { x: 55, y: 40, w: 10, h: 10 }],
  [{ blend: 2 }, { light: 1, cover: 0 }],
  [
    { blend: 4, filter: 1 },
    { blend: 'multiply', isSmooth: true },
  ],
  [
    { center: 1, dst: [{ ...BOX, angle: 90 }] },
    { radians: -Math.PI / 2, pivotX: 10, pivotY: 700 },
  ],
  [{ offset: 32 }, { x: 10, y: 23, w: 110, h: 50 }],
])('an image is drawn as it is placed: %j', async (placed, quad) => {
  const settings = { offsets: { 'Judge offset': { x: 5, y: 3, w: 10, h: 0, r: 0, a: 0 } } };
  expect((await object('image', { w: 10, h: 10 }, placed, { settings }))(0)).toMatchObject([quad]);
});

it('an image goes through its cells in a cycle', async () => {
  const drawnAt = await object('image', {
    w: 20,
    h: 20,
    divx: 2,
    divy: 2,
    cycle: 400,
    timer: PLAY_TIMER,
  });
  expect([0, 150, 250, 450].map((ms) => drawnAt(ms)[0].cell.join())).toEqual([
    '0,0',
    '1,0',
    '0,1',
    '0,0',
  ]);
});

it.each([
  [10, { value: '42' }, '210:4 310:2'],
  [10, { value: '42', align: 1 }, '10:4 110:2'],
  [10, { value: '42', align: 2 }, '110:4 210:2'],
  [10, { value: '-42', padding: 1 }, '10:0 110:0 210:4 310:2'],
  [10, { value: '123456' }, '10:3 110:4 210:5 310:6'],
  [10, { value: '-2^31' }, ''],
  [11, { value: '7' }, '10:10 110:10 210:10 310:7'],
  [24, { value: '7' }, '210:11 310:7'],
  [24, { value: '-7', zeropadding: 2 }, '10:23 110:22 210:22 310:19'],
])('a number of %i cells has its places: %j', async (divx, { value, ...defined }, places) => {
  const drawnAt = await object('value', {
    w: 10 * divx,
    h: 10,
    divx,
    digit: 4,
    value: `(${value})`,
    ...defined,
  });
  expect(
    drawnAt(0)
      .map(({ x, cell }) => `${x}:${cell[0]}`)
      .join(' '),
  ).toBe(places);
});

it.each([
  ['slider', { angle: 1, range: 200 }, { x: 60, y: 20, w: 100 }],
  ['graph', {}, { y: 20, w: 100, h: 12.5 }],
  ['graph', { angle: 0 }, { x: 10, w: 25, h: 50 }],
])('a %s follows its rate: %j', async (kind, defined, quad) => {
  expect((await object(kind, { w: 10, h: 10, value: '1 / 4', ...defined }))(0)).toMatchObject([
    quad,
  ]);
});

it.each([
  [{ align: 0 }, [200, 210, 220, 230]],
  [{ align: 2 }, [160, 170, 180, 190]],
  [{ overflow: 1 }, [200, 205, 210, 215]],
  [{ overflow: 2 }, [200, 210]],
  [{ wrapping: true }, [200, 210, 200, 210]],
])('a text keeps to its width: %j', async (defined, places) => {
  const drawnAt = await object(
    'text',
    { font: 0, ref: 2, ...defined },
    { dst: [{ x: 200, y: 50, w: 20, h: 10 }] },
  );
  expect(drawnAt(0).map(({ x }) => x)).toEqual(places);
});

describe('notes', () => {
  // A green number of 300 keeps a note in view for half a second: one pixel for each ms.
  const options = { greenNumber: 300 };
  const shapeOf = (quads) => quads.map(({ cell, x, y, h }) => [cell[0], x, y, h]);

  it('come down their lanes, with the turntable last, and go when they are hit', async () => {
    const drawnAt = await drawing(
      {},
      { options, source: '#00212:01\n#00216:01\n#002D3:01', inputs: [tap(1990, 1)] },
    );
    expect(shapeOf(drawnAt(1900))).toEqual([
      [0, 140, 300, 10],
      [5, 180, 300, 10],
      [0, 380, 300, 10],
    ]);
    expect(drawnAt(1995).map(({ x }) => x)).toEqual([180, 380]);
  });

  it('have a body between their ends, which changes while it is held', async () => {
    const drawnAt = await drawing(
      {},
      { options, source: '#LNMODE 2\n#00251:01010000', inputs: [hold(2000, 2250)] },
    );
    expect(shapeOf(drawnAt(1900))).toEqual([
      [4, 100, 310, 240],
      [2, 100, 550, 10],
      [1, 100, 300, 10],
    ]);
    expect(shapeOf(drawnAt(2100))).toEqual([
      [3, 100, 210, 140],
      [2, 100, 350, 10],
      [1, 100, 200, 10],
    ]);
  });

  it('are plain bars where their picture is missing', async () => {
    const drawnAt = await drawing({ source: [] }, { options, source: '#00211:01' });
    expect(drawnAt(1900)).toMatchObject([{ x: 100, y: 300, w: 40, h: 10, colour: 0xffffff }]);
  });

  it('show no end that is still above the lane', async () => {
    const drawnAt = await drawing({}, { options, source: '#LNMODE 2\n#00251:0101' });
    expect(drawnAt(1900)).toMatchObject([{ y: 310, h: 390 }, { cell: [1, 0] }]);
  });

  it('end on a line that the lift raises, as it does what has offset 3', async () => {
    const destination = [{ id: 'mine', offset: 3, dst: [{ y: 200, w: 1, h: 1 }] }];
    const drawnAt = await drawing({ destination }, { options: { lift: 100 }, source: '#00211:01' });
    expect(drawnAt(2000).map(({ y }) => y)).toEqual([250, 250]);
  });
});

it("a judgement shows its grade's word, and the combo beside it", async () => {
  const placed = (id: string, dst) => ({ id, timer: 46, loop: -1, dst: [dst, { time: 300 }] });
  const judge = {
    ...{ id: 'judge', shift: true },
    images: ['head', 'tail', 'held', 'waiting', 'mine'].map((id) =>
      placed(id, { x: 500, w: 80, h: 10 }),
    ),
    numbers: [placed('combo', { x: 120, w: 10, h: 10 })],
  };
  const value = [{ id: 'combo', src: 0, y: 10, w: 100, h: 10, divx: 10, digit: 4, ref: 75 }];
  const play = { source: '#00111:01\n#00211:01', inputs: [tap(1000)] };
  const drawnAt = await drawing({ value, judge: [judge], destination: [{ id: 'judge' }] }, play);

  expect(drawnAt(1010)).toMatchObject([
    { cell: [1, 1], x: 615 },
    { cell: [1, 0], x: 495 },
  ]);
  expect(drawnAt(1400)).toEqual([]);
  expect(drawnAt(3000)).toMatchObject([{ cell: [5, 0], x: 500 }]);
});

it('a double with one judgement shows both sides in it', async () => {
  const { note } = skinDocument();
  const judge = [{ id: 'judge', images: [{ id: 'head', timer: 46, dst: [BOX] }] }];
  const fields = {
    type: 2,
    note: { ...note, dst: [...note.dst, ...note.dst] },
    judge,
    destination: [{ id: 'judge' }],
  };
  const drawnAt = await drawing(fields, {
    mode: 'beat-14k',
    source: '#00121:01',
    inputs: [tap(1000, 8)],
  });
  expect(drawnAt(1010)).toMatchObject([{ cell: [1, 0] }]);
});

it('a gauge is lit as far as it is full, and differs in its clear zone', async () => {
  const gauge = { id: 'gauge', nodes: ['note', 'head', 'tail', 'held'], parts: 10, range: 0 };
  const drawnAt = await drawing({ gauge, destination: [{ id: 'gauge', dst: [BOX] }] });
  expect(
    drawnAt(0)
      .map(({ cell }) => cell[0])
      .join(''),
  ).toBe('1133333222');
});

it('a timing bar has a line for each press, with early on the right', async () => {
  const play = { source: '#00111:0101', inputs: [tap(990), tap(1520)] };
  const drawnAt = await object(
    'timingvisualizer',
    { lineColor: 'ff00ff' },
    { dst: [{ w: 301, h: 10 }] },
    play,
  );
  expect(
    drawnAt(3000)
      .filter(({ colour }) => colour === 0xff00ff)
      .map(({ x }) => x),
  ).toEqual([160, 130]);
});

it("a skin's own timer places what hangs on it", async () => {
  const code = `skin.customTimers = {{ id = 10001, timer = require("timer_util").timer_observe_boolean(function() return state.exscore() > 0 end) }}
    show({ id = "mine", timer = 10001, dst = {{ w = 1, h = 1 }, { time = 1000, x = 1000 }} })`;
  const { drawnAt } = await playedSkin({ 'play.luaskin': luaSkin(code) }, { inputs: [tap(2000)] });
  expect([0, 2100, 2300].map((ms) => drawnAt(ms)[0]?.x)).toEqual([undefined, 0, 200]);
});
