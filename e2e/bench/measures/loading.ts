import { atMost, overBeatoraja, ratio, type Figure, type Measure } from './measure.ts';

function memory(name: string, chart: 'song' | 'oneNote', figure: 'medianMb' | 'peakMb'): Measure[] {
  const ours: Figure = (run) => run.memory?.[chart].ours[figure];
  return [
    { name: `${name}, MB`, of: ours },
    overBeatoraja(name, ours, (run) => run.memory?.[chart].peer?.[figure]),
  ];
}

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
    target: atMost(1.5),
  },
  {
    name: 'Loading at a rate of 50%, over loading from cold',
    ...ratio(
      ({ loading }) => loading?.slowMs,
      'ms',
      ({ loading }) => loading?.coldMs,
    ),
    target: atMost(2),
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
    name: 'Launch to the wheel, ms',
    of: ({ launch }) => launch?.cabinetMs,
    control: { name: 'a blank window', of: ({ launch }) => launch?.blankMs },
  },
  overBeatoraja(
    'Launch to the wheel',
    ({ launch }) => launch?.cabinetMs,
    ({ launch }) => launch?.peerMs,
  ),
  ...memory('Memory in a song', 'song', 'medianMb'),
  ...memory('Memory in a song, peak', 'song', 'peakMb'),
  ...memory('Memory with one note', 'oneNote', 'medianMb'),
  ...memory('Memory with one note, peak', 'oneNote', 'peakMb'),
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
