import type { Score } from '../../score/arrangement.ts';
import { bars, over, rest, times } from '../../score/notation.ts';

// D minor, round the circle of fifths. Each bass walk ends on a note that leads to the next root.
const Gm9 = { keys: 'bb3 d4 f4 a4', horns: 'f4 bb4 d5', walk: 'g1 g2 bb1 d2 c#2' };
const C13 = { keys: 'bb3 d4 e4 a4', horns: 'e4 bb4 d5', walk: 'c2 g2 e2 g1 e2' };
const Fmaj9 = { keys: 'a3 c4 e4 g4', horns: 'e4 a4 c5', walk: 'f2 c2 a1 c2 a1' };
const Bbmaj9 = { keys: 'a3 c4 d4 f4', horns: 'f4 a4 d5', walk: 'bb1 f2 d2 bb1 f2' };
const Em7b5 = { keys: 'g3 bb3 d4 e4', horns: 'g4 bb4 d5', walk: 'e2 g2 e2 d2 bb1' };
const A7alt = { keys: 'g3 bb3 c#4 f4', horns: 'g4 c#5 f5', walk: 'a1 g2 e2 a1 c#2' };
const Dm9 = { keys: 'f3 a3 c4 e4', horns: 'a4 c5 f5', walk: 'd2 f2 a1 c2 c#2' };
const D7b9 = { keys: 'f#3 a3 c4 eb4', horns: 'f#4 c5 eb5', walk: 'd2 f#2 c2 a1 ab1' };

const TURNAROUND = [Em7b5, A7alt, Dm9, D7b9];
const VAMP = [Gm9, A7alt, Dm9, D7b9];
const CHANGES = [Gm9, C13, Fmaj9, Bbmaj9, ...TURNAROUND];

const THEME = bars(
  '.   . d5  f5  a5  . .  g5 . . f5  d5  f5  . g5  .',
  'a5  . .   e5  .   . .  .  . . g5  e5  d5  . c5  .',
  '.   . c5  e5  g5  . .  f5 . . e5  c5  e5  . f5  .',
  'g5  . .   d5  .   . .  .  . . f5  d5  c5  . bb4 .',
  '.   . bb4 d5  g5  . .  e5 . . d5  bb4 d5  . e5  .',
  'f5  . .   c#5 .   . .  .  bb5 . a5 g5 f5  . e5  .',
  'd5  . .   f5  ab5 a5 . c6 . . a5  .   f5  . d5  .',
  'f#5 . .   a5  .   . c6 .  eb6 d6 c6 a5 f#5 . .  .',
);

const SOLO = {
  chip: bars(
    '.   .   g5  a5  bb5 d6  c6  bb5 a5  .   f5  d5  .   .   .   .',
    '.   .   e5  g5  bb5 .   a5  g5  .   .   .   .   .   .   g5  ab5',
    'a5  c6  a5  f5  e5  .   c5  e5  g5  f5  e5  c5  .   .   .   .',
    '.   .   d5  f5  a5  .   c6  a5  .   .   .   .   .   .   c6  a5',
    'bb5 g5  e5  d5  bb4 d5  e5  g5  bb5 .   a5  g5  .   .   e5  f5',
    'g5  bb5 a5  g5  f5  .   c#5 e5  .   .   .   .   .   .   f5  e5',
    'd5  f5  a5  c6  d6  .   c6  a5  ab5 g5  f5  d5  f5  .   g5  .',
    'f#5 a5  c6  eb6 d6  .   c6  a5  .   .   .   .   .   .   .   .',
  ),
  chipHeld: bars(
    '. . . e5 | . . . . a5 - - . | . . . d5 | . . . . d6 - - .',
    '.        | . . . . a5 - - . | .        | . . . . d6 - - .',
  ),
};

const WALK = '1 . . 1 . . 2 . . . 3 . 4 . 5 .';
const COMP = '* . . * . . . . . . * . . . . .';
const PUSHED_COMP = '. . * . . . . * . . . . . * . .';

/** The horns call over one chord, and leave most of the next for an answer. */
function shout(first: typeof Gm9, second: typeof Gm9): string {
  return bars(
    over([first], 'horns', ' * . . * . . * . . . * . . * . .'),
    over([second], 'horns', '* . . * . . . . . . . . . . . .'),
  );
}

const HOUSE = {
  kick: bars(times(3, 'xxxx'), 'x...x...x...x..x'),
  clap: '.x.x',
  hat: '.x.x.x.x',
  shaker: 'xo.xxo.xxo.xxo.x',
  snare: '.......o........ | .......o.o.....o | .......o........ | .......o.ox..xx.',
};
const CRASH_IN = bars('x', rest(7));
const RIDE = 'x.xox.xox.xox.xo';

