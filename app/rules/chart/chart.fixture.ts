import type { Chart } from './chart.ts';
import { parseChart } from '../parsing/parse-chart.ts';

/** An inline chart. Lines may be indented; a `#RANDOM` takes the next of `draws`, or else 1. */
export function bms(source: string, draws: readonly number[] = []): Chart {
  return parseChart(source, 'bms', (_, index) => draws[index] ?? 1);
}
