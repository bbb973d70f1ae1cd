import type { Draw } from './bms/branches.ts';
import { readBms } from './bms/read-bms.ts';
import { readBmson } from './bmson/read-bmson.ts';
import type { Chart } from '../chart/chart.ts';
import { buildChart } from './timeline/build-chart.ts';
import { Warnings } from '../chart/warnings.ts';

export type { Draw };
export type ChartFormat = 'bms' | 'bmson';

/** Throws, with the cause in plain words, if the chart is unreadable or its mode unsupported. */
export function parseChart(text: string, format: ChartFormat, draw: Draw): Chart {
  const warnings = new Warnings();
  const score = format === 'bms' ? readBms(text, draw, warnings) : readBmson(text, warnings);
  return buildChart(score, warnings);
}
