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
  VIOLET,
  WHITE,
} from '../../art/color.ts';
import {
  disc,
  line,
  outline,
  type Point,
  polar,
  polygon,
  type Shape,
  TURN,
} from '../../art/shapes.ts';

/** A flight down a shaft of neon gates. */
interface Tunnel {
  readonly sides: number;
  /** How far each gate is turned from the one behind it, in turns. */
  readonly twist: number;
  readonly wall: Color;
  readonly neon: Color;
  readonly light: Color;
}

const CENTRE: Point = [0, 0];
const GATE_COUNT = 11;
const NEAREST_GATE_RADIUS = 3.4;
const GATE_SHRINK = 0.68;

const CRUISE: Tunnel = { sides: 6, twist: 0, wall: rgb(0x123c8c), neon: CYAN, light: CYAN };
const DIVE: Tunnel = { sides: 3, twist: 0.025, wall: rgb(0x4a1478), neon: MAGENTA, light: MAGENTA };
const PURSUIT: Tunnel = {
  sides: 6,
  twist: -0.02,
  wall: rgb(0x3520a0),
  neon: AMBER,
  light: MAGENTA,
};

/** Each gate takes the place of the next nearer one in a loop. */
function drawTunnel(
  canvas: Canvas,
  { sides, twist, wall, neon, light }: Tunnel,
  phase: number,
): void {
  const radiusAt = (depth: number): number => NEAREST_GATE_RADIUS * GATE_SHRINK ** depth;
  /** A fractional corner is a point along a wall. */
  const cornerAt = (depth: number, corner: number): Point => {
    const fromMiddle = (TURN * ((corner % 1) - 0.5)) / sides;
    const reach = (radiusAt(depth) * Math.cos(Math.PI / sides)) / Math.cos(fromMiddle);
    return polar(CENTRE, reach, corner / sides + 0.25 + twist * (depth - 4));
  };

  canvas.fill(blend(light, WHITE, 0.7));

  for (let gate = GATE_COUNT - 1; gate >= 0; gate--) {
    const depth = gate - phase;
    const haze = Math.max(0, depth / (GATE_COUNT - 2));
    const lit = gradient(
      [NAVY, blend(NAVY, wall, 0.7), wall, light, blend(light, WHITE, 0.7)],
      haze,
    );

    for (let side = 0; side < sides; side++) {
      const [nearLeft, nearRight] = [cornerAt(depth, side), cornerAt(depth, side + 1)];
      const [farLeft, farRight] = [cornerAt(depth + 1.1, side), cornerAt(depth + 1.1, side + 1)];
      const shade = (1 - haze) * (0.3 + 0.3 * Math.sin((TURN * side) / sides));

      canvas.draw(polygon([nearLeft, nearRight, farRight, farLeft]), blend(lit, NAVY, shade));
      canvas.draw(
        polygon([nearLeft, nearRight, farRight]),
        blend(lit, NAVY, shade + 0.3 * (1 - haze)),
      );

      const lamp = [
        cornerAt(depth + 0.25, side + 0.3),
        cornerAt(depth + 0.25, side + 0.7),
        cornerAt(depth + 0.45, side + 0.64),
        cornerAt(depth + 0.45, side + 0.36),
      ];
      canvas.draw(polygon(lamp), blend(lit, light, side % 2 ? 0.25 : 0.7));
    }
  }

  for (let gate = 0; gate < GATE_COUNT - 1; gate++) {
    const depth = gate - phase;
    const corners = Array.from({ length: sides }, (_, corner) => cornerAt(depth, corner));
    const tube = (width: number): Shape => outline(polygon(corners), width * radiusAt(depth));
    const opacity = Math.min(1, (GATE_COUNT - 2 - depth) / 4);
    canvas.draw(tube(0.05), neon, { opacity: opacity / 5 });
    canvas.draw(tube(0.014), neon, { opacity });
  }
}

