import { atMost, ratio, under, type Measure } from './measure.ts';

export const NETWORK_MEASURES: Measure[] = [
  {
    name: 'Report to sound, linked less solo, ms',
    of: ({ link }) => link && link.linked.medianMs - link.solo.medianMs,
    control: { name: 'solo', of: ({ link }) => link?.solo.medianMs },
    target: { text: 'within 1', isMet: (figure) => Math.abs(figure) <= 1 },
  },
  {
    name: 'A seat to a peer, busiest second, kB',
    of: ({ link }) => link && link.linked.mostBytesASecond / 1000,
    target: under(10),
  },
  {
    name: 'Verifying a replay, times the speed of the song',
    of: ({ server }) => server?.verifySpeed,
    across: 'first',
    control: { name: 'ms', of: ({ server }) => server?.verifyMs },
    target: { text: '>= 1000', isMet: (figure) => figure >= 1000 },
  },
  ...(['medianMs', 'p99Ms'] as const).map((kind): Measure => ({
    name: `Ranking query, a million scores over 100,000, ${kind.replace('Ms', '')}`,
    ...ratio(
      ({ server }) => server?.large[kind],
      'ms',
      ({ server }) => server?.small[kind],
    ),
    across: 'first',
    target: atMost(2),
  })),
];
