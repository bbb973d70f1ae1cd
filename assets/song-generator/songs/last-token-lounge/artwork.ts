import { seededRandom } from '../../../../app/random.ts';
import { type Artwork, type Loop, NO_OVERLAY } from '../../art/artwork.ts';
import type { Canvas } from '../../art/canvas.ts';
import {
  AMBER,
  blend,
  type Color,
  CYAN,
  gradient,
  MAGENTA,
  NAVY,
  rgb,
  WHITE,
} from '../../art/color.ts';
import {
  box,
  disc,
  EDGE,
  line,
  outline,
  type Point,
  polar,
  polygon,
  type Shape,
  sparkle,
  TURN,
} from '../../art/shapes.ts';
import { drawStars } from '../../art/stars.ts';

/** A city whose windows are a level meter, between a record for a moon and a keyboard for a street. */
interface Mood {
  readonly sky: Color;
  readonly windows: readonly Color[];
  /** How high the meters jump, from 0 to 1. */
  readonly energy: number;
  readonly searchlights: boolean;
}

const CREAM = rgb(0xffefcf);
const BRONZE = rgb(0xa85a14);
const VINYL = rgb(0x0b0c20);

const MOON: Point = [0, -0.26];
const MOON_RADIUS = 0.6;
const STREET = 0.64;
const TOWER_PITCH = 0.2;
const FLOOR_HEIGHT = 0.045;

const EVENING: Mood = {
  sky: rgb(0x0f7d8c),
  windows: [AMBER, CREAM],
  energy: 0.7,
  searchlights: false,
};
const CLOSING: Mood = {
  sky: rgb(0x27318f),
  windows: [rgb(0x3f7be0), CYAN],
  energy: 0.3,
  searchlights: false,
};
const ENCORE: Mood = {
  sky: rgb(0xc22a6c),
  windows: [CYAN, CREAM, AMBER],
  energy: 1,
  searchlights: true,
};

/** A loop is two beats long. */
function drawCity(canvas: Canvas, mood: Mood, phase: number): void {
  canvas.fill((_, y) => blend(NAVY, mood.sky, ((y + 1.15) / 1.7) ** 1.4));
  drawStars(canvas, 0.2, phase);

  for (const side of mood.searchlights ? [-1, 1] : []) {
    const lamp: Point = [0.62 * side, STREET];
    const aim = 0.75 + side * (0.018 + 0.014 * Math.sin(TURN * phase));
    const beam = polygon([lamp, polar(lamp, 2, aim - 0.016), polar(lamp, 2, aim + 0.016)]);
    canvas.draw(beam, CREAM, { opacity: 0.16 });
  }

  drawRecord(canvas, mood, phase);
  drawTowers(canvas, mood, phase);
  drawKeyboard(canvas, mood, phase);
}

function drawRecord(canvas: Canvas, { sky }: Mood, phase: number): void {
  const record = disc(MOON, MOON_RADIUS);
  canvas.draw(disc(MOON, MOON_RADIUS + 0.06), sky, { opacity: 0.35 });
  canvas.draw(record, VINYL);

  for (const heading of [0.39, 0.89]) {
    for (const spread of [0.07, 0.03]) {
      const rim = [-spread, spread].map((edge) => polar(MOON, 1, heading + edge));
      const wedge = polygon([MOON, ...rim]);
      const sheen: Shape = {
        bounds: record.bounds,
        distance: (x, y) => Math.max(record.distance(x, y), wedge.distance(x, y)),
      };
      canvas.draw(sheen, blend(sky, WHITE, 0.3), { opacity: 0.22 });
    }
  }
  for (const groove of [0.36, 0.44, 0.52]) {
    canvas.draw(outline(disc(MOON, groove), 0.005), blend(VINYL, sky, 0.45));
  }
  canvas.draw(outline(record, 0.012), AMBER);

  canvas.draw(disc(MOON, 0.27), blend(VINYL, sky, 0.8));
  for (let stud = 0; stud < 8; stud++) {
    canvas.draw(disc(polar(MOON, 0.238, (stud + phase) / 8), 0.011), CREAM);
  }
  canvas.draw(disc(MOON, 0.025), VINYL);
}

function drawTowers(canvas: Canvas, { sky, windows, energy }: Mood, phase: number): void {
  const random = seededRandom(12);
  const pulse = (1 - ((2 * phase) % 1)) ** 1.5;

  for (let tower = -7; tower <= 7; tower++) {
    const x = tower * TOWER_PITCH;
    const floors = Math.round(4 + 9 * Math.abs(x) + 4 * random());
    const roof = STREET - (floors + 1) * FLOOR_HEIGHT;
    const wall = blend(NAVY, sky, tower % 2 ? 0.08 : 0.2);

    // Set-backs and a spire, in the manner of the 1930s.
    [0.094, 0.066, 0.036, 0.006].forEach((half, tier) => {
      const top = roof - 0.018 * tier * (tier + 1) * 0.6;
      canvas.draw(box([x - half, top], [x + half, STREET]), wall);
    });

    const swell = 0.5 + 0.5 * Math.sin(TURN * (phase + random()));
    const level = floors * (0.3 + energy * (0.35 * pulse + 0.4 * swell));
    for (let floor = 0; floor < floors; floor++) {
      const y = STREET - (floor + 0.9) * FLOOR_HEIGHT;
      const color = floor < level ? gradient(windows, floor / 12) : blend(wall, sky, 0.25);
      for (const left of [-0.066, -0.018, 0.03]) {
        canvas.draw(box([x + left, y], [x + left + 0.036, y + 0.022]), color);
      }
    }
  }
}