export const SCORE: Score = {
  bpm: 120,
  swingTicks: 3,
  sections: {
    intro: {
      bars: 4,
      lines: {
        chord: over(TURNAROUND, 'keys', '*'),
        vibes:
          '. . g5 e5 d5 . bb4 . | . . f5 e5 c#5 . bb4 . | . . e5 d5 a4 . c5 . | d5 . f#5 . a5 . . .',
        ride: RIDE,
        snare: bars(rest(3), '..........xox.xx'),
      },
    },
    groove: {
      bars: 4,
      lines: {
        ...HOUSE,
        crash: bars('x', rest(3)),
        bass: over(VAMP, 'walk', WALK),
        piano: over(VAMP, 'keys', COMP),
        scratch: '. | . . . . . . d3 a3 | . | . . . . d3 . a3 d3',
      },
    },
    theme: {
      bars: 8,
      lines: {
        ...HOUSE,
        crash: CRASH_IN,
        bass: over(CHANGES, 'walk', WALK),
        piano: over(CHANGES, 'keys', COMP),
        vibes: THEME,
      },
    },
    solo: {
      bars: 8,
      lines: {
        ...HOUSE,
        ...SOLO,
        crash: CRASH_IN,
        ride: RIDE,
        bass: over(CHANGES, 'walk', WALK),
        piano: over(CHANGES, 'keys', PUSHED_COMP),
      },
    },
    lull: {
      bars: 4,
      bpm: 90,
      lines: {
        crash: bars('x', rest(3)),
        ride: 'xxxx',
        chord: over([Gm9, Fmaj9, Bbmaj9, Em7b5], 'keys', '*'),
        bass: 'g1 . . d2 | f2 . . c2 | bb1 . . f2 | e2 . . bb1',
        vibes: bars(
          '. d5 f5 a5 . g5 f5 d5',
          'e5 . . c5 . a4 c5 e5',
          'f5 . . d5 . f5 a5 c6',
          'bb5 . g5 . e5 . d5 .',
        ),
      },
    },
    // The band hits one chord and freezes: the game is over, unless a coin drops.
    gameOver: {
      bars: 1,
      stopBeats: 1,
      lines: {
        kick: 'x',
        crash: 'x',
        bass: 'a1',
        brass: over([A7alt], 'horns', '*'),
        chip: '. . . . a5 d6 . . . . . . . . . .',
        scratch: '. . . . d3 a3 . .',
        tom: '. . . . . . . . . . . . a3 a3 d3 a2',
      },
    },
    shout: {
      bars: 8,
      bpm: 138,
      lines: {
        ...HOUSE,
        crash: CRASH_IN,
        bass: over(CHANGES, 'walk', WALK),
        brass: bars(shout(Gm9, C13), shout(Fmaj9, Bbmaj9), shout(Em7b5, A7alt), shout(Dm9, D7b9)),
        piano: over(CHANGES, 'keys', '. . * .'),
        chip: bars(
          '. | . . . . . . d5 e5 g5 a5 . g5 e5 . . .',
          '. | . . . . . . c5 d5 f5 a5 . f5 d5 . . .',
          '. | . . . . . . c#5 e5 g5 bb5 . a5 g5 . . .',
          '. | . . . . . . eb6 d6 c6 a5 . . . . . .',
        ),
        scratch: bars(rest(7), '. . . . . . d3 a3'),
      },
    },
    finale: {
      bars: 8,
      lines: {
        ...HOUSE,
        crash: bars('x', rest(3)),
        ride: RIDE,
        bass: over(CHANGES, 'walk', WALK),
        piano: over(CHANGES, 'keys', PUSHED_COMP),
        brass: over(CHANGES, 'horns', '* . . . . . * . . . . . . . . .'),
        vibes: THEME,
      },
    },
    ending: {
      bars: 3,
      lines: {
        kick: 'x..x..x......... | x..x..x......... | x',
        crash: 'x | . | x',
        bass: 'g1 . . g1 . . g1 . . . . . . . . . | a1 . . a1 . . a1 . . . . . . . . . | d2',
        brass: bars(
          over([Gm9, A7alt], 'horns', '* . . * . . * . . . . . . . . .'),
          over([Dm9], 'horns', '*'),
        ),
        vibes: '. . . . . . . . bb5 a5 g5 f5 d5 . . . | . | . . d5 f5 a5 c6 d6 . . . . . . . . .',
        tom: '. | . . . . . . . . a3 a3 . d3 d3 . a2 . | .',
        chord: bars(rest(2), over([Dm9], 'keys', '*')),
      },
    },
  },
};
