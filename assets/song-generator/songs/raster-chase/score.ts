import type { Score } from '../../score/arrangement.ts';
import { bars, over, rest, times } from '../../score/notation.ts';

// F minor, two bars to a chord.
const Fm9 = { root: 'f1', pad: 'f3 ab3 c4 eb4 g4', stab: 'f4 ab4 c5 eb5' };
const Dbmaj9 = { root: 'db2', pad: 'db3 ab3 c4 eb4 f4', stab: 'f4 ab4 c5 db5' };
const Bbm9 = { root: 'bb1', pad: 'bb2 ab3 c4 db4 f4', stab: 'f4 ab4 bb4 db5' };
const Cm7 = { root: 'c2', pad: 'c3 g3 bb3 eb4 g4', stab: 'eb4 g4 bb4 c5' };

const CHANGES = [Fm9, Dbmaj9, Bbm9, Cm7];
const PADS = over(CHANGES, 'pad', '* | -');

const HOOK = bars(
  'c5  - f5 - g5  ab5 . c6 | -   - . . bb5 ab5 g5  ab5',
  'f5  - -  - .   . eb5 f5 | ab5 - . g5 .  .   eb5 -  ',
  'db5 - f5 - ab5 bb5 . c6 | -   - . . db6 c6  bb5 ab5',
);
const HOOK_ASKS = '  g5 - - - .   . f5 g5 | bb5 - . g5 . . eb5 -';
const HOOK_ANSWERS = 'g5 - - - bb5 - c6 - | eb6 - . c6 . . bb5 -';

const SIGNAL = bars(
  'c5 . f5 . . . . c6 | . | f5  . . . . . eb5 f5 | ab5',
  'db5 . f5 . . . . c6 | . | g5 . . . . . f5  g5 | bb5 . . g5 . . eb5 .',
);

// Three basses share one riff: where one rests, another answers.
const RIFF = {
  reese: bars(
    'f1 - - ab1 - . . . | f1  - - .   . . .  .  ',
    'f1 - - ab1 - . . . | db2 - - c2  - . .  .  ',
    'f1 - - ab1 - . . . | f1  - - .   . . .  .  ',
    'db2 - - bb1 - . . . | c2 - - eb2 - . .  .  ',
  ),
  growl: bars(
    '. . . . . f2 eb2 - | . . . .  . .   c2  eb2',
    '. . . . . f2 eb2 - | . . . .  . bb1 ab1 -  ',
    '. . . . . f2 eb2 - | . . . .  . .   c2  eb2',
    '. . . . . f2 db2 - | . . . .  . .   .   .  ',
  ),
  wobble: '. | . . . f1 - - . . | . | . | . | . . . ab1 - - . . | . | . . . . . c2 - -',
};
const RIFF_STABS = bars(
  over([Fm9], 'stab', '. | . . . * . . * . | . | . . 4 . 3 . . 2 . . 1 . 2 . 3 .'),
  over([Fm9], 'stab', '. | . . . * . . * .'),
  over([Dbmaj9], 'stab', '. . . * . . * .'),
  over([Cm7], 'stab', '. . 4 . 3 . . 2 . . . . . . . .'),
);
const RUNNING_STABS = '1 . 3 2 4 . 3 . 1 . 3 2 4 . 3 2 | 1 . 3 2 4 . 3 . 4 3 2 1 2 . 3 .';

const TWO_STEP = 'x....x.. | x....x.. | x....x.. | x..x.x..';
const BREAKBEAT = {
  kick: bars(TWO_STEP, 'x....x.. | x....x.. | x....x.. | x..x....'),
  snare: bars(times(7, '.x.x'), '..x.x...'),
  ghost: '.......x.x...... | .......x.x.....x | .......x.x....x. | .x.......x.....x',
  hat: 'xoxoxoxx',
  shaker: 'o.xoo.xoo.xoo.xo',
  crash: bars('x', rest(7)),
  tom: bars(rest(7), '. . . . . . . . . . c4 c4 f3 . c3 .'),
};

const RISE = {
  kick: 'xxxx | xxxx | xxxx | x...',
  roll: bars(
    '. f3 . f3',
    'f3 f3 f3 f3 ab3 ab3 ab3 ab3',
    'c4 . c4 c4 c4 . c4 c4 c4 . c4 c4 c4 . c4 c4',
    'f4 f4 f4 f4 f4 f4 f4 f4 f4 . . . . . . .',
  ),
  riser: '. | c4 | - | .',
  scratch: bars(rest(3), '. . . . . c3 g3 c3'),
  crash: bars('x', rest(3)),
  pad: over([Bbm9, Cm7], 'pad', '* | -'),
  stab: over([Bbm9, Cm7], 'stab', '1 2 3 4 1 2 3 4 | 1 2 3 4 3 . . .'),
};

export const SCORE: Score = {
  bpm: 174,
  swingTicks: 0,
  sections: {
    intro: {
      bars: 8,
      lines: {
        impact: bars('x', rest(7)),
        pad: PADS,
        bell: SIGNAL,
        hat: 'xoxoxoxx',
        ghost: '.x.x',
        kick: bars(rest(4), TWO_STEP),
      },
    },
    approach: {
      bars: 8,
      lines: {
        ...BREAKBEAT,
        pad: PADS,
        drone: over(CHANGES, 'root', '1 | -'),
        bell: bars(HOOK, HOOK_ASKS),
      },
    },
    rise: { bars: 4, lines: RISE },
    drop: {
      bars: 16,
      lines: {
        ...BREAKBEAT,
        ...RIFF,
        stab: RIFF_STABS,
        ride: bars(rest(8), times(8, 'xxxx')),
        scratch: '. | . | . | . . . . . . g3 c3 | . | . . . . . . . g3 | . | .',
      },
    },
    drift: {
      bars: 8,
      lines: {
        impact: bars('x', rest(7)),
        pad: PADS,
        bell: bars(HOOK, HOOK_ANSWERS),
        shaker: BREAKBEAT.shaker,
        kick: bars(rest(4), times(4, 'x')),
        snare: bars(rest(4), times(4, '.x')),
      },
    },
    secondRise: { bars: 4, lines: RISE },
    finale: {
      bars: 16,
      lines: {
        ...BREAKBEAT,
        crash: bars('x', rest(3)),
        ride: 'xxxx',
        pad: PADS,
        reese: over(CHANGES, 'root', '1 - - 1 - - 1 - | 1 - - 1 - . . .'),
        wobble: over(CHANGES, 'root', '. | . . . . . 1 - -'),
        stab: over(CHANGES, 'stab', RUNNING_STABS),
        lead: bars(HOOK, HOOK_ASKS, HOOK, HOOK_ANSWERS),
      },
    },
    ending: {
      bars: 3,
      lines: {
        kick: 'x | . | .',
        crash: 'x | . | .',
        pad: over([Fm9], 'pad', '* | - | .'),
        drone: 'f1 | - | .',
        lead: 'c6 . | . | .',
        bell: '. . ab5 . g5 . eb5 . | f5 | .',
      },
    },
  },
};