/** Open space, with stars streaking past. */
function drawWarp(canvas: Canvas, phase: number): void {
  const random = seededRandom(5);
  canvas.fill(NAVY);
  for (let ring = 7; ring > 0; ring--) {
    canvas.draw(disc(CENTRE, 0.03 * ring ** 1.9), VIOLET, { opacity: 0.1 });
  }

  for (let star = 0; star < 130; star++) {
    const heading = random();
    const age = (random() + phase) % 1;
    const radius = 0.15 + 0.9 * random() + 0.6 * age;
    const [tail, head] = [polar(CENTRE, radius, heading), polar(CENTRE, radius * 1.22, heading)];
    const color = [CYAN, WHITE, MAGENTA][star % 3]!;
    canvas.draw(line(tail, head, 0.009 * radius), color, { opacity: Math.sin(Math.PI * age) });
  }
}

/** The quarry: a cut gem that turns by one facet in a loop. */
function drawGem(canvas: Canvas, size: number, phase: number): void {
  const facets = 6;
  const tilt = 0.3;
  const lean = 0.035;
  const project = (radius: number, turns: number, height: number): Point => {
    const [x, depth] = polar(CENTRE, radius, turns);
    return polar(polar(CENTRE, size * x, lean), size * (height + tilt * depth), lean + 0.25);
  };

  // From the back to the front, so that near facets cover far ones.
  const headings = Array.from({ length: facets }, (_, facet) => (facet + phase) / facets).sort(
    (a, b) => Math.sin(TURN * a) - Math.sin(TURN * b),
  );
  for (const heading of headings) {
    const girdle = [-0.5, 0.5].map((edge) => project(0.72, heading + edge / facets, 0));
    const shine = 0.5 + 0.5 * Math.cos(TURN * (heading - 0.4));

    for (const tip of [1, -1]) {
      const facet = polygon([...girdle, project(0, 0, tip)]);
      const colors = [rgb(0x140f4a), VIOLET, CYAN, WHITE];
      canvas.draw(facet, gradient(colors, shine ** 2 * (tip < 0 ? 0.95 : 0.5)));
      canvas.draw(outline(facet, 0.007), WHITE);
    }
  }
}

/** Sights that close in on the gem on every beat. */
function drawSights(canvas: Canvas, radius: number, phase: number): void {
  const reach = radius * (1 + 0.16 * (1 - ((2 * phase) % 1)) ** 2);

  for (let corner = 0; corner < 4; corner++) {
    const tip = polar(CENTRE, reach, (corner + 0.5) / 4);
    for (const arm of [2, 3]) {
      canvas.draw(line(tip, polar(tip, 0.2 * radius, (corner + arm) / 4), 0.018), WHITE);
    }
  }
}

function drawLockedGem(canvas: Canvas, size: number, phase: number): void {
  drawGem(canvas, size, phase);
  drawSights(canvas, 1.6 * size, phase);
}

function flight(name: string, tunnel: Tunnel): Loop {
  return { name, frames: 6, beats: 1, draw: (canvas, phase) => drawTunnel(canvas, tunnel, phase) };
}

const cruise = flight('cruise', CRUISE);
const dive = flight('dive', DIVE);
const pursuit = flight('pursuit', PURSUIT);
const warp: Loop = { name: 'warp', frames: 8, beats: 2, draw: drawWarp };
const gem: Loop = {
  name: 'gem',
  frames: 12,
  beats: 2,
  draw: (canvas, phase) => drawGem(canvas, 0.24, phase),
};
const locked: Loop = {
  name: 'locked',
  frames: 12,
  beats: 2,
  draw: (canvas, phase) => drawLockedGem(canvas, 0.3, phase),
};

export const ARTWORK: Artwork = {
  shots: {
    leadIn: { base: warp, overlay: NO_OVERLAY },
    intro: { base: warp, overlay: gem },
    approach: { base: cruise, overlay: gem },
    rise: { base: cruise, overlay: locked },
    drop: { base: dive, overlay: gem },
    drift: { base: warp, overlay: gem },
    secondRise: { base: cruise, overlay: locked },
    finale: { base: pursuit, overlay: locked },
    ending: { base: warp, overlay: locked },
  },
  drawCover: (canvas) => {
    drawTunnel(canvas, { ...PURSUIT, neon: CYAN }, 0.4);
    drawLockedGem(canvas, 0.46, 0.3);
  },
};
