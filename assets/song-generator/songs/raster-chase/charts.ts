import { type ChartPlans, keys, right, scratch } from '../../charting/chart-plan.ts';

const ALL = '1234567';
const EIGHTHS = 'xxxxxxxx';

const CRASH = scratch('crash');
const IMPACT = scratch('impact');
const CUTS = scratch('scratch');
/** A held scratch: with charge notes, it ends in a turn the other way. */
const BACKSPIN = scratch('riser', { holdBeats: 4 });
const KICK = keys('kick', '1');
const SNARE = keys('snare', '3');
const TOMS = keys('tom', '234567');
const LAST_BASS = keys('drone', '1', { holdBeats: 4 });

const NORMAL_RISE = [
  BACKSPIN,
  keys('kick', '1', { on: 'xxxx|.|.|.' }),
  scratch('scratch', { on: '...x' }),
];
const RISE_BEAT = [CRASH, BACKSPIN, CUTS, keys('kick', '1', { on: 'xxxx|.|.|x' })];
const HYPER_RISE = [...RISE_BEAT, keys('stab', '4567')];
const ANOTHER_RISE = [...RISE_BEAT, keys('roll', '4567'), keys('stab', '23', { on: 'xxxx' })];
const DOUBLE_RISE = [BACKSPIN, CUTS, KICK, right(keys('stab', '1357'))];

export const CHARTS: ChartPlans = {
  normal: {
    level: 4,
    sections: {
      intro: [IMPACT, keys('bell', ALL)],
      approach: [
        CRASH,
        keys('bell', '234567', { on: 'x.x.x..x|x...x.x.' }),
        keys('kick', '1', { on: '.|x' }),
      ],
      rise: NORMAL_RISE,
      drop: [
        CRASH,
        scratch('scratch', { on: '...x' }),
        keys('kick', '1', { on: 'x' }),
        keys('snare', '3', { on: '.x..' }),
        keys('growl', '4567', { on: '...x' }),
        keys('wobble', '567'),
        keys('reese', '245', { on: '...x....' }),
      ],
      drift: [IMPACT, keys('bell', ALL)],
      secondRise: NORMAL_RISE,
      finale: [CRASH, keys('lead', '234567', { holdBeats: 2 }), keys('kick', '1', { on: '.|x' })],
      ending: [CRASH, keys('lead', '7'), keys('bell', '3456')],
    },
  },
  hyper: {
    level: 7,
    sections: {
      intro: [IMPACT, KICK, keys('bell', '34567'), keys('ghost', '2')],
      approach: [CRASH, KICK, keys('snare', '2'), keys('bell', '34567')],
      rise: HYPER_RISE,
      drop: [
        CRASH,
        CUTS,
        KICK,
        SNARE,
        TOMS,
        keys('wobble', '567', { holdBeats: 1.5 }),
        keys('growl', '4567'),
        keys('reese', '24567'),
        keys('stab', '4567', { on: EIGHTHS }),
      ],
      drift: [IMPACT, keys('pad', '12', { holdBeats: 4 }), keys('bell', '34567')],
      secondRise: HYPER_RISE,
      finale: [
        CRASH,
        KICK,
        keys('snare', '2'),
        keys('lead', '34567', { holdBeats: 1.5 }),
        keys('reese', '345', { on: '...x....' }),
      ],
      ending: [CRASH, LAST_BASS, keys('lead', '7'), keys('bell', '3456')],
    },
  },
  another: {
    level: 11,
    sections: {
      intro: [IMPACT, KICK, keys('bell', '567'), keys('hat', '34'), keys('ghost', '2')],
      approach: [CRASH, KICK, SNARE, keys('bell', '4567'), keys('ghost', '2'), TOMS],
      rise: ANOTHER_RISE,
      drop: [
        CRASH,
        CUTS,
        KICK,
        SNARE,
        TOMS,
        keys('wobble', '7', { holdBeats: 1.5 }),
        keys('stab', '24567', { voices: 2 }),
        keys('growl', '4567'),
        keys('reese', '4567'),
        keys('ghost', '2'),
        keys('ride', '56'),
      ],
      drift: [
        IMPACT,
        keys('pad', '12', { holdBeats: 4 }),
        keys('bell', '567'),
        keys('shaker', '34', { on: EIGHTHS }),
      ],
      secondRise: ANOTHER_RISE,
      finale: [
        CRASH,
        KICK,
        keys('lead', '567', { holdBeats: 1.5 }),
        keys('stab', '23456'),
        keys('snare', '23'),
      ],
      ending: [CRASH, LAST_BASS, keys('lead', '7', { holdBeats: 2 }), keys('bell', '3456')],
    },
  },
  double: {
    level: 7,
    sections: {
      intro: [IMPACT, KICK, keys('ghost', '5'), right(keys('bell', ALL))],
      approach: [CRASH, KICK, keys('snare', '5'), TOMS, right(keys('bell', ALL))],
      rise: DOUBLE_RISE,
      drop: [
        CRASH,
        right(CUTS),
        KICK,
        keys('snare', '4'),
        keys('stab', '3567', { on: EIGHTHS }),
        right(keys('wobble', '246', { holdBeats: 1.5 })),
        right(keys('growl', '34567')),
        right(keys('reese', '12345')),
      ],
      drift: [right(IMPACT), keys('bell', ALL), right(keys('pad', '1357', { holdBeats: 4 }))],
      secondRise: DOUBLE_RISE,
      finale: [
        CRASH,
        KICK,
        keys('stab', '34567', { on: '.xxx' }),
        keys('reese', '246', { on: '...x....' }),
        right(keys('lead', ALL, { holdBeats: 1.5 })),
      ],
      ending: [right(CRASH), LAST_BASS, right(keys('bell', '1357'))],
    },
  },
};
