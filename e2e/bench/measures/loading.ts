import { atMost, ratio, under, type Measure } from './measure.ts';

export const LOADING_MEASURES: Measure[] = [
  {
    name: "Parsing, times as fast as npm's bms",
    ...ratio(
      ({ parser }) => parser?.peerMs,
      'our ms',
      ({ parser }) => parser?.oursMs,
    ),
    target: { text: '>= 50', isMet: (figure) => figure >= 50 },
  },
  {
    name: 'Loading ten times the notes',
    ...ratio(
      ({ scaling }) => scaling?.load.tenfoldMs,
      'ms',
      ({ scaling }) => scaling?.load.oneMs,
    ),
  },
  {
    name: 'Loading from cold, over decodeAudioData',
    ...ratio(
      ({ loading }) => loading?.coldMs,
      'ms',
      ({ loading }) => loading?.browserMs,
    ),
    target: atMost(3),
  },
  {
    name: 'Start after a rest, over loading from cold',
    ...ratio(
      ({ loading }) => loading?.aheadMs,
      'ms',
      ({ loading }) => loading?.coldMs,
    ),
    target: atMost(0.25),
  },
  {
    name: 'Launch to first frame, over a blank window',
    ...ratio(
      ({ launch }) => launch?.cabinetMs,
      'ms',
      ({ launch }) => launch?.blankMs,
    ),
    target: atMost(1.75),
  },
  { name: 'Memory in play, median, MB', of: ({ song }) => song?.medianPssMb, target: under(500) },
  { name: 'Memory in play, peak, MB', of: ({ song }) => song?.peakPssMb, target: under(500) },
  {
    name: 'Memory after 50 songs, over that after 5',
    ...ratio(
      (run) => run['many-songs']?.pssMbAfterAll,
      'MB',
      (run) => run['many-songs']?.pssMbAfter5,
    ),
    across: 'first',
    target: atMost(1.05),
  },
];
