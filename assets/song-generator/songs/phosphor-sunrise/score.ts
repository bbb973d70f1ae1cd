import type { Score } from '../../score/arrangement.ts';
import { bars, over, rest, times } from '../../score/notation.ts';

// B minor, which gives way to D major as the sun comes up.
const Bm = { root: 'b1', pad: 'b2 f#3 b3 d4 f#4', arp: 'b3 d4 f#4 b4 d5' };
const G = { root: 'g1', pad: 'g2 g3 b3 d4 a4', arp: 'g3 d4 g4 b4 d5' };
const D = { root: 'd2', pad: 'd3 a3 d4 f#4 a4', arp: 'a3 d4 f#4 a4 d5' };
const A = { root: 'a1', pad: 'a2 e3 a3 c#4 e4', arp: 'a3 c#4 e4 a4 c#5' };
const Em = { root: 'e2', pad: 'e3 g3 b3 d4 g4', arp: 'b3 e4 g4 b4 e5' };

const OPENING = [Bm, Bm, Bm, Bm, G, G, A, A];
const THEME_CHORDS = [Bm, G, D, A, Bm, G, Em, A];
const CLIMB = [Em, G, A, A];
const DAYLIGHT_CHORDS = [G, A, Bm, D, ...CLIMB];

const THEME = bars(
  'b4  - - f#5 - - e5  d5 ',
  'd5  - - g5  - - f#5 d5 ',
  'f#5 - - a5  - - g5  f#5',
  'e5  - - c#5 - - a4  c#5',
  'b4  - - f#5 - - e5  d5 ',
  'd5  - - g5  - - a5  b5 ',
);
const FALLING_END = 'b5 - - a5 - - g5 f#5 | e5  - - - - - . .';
const RISING_END = ' b5 - - d6 - - a5 b5  | c#6 - - - - - . .';

const DAYLIGHT = bars(
  'b5  - - a5  - - b5  d6 ',
  'c#6 - - a5  - - e5  a5 ',
  'f#5 - - d5  - - f#5 b5 ',
  'a5  - - f#5 - - g5  f#5',
  'g5  - - e5  - - g5  b5 ',
  'd6  - - b5  - - a5  g5 ',
  'a5  - - e5  - - a5  b5 ',
  'c#6 - - -   - - .   .  ',
);

const CALL = bars(
  'f#5 . . d5 . . b4 . | . . . . d5 . e5 . | f#5 . . d5 . . b4 . | . . . . a4 . b4 .',
  'g5  . . d5 . . b4 . | . . . . d5 . g5 . | e5  . . c#5 . . a4 . | e5 . a5 . c#5 . . .',
);

const SPARSE_ARP = '4 . . 3 . . 5 . . 3 . . 4 . 2 .';
const RUNNING_ARP = '1 3 4 2 3 5 1 3 4 2 3 5 4 3 2 3';
const ROLLING = '. 1 1 1 . 1 1 1 . 1 1 1 . 1 1 1';

const BEAT = {
  kick: bars(times(7, 'xxxx'), 'xx..'),
  clap: bars(times(7, '.x.x'), '.x..'),
  hat: 'xo.oxo.oxo.oxo.o',
  openHat: '.x.x.x.x',
  crash: bars('x', rest(3)),
  tom: bars(rest(7), '. . . . . . . . a3 . a3 e3 . e3 b2 .'),
};

export const SCORE: Score = {
  bpm: 144,
  swingTicks: 0,
  sections: {
    intro: {
      bars: 8,
      lines: {
        ...BEAT,
        clap: bars(rest(4), times(3, '.x.x'), '.x..'),
        openHat: bars(rest(4), times(4, BEAT.openHat)),
        bass: over(OPENING, 'root', '. 1 . 1 . 1 . 1'),
        arp: over(OPENING, 'arp', SPARSE_ARP),
      },
    },
    groove: {
      bars: 8,
      lines: {
        ...BEAT,
        bass: over(OPENING, 'root', ROLLING),
        pump: over(OPENING, 'pad', '*'),
        arp: over(OPENING, 'arp', RUNNING_ARP),
        bell: CALL,
      },
    },
    breakdown: {
      bars: 8,
      lines: {
        impact: bars('x', rest(7)),
        pad: over(THEME_CHORDS, 'pad', '*'),
        arp: over(THEME_CHORDS, 'arp', '. 1 2 . 3 2 . .'),
        bell: bars(THEME, FALLING_END),
      },
    },
    build: {
      bars: 4,
      lines: {
        crash: bars('x', rest(3)),
        kick: 'x.x. | xxxx | xxxx | xx..',
        roll: bars(
          'e3 e3 e3 e3',
          'g3 g3 g3 g3 g3 g3 g3 g3',
          'a3 . a3 a3 a3 . a3 a3 b3 . b3 b3 b3 . b3 b3',
          'c#4 c#4 c#4 c#4 c#4 c#4 c#4 c#4 e4 e4 e4 e4 e4 . . .',
        ),
        riser: '. | . | a3 | -',
        pad: over(CLIMB, 'pad', '*'),
        arp: over(CLIMB, 'arp', '1 2 3 4 2 3 4 5 1 2 3 4 2 3 4 5'),
      },
    },
    anthem: {
      bars: 16,
      lines: {
        ...BEAT,
        bass: over(THEME_CHORDS, 'root', ROLLING),
        pump: over(THEME_CHORDS, 'pad', '*'),
        arp: bars(over(THEME_CHORDS, 'arp', SPARSE_ARP), over(THEME_CHORDS, 'arp', RUNNING_ARP)),
        lead: bars(THEME, FALLING_END, THEME, RISING_END),
      },
    },
    finale: {
      bars: 8,
      lines: {
        ...BEAT,
        crash: 'x | .',
        riser: bars(rest(6), 'a3 | -'),
        bass: over(DAYLIGHT_CHORDS, 'root', ROLLING),
        pump: over(DAYLIGHT_CHORDS, 'pad', '*'),
        arp: over(DAYLIGHT_CHORDS, 'arp', RUNNING_ARP),
        lead: DAYLIGHT,
      },
    },
    ending: {
      bars: 2,
      lines: {
        kick: 'x | .',
        crash: 'x | .',
        pad: over([D], 'pad', '* | -'),
        lead: 'd6 | .',
        bell: '. . d5 e5 f#5 . a5 . | d5+a5',
      },
    },
  },
};
