import { HELD_CHORDS } from '../../audio/keysounds.ts';
import { growl, reese } from '../../instruments/basses.ts';
import { cymbal, kick, shaker, snare, tom, tunedSnare } from '../../instruments/drums.ts';
import { bell } from '../../instruments/keyboards.ts';
import { impact, recordScratch, riser } from '../../instruments/sweeps.ts';
import { acidLead, pad, pluck } from '../../instruments/synths.ts';
import type { Song } from '../../charting/song.ts';
import { echo, lowCut, pan, reverb } from '../../synth/effects.ts';
import { ARTWORK } from './artwork.ts';
import { CHARTS } from './charts.ts';
import { SCORE } from './score.ts';

const ROOM = reverb(0.6, 0.18);

export const RASTER_CHASE: Song = {
  slug: 'raster-chase',
  title: 'Raster Chase',
  genre: 'Drum and Bass',
  score: SCORE,
  charts: CHARTS,
  chargeNotes: true,
  artwork: ARTWORK,
  band: {
    kick: { instrument: kick(58, 0.15, 2.2), levelDb: 0.5 },
    snare: { instrument: snare(196, 0.055), levelDb: -2, effects: [ROOM] },
    ghost: { instrument: snare(262, 0.025), levelDb: -13, effects: [pan(0.15), ROOM] },
    roll: { instrument: tunedSnare, levelDb: -11, effects: [ROOM] },
    tom: { instrument: tom, levelDb: -6, effects: [ROOM] },
    hat: { instrument: cymbal(0.03, 6000, 0.3), levelDb: -16, effects: [pan(-0.25)] },
    shaker: { instrument: shaker, levelDb: -21, effects: [pan(0.4)] },
    ride: { instrument: cymbal(0.16, 4800, 0.7), levelDb: -18, effects: [pan(0.3)] },
    crash: { instrument: cymbal(0.45, 2900, 0.3), levelDb: -12 },
    scratch: { instrument: recordScratch, levelDb: -8, effects: [ROOM] },
    impact: { instrument: impact, levelDb: -3 },
    riser: { instrument: riser, levelDb: -11, sustains: true },
    drone: { instrument: reese, levelDb: -6, sustains: true },
    reese: { instrument: reese, levelDb: -2.5, sustains: true },
    growl: { instrument: growl(1), levelDb: -2, sustains: true },
    wobble: { instrument: growl(3), levelDb: -2, sustains: true },
    pad: { instrument: pad(1900), levelDb: -10, ...HELD_CHORDS, effects: [lowCut(120)] },
    stab: { instrument: pluck(7000, 0.08), levelDb: -12.5, effects: [echo(0.75, 0.35)] },
    bell: { instrument: bell, levelDb: -7.5, effects: [echo(1.5, 0.3), reverb(1.8, 0.3)] },
    lead: {
      instrument: acidLead,
      levelDb: -6,
      sustains: true,
      effects: [echo(0.75, 0.3), reverb(1.4, 0.25)],
    },
  },
};
