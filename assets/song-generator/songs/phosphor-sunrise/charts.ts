import { type ChartPlans, keys, right, scratch } from '../../charting/chart-plan.ts';
import { bars, times } from '../../score/notation.ts';

const ALL = '1234567';
const EIGHTHS = 'xxxxxxxx';
const EVERY_EIGHT_BARS = 'x|.|.|.|.|.|.|.';

const CRASH = scratch('crash');
const KICK = keys('kick', '1');
const TOMS = keys('tom', '234567');

export const CHARTS: ChartPlans = {
  // For a first game: one key at a time, and never in a hurry.
  normal: {
    level: 2,
    sections: {
      intro: [keys('kick', '1', { on: 'x.x.' }), keys('clap', '5', { on: '...x' })],
      groove: [
        scratch('crash', { on: EVERY_EIGHT_BARS }),
        keys('bell', '357', { on: '....|..xx|x..x|..xx|x..x|..xx|x..x|xxx.' }),
        keys('kick', '1', { on: '.|x' }),
      ],
      breakdown: [keys('bell', ALL, { on: 'x..x..x.' })],
      build: [keys('kick', '1', { on: 'x.x.|xxxx|.|.' }), keys('riser', '7', { holdBeats: 4 })],
      anthem: [
        scratch('crash', { on: EVERY_EIGHT_BARS }),
        keys('lead', ALL, { on: bars('...x..x.', times(7, 'x..x..x.')), holdBeats: 3 }),
      ],
      finale: [keys('lead', ALL, { on: 'x..x..x.', holdBeats: 3 })],
      ending: [keys('lead', '7', { holdBeats: 3 })],
    },
  },
  hyper: {
    level: 6,
    tight: true,
    sections: {
      intro: [CRASH, KICK, TOMS, keys('arp', '34567', { on: 'x.....x.....x.x.' })],
      groove: [CRASH, KICK, TOMS, keys('bell', '34567'), keys('clap', '2')],
      breakdown: [scratch('impact'), keys('bell', '34567'), keys('pad', '12', { holdBeats: 4 })],
      build: [CRASH, KICK, keys('roll', '34567', { on: EIGHTHS })],
      anthem: [CRASH, KICK, keys('lead', '34567', { holdBeats: 3 }), keys('clap', '2')],
      finale: [CRASH, KICK, keys('lead', '34567', { holdBeats: 3 }), keys('clap', '2')],
      ending: [CRASH, keys('pad', '1', { holdBeats: 4 }), keys('lead', '7'), keys('bell', '3456')],
    },
  },
  another: {
    level: 10,
    sections: {
      intro: [CRASH, KICK, TOMS, keys('arp', '34567'), keys('bass', '234')],
      groove: [CRASH, KICK, keys('arp', '234567')],
      breakdown: [
        scratch('impact'),
        keys('pad', '12', { holdBeats: 4 }),
        keys('bell', '4567'),
        keys('arp', '2345'),
      ],
      build: [CRASH, KICK, keys('arp', '234567')],
      anthem: [CRASH, KICK, keys('lead', '4567', { holdBeats: 3 }), keys('arp', '23456')],
      finale: [CRASH, KICK, keys('lead', '4567', { holdBeats: 3 }), keys('arp', '234567')],
      ending: [
        CRASH,
        keys('pad', '1', { holdBeats: 4 }),
        keys('lead', '7', { holdBeats: 3 }),
        keys('bell', '23456', { voices: 2 }),
      ],
    },
  },
  double: {
    level: 7,
    sections: {
      intro: [CRASH, KICK, keys('clap', '4'), right(keys('arp', ALL))],
      groove: [
        CRASH,
        KICK,
        keys('bass', '357', { on: '.x.x.x.x' }),
        right(keys('bell', ALL)),
        right(keys('tom', '1357')),
      ],
      breakdown: [right(scratch('impact')), keys('bell', ALL), right(keys('arp', ALL))],
      build: [
        right(CRASH),
        KICK,
        right(keys('arp', ALL, { on: EIGHTHS })),
        keys('roll', '357', { on: 'xxxx' }),
      ],
      anthem: [CRASH, KICK, keys('clap', '4'), TOMS, right(keys('lead', ALL, { holdBeats: 3 }))],
      finale: [
        CRASH,
        KICK,
        keys('arp', '34567', { on: '.x.x.x.x' }),
        right(keys('lead', ALL, { holdBeats: 3 })),
      ],
      ending: [
        right(CRASH),
        keys('lead', '7', { holdBeats: 3 }),
        right(keys('bell', ALL, { voices: 2 })),
      ],
    },
  },
};