function drawKeyboard(canvas: Canvas, { sky }: Mood, phase: number): void {
  const keyWidth = 0.105;
  const key = (from: number, to: number, length: number): Shape => {
    const widening = 1 + 0.5 * length;
    const front = STREET + length * (1 - STREET);
    return polygon([
      [from * keyWidth, STREET],
      [to * keyWidth, STREET],
      [to * keyWidth * widening, front],
      [from * keyWidth * widening, front],
    ]);
  };

  canvas.draw(box([-2, STREET], [2, 2]), VINYL);
  for (let note = -14; note < 14; note++) {
    const isDown = (note + 16) % 8 === Math.floor(8 * phase);
    const ivory = isDown ? AMBER : blend(CREAM, sky, 0.2);
    canvas.draw(key(note + 0.04, note + 0.96, 0.9), (_, y) =>
      blend(VINYL, ivory, 0.35 + 2.2 * (y - STREET)),
    );
  }
  for (let note = -14; note < 14; note++) {
    const hasSharp = ![0, 3].includes((note + 14) % 7);
    if (hasSharp) canvas.draw(key(note - 0.28, note + 0.28, 0.52), VINYL);
  }
  canvas.draw(line([-EDGE, STREET], [EDGE, STREET], 0.014), AMBER);
}

/** The last token, spinning over the label of the record: half a turn in a loop. */
function drawToken(canvas: Canvas, phase: number): void {
  const radius = 0.2;
  const width = Math.max(0.04, Math.abs(Math.cos(Math.PI * phase)));
  const thickness = 0.02 * Math.sin(Math.PI * phase) * (phase < 0.5 ? 1 : -1);
  const turned = ({ bounds, distance }: Shape, shift: number): Shape => ({
    bounds,
    distance: (x, y) => distance((x - shift) / width, y) * Math.sqrt(width),
  });

  for (let layer = -4; layer < 4; layer++) {
    canvas.draw(turned(disc(MOON, radius), (thickness * layer) / 4), BRONZE);
  }
  const gold = (_: number, y: number): Color =>
    blend(CREAM, AMBER, 0.7 + (y - MOON[1]) / radius / 2);
  canvas.draw(turned(disc(MOON, radius), thickness), gold);
  canvas.draw(turned(outline(disc(MOON, 0.8 * radius), 0.012), thickness), BRONZE);
  canvas.draw(turned(sparkle(MOON, 0.66 * radius), thickness), BRONZE);
}

/** Quavers that drift up from the roofs. */
function drawQuavers(canvas: Canvas, phase: number): void {
  [-0.84, 0.7, -0.68, 0.85].forEach((x, index) => {
    const age = (phase + index / 4) % 1;
    const size = 0.035 * Math.sin(Math.PI * age) ** 0.5;
    const head: Point = [x + 0.03 * Math.sin(TURN * age), -0.35 - 0.45 * age];
    const at = (across: number, up: number): Point => [
      head[0] + across * size,
      head[1] - up * size,
    ];
    const color = index < 2 ? CYAN : MAGENTA;
    if (size === 0) return;

    canvas.draw(line(at(-0.25, -0.12), at(0.25, 0.12), 1.6 * size), color);
    canvas.draw(line(at(0.85, 0.2), at(0.85, 3.4), 0.4 * size), color);
    canvas.draw(
      polygon([at(0.85, 3.6), at(2.4, 2.3), at(2.2, 1.3), at(1.8, 2.1), at(0.85, 2.5)]),
      color,
    );
  });
}

function drawJackpot(canvas: Canvas, phase: number): void {
  drawToken(canvas, (2 * phase) % 1);
  drawQuavers(canvas, phase);
}

function city(name: string, mood: Mood): Loop {
  return { name, frames: 8, beats: 2, draw: (canvas, phase) => drawCity(canvas, mood, phase) };
}

const evening = city('evening', EVENING);
const closing = city('closing', CLOSING);
const encore = city('encore', ENCORE);
const token: Loop = { name: 'token', frames: 12, beats: 2, draw: drawToken };
const jackpot: Loop = { name: 'jackpot', frames: 24, beats: 4, draw: drawJackpot };

export const ARTWORK: Artwork = {
  shots: {
    leadIn: { base: closing, overlay: NO_OVERLAY },
    groove: { base: evening, overlay: token },
    solo: { base: evening, overlay: jackpot },
    lull: { base: closing, overlay: NO_OVERLAY },
    gameOver: { base: closing, overlay: token },
    shout: { base: encore, overlay: jackpot },
  },
  drawCover: (canvas) => {
    drawCity(canvas, { ...EVENING, energy: 1, searchlights: true }, 0.05);
    drawToken(canvas, 0.12);
    drawQuavers(canvas, 0.15);
  },
};
