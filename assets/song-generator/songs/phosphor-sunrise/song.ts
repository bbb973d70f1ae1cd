import { HELD_CHORDS } from '../../audio/keysounds.ts';
import { rollingBass } from '../../instruments/basses.ts';
import { clap, cymbal, kick, tom, tunedSnare } from '../../instruments/drums.ts';
import { bell } from '../../instruments/keyboards.ts';
import { impact, riser } from '../../instruments/sweeps.ts';
import { anthemLead, pad, pluck } from '../../instruments/synths.ts';
import type { Song } from '../../charting/song.ts';
import { echo, lowCut, pan, pump, reverb } from '../../synth/effects.ts';
import { ARTWORK } from './artwork.ts';
import { CHARTS } from './charts.ts';
import { SCORE } from './score.ts';

const HALL = reverb(1.9, 0.3);

export const PHOSPHOR_SUNRISE: Song = {
  slug: 'phosphor-sunrise',
  title: 'Phosphor Sunrise',
  genre: 'Uplifting Trance',
  score: SCORE,
  charts: CHARTS,
  chargeNotes: false,
  artwork: ARTWORK,
  band: {
    kick: { instrument: kick(49, 0.24, 1.8), levelDb: 1 },
    clap: { instrument: clap, levelDb: -10, effects: [reverb(1, 0.25)] },
    roll: { instrument: tunedSnare, levelDb: -12, effects: [reverb(0.7, 0.2)] },
    tom: { instrument: tom, levelDb: -7, effects: [reverb(0.7, 0.2)] },
    hat: { instrument: cymbal(0.018, 7000, 0.2), levelDb: -22, effects: [pan(-0.3)] },
    openHat: { instrument: cymbal(0.06, 6000, 0.25), levelDb: -16, effects: [pan(0.2)] },
    crash: { instrument: cymbal(0.5, 3200, 0.2), levelDb: -12.5 },
    impact: { instrument: impact, levelDb: -4 },
    riser: { instrument: riser, levelDb: -12, sustains: true },
    bass: { instrument: rollingBass, levelDb: -5 },
    pad: { instrument: pad(1700), levelDb: -9, ...HELD_CHORDS, effects: [lowCut(90)] },
    pump: { instrument: pad(3600), levelDb: -9, ...HELD_CHORDS, effects: [lowCut(180), pump(0.9)] },
    arp: { instrument: pluck(5000, 0.07), levelDb: -13, effects: [echo(0.75, 0.35)] },
    bell: { instrument: bell, levelDb: -6.5, effects: [echo(0.75, 0.3), HALL] },
    lead: {
      instrument: anthemLead,
      levelDb: -6.5,
      sustains: true,
      effects: [lowCut(220), echo(0.75, 0.3), HALL],
    },
  },
};
