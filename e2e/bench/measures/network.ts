import { SERVER_QUERIES } from '../headless/run-headless.ts';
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
  ...(['server', 'server-postgres'] as const).flatMap((part) =>
    SERVER_QUERIES.map((query): Measure => ({
      name: `${part === 'server' ? 'SQLite' : 'PostgreSQL'}, a ${query}, ten million scores over one`,
      ...ratio(
        (run) => run[part]?.largeMs[query],
        'ms',
        (run) => run[part]?.smallMs[query],
      ),
      across: 'first',
      target: atMost(2),
    })),
  ),
];
