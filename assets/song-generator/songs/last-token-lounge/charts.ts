import { type ChartPlans, keys, right, scratch } from '../../charting/chart-plan.ts';

const ALL = '1234567';
/** The notes that swing leaves in place. */
const EIGHTHS = 'xxxxxxxx';

const CRASH = scratch('crash');
const CUTS = scratch('scratch');
const KICK = keys('kick', '1');
const DOWNBEAT = keys('kick', '1', { on: 'x' });
const CLAP = keys('clap', '2');
const TOMS = keys('tom', '234567');
const CHORDS = keys('chord', '12', { holdBeats: 4 });
const HELD_CHIP = keys('chipHeld', '567', { holdBeats: 1.5 });

export const CHARTS: ChartPlans = {
  normal: {
    level: 3,
    sections: {
      intro: [keys('vibes', ALL, { on: 'xxxx' })],
      groove: [CRASH, scratch('scratch', { on: 'xxxx' }), keys('kick', '1', { on: 'xxx.' })],
      theme: [CRASH, keys('vibes', ALL, { on: EIGHTHS })],
      solo: [CRASH, HELD_CHIP, keys('chip', '234567', { on: 'xxxx' }), DOWNBEAT],
      lull: [CRASH, keys('vibes', ALL)],
      gameOver: [keys('brass', '357', { voices: 2 }), scratch('scratch', { on: 'xxxx' })],
      shout: [
        CRASH,
        keys('brass', '34567', { on: EIGHTHS }),
        keys('chip', '34567', { on: 'xxxx' }),
        DOWNBEAT,
      ],
      finale: [CRASH, keys('vibes', '234567', { on: EIGHTHS }), DOWNBEAT],
      ending: [keys('brass', '357'), keys('chord', '1', { holdBeats: 4 })],
    },
  },
  hyper: {
    level: 7,
    sections: {
      intro: [CHORDS, keys('vibes', '34567')],
      groove: [CRASH, CUTS, KICK, keys('piano', '34567', { voices: 2 })],
      theme: [CRASH, KICK, keys('vibes', '234567')],
      solo: [CRASH, DOWNBEAT, HELD_CHIP, keys('chip', '234567')],
      lull: [CRASH, CHORDS, keys('vibes', '34567')],
      gameOver: [CUTS, KICK, keys('brass', '357', { voices: 2 }), keys('chip', '57'), TOMS],
      shout: [CRASH, CUTS, KICK, keys('brass', '34567', { voices: 2 }), keys('chip', '34567')],
      finale: [CRASH, KICK, keys('vibes', '34567'), CLAP],
      ending: [KICK, keys('brass', '34567', { voices: 2 }), keys('vibes', '234567'), TOMS],
    },
  },
  another: {
    level: 9,
    sections: {
      intro: [
        CHORDS,
        keys('vibes', '4567'),
        keys('ride', '3', { on: EIGHTHS }),
        keys('snare', '567'),
      ],
      groove: [CRASH, CUTS, KICK, keys('piano', '34567', { voices: 2 }), keys('bass', '234')],
      theme: [CRASH, KICK, keys('vibes', '4567'), keys('bass', '234')],
      solo: [CRASH, KICK, HELD_CHIP, keys('chip', '234567'), keys('piano', '234')],
      lull: [CRASH, CHORDS, keys('vibes', '4567'), keys('ride', '3')],
      gameOver: [CUTS, KICK, keys('brass', '357', { voices: 3 }), keys('chip', '57'), TOMS],
      shout: [
        CRASH,
        CUTS,
        KICK,
        keys('brass', '234567', { voices: 3 }),
        keys('chip', '34567'),
        CLAP,
      ],
      finale: [
        CRASH,
        KICK,
        keys('vibes', '4567'),
        keys('brass', '23456', { voices: 2 }),
        keys('bass', '234'),
      ],
      ending: [KICK, keys('brass', '234567', { voices: 3 }), keys('vibes', '234567'), TOMS],
    },
  },
  double: {
    level: 7,
    sections: {
      intro: [keys('chord', '1357', { holdBeats: 4 }), right(keys('vibes', ALL))],
      groove: [CRASH, right(CUTS), KICK, right(keys('piano', '12345', { voices: 2 }))],
      theme: [CRASH, KICK, right(keys('vibes', ALL))],
      solo: [CRASH, DOWNBEAT, keys('piano', '357'), right(HELD_CHIP), right(keys('chip', ALL))],
      lull: [right(CRASH), keys('vibes', ALL), right(keys('chord', '1357', { holdBeats: 4 }))],
      gameOver: [
        CUTS,
        KICK,
        right(keys('brass', '135', { voices: 2 })),
        right(keys('chip', '57')),
        right(TOMS),
      ],
      shout: [
        right(CUTS),
        KICK,
        right(keys('brass', '12345', { voices: 2 })),
        keys('chip', '34567'),
      ],
      finale: [CRASH, keys('bass', ALL), right(keys('vibes', ALL))],
      ending: [KICK, right(keys('brass', '12345', { voices: 2 })), right(keys('vibes', ALL)), TOMS],
    },
  },
};
