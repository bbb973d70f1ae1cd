import { atMost, NONE, ratio, type Measure } from './measure.ts';

export const INPUT_MEASURES: Measure[] = [
  {
    name: 'Edges lost or out of order',
    of: ({ input }) => input?.faultyEdges,
    control: { name: 'sent', of: ({ input }) => input?.edges },
    target: NONE,
  },
  {
    name: "Report to stamp, median, over a bare loop's",
    ...ratio(
      ({ input }) => input?.cabinet.medianMs,
      'ms',
      ({ input }) => input?.bare.medianMs,
    ),
    target: atMost(1.5),
  },
  {
    name: 'Error of the judged time, median, ms',
    of: ({ input }) => input?.judged.medianMs,
    control: { name: 'p99', of: ({ input }) => input?.judged.p99Ms },
  },
  {
    name: "Error of the judged time, p99, over a bare loop's",
    ...ratio(
      ({ input }) => input?.judged.p99Ms,
      'ms',
      ({ input }) => input?.bare.p99Ms,
    ),
    target: atMost(1.5),
  },
];
