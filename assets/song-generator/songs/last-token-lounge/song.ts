import { HELD_CHORDS } from '../../audio/keysounds.ts';
import { fingerBass } from '../../instruments/basses.ts';
import { clap, cymbal, kick, shaker, snare, tom } from '../../instruments/drums.ts';
import { heldFor } from '../../instruments/instrument.ts';
import { electricPiano, vibraphone } from '../../instruments/keyboards.ts';
import { recordScratch } from '../../instruments/sweeps.ts';
import { brass, chipLead } from '../../instruments/synths.ts';
import type { Song } from '../../charting/song.ts';
import { echo, pan, reverb } from '../../synth/effects.ts';
import { ARTWORK } from './artwork.ts';
import { CHARTS } from './charts.ts';
import { SCORE } from './score.ts';

const CLUB = reverb(0.9, 0.2);
const CHIP = { levelDb: -8, effects: [echo(0.5, 0.22), CLUB] };

export const LAST_TOKEN_LOUNGE: Song = {
  slug: 'last-token-lounge',
  title: 'Last Token Lounge',
  genre: 'Jazz House',
  score: SCORE,
  charts: CHARTS,
  chargeNotes: false,
  artwork: ARTWORK,
  band: {
    kick: { instrument: kick(52, 0.22, 1.4), levelDb: 0 },
    clap: { instrument: clap, levelDb: -9.5, effects: [CLUB] },
    snare: { instrument: snare(220, 0.04), levelDb: -8.5, effects: [CLUB] },
    tom: { instrument: tom, levelDb: -6, effects: [CLUB] },
    hat: { instrument: cymbal(0.055, 6000, 0.3), levelDb: -15.5, effects: [pan(0.2)] },
    shaker: { instrument: shaker, levelDb: -20, effects: [pan(-0.4)] },
    ride: { instrument: cymbal(0.22, 4500, 0.4), levelDb: -18, effects: [pan(0.35)] },
    crash: { instrument: cymbal(0.42, 3400, 0.35), levelDb: -13 },
    scratch: { instrument: recordScratch, levelDb: -8, effects: [CLUB] },
    bass: { instrument: heldFor(0.23, fingerBass), levelDb: -3.5 },
    piano: { instrument: heldFor(0.15, electricPiano), levelDb: -12.5, effects: [pan(-0.2), CLUB] },
    chord: { instrument: electricPiano, levelDb: -6.5, ...HELD_CHORDS, effects: [CLUB] },
    vibes: { instrument: vibraphone, levelDb: -7, effects: [reverb(1.3, 0.22)] },
    brass: { instrument: brass, levelDb: -12.5, effects: [pan(0.15), CLUB] },
    chip: { instrument: heldFor(0.11, chipLead), ...CHIP },
    chipHeld: { instrument: chipLead, sustains: true, ...CHIP },
  },
};
