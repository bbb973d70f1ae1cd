import type { Chart } from '../chart/chart.ts';
import { ENGINE_VERSION } from '../chart/engine-version.ts';
import { Warnings } from '../chart/warnings.ts';
import type { Draw } from './bms/branches.ts';
import { readBms } from './bms/read-bms.ts';
import { readBmson } from './bmson/read-bmson.ts';
import { buildChart } from './timeline/build-chart.ts';

export type { Draw };
export type ChartFormat = 'bms' | 'bmson';

/**
 * Throws, with the cause in plain words, if the chart is unreadable or its mode unsupported. For a
 * replay, it reads no more than the engine that played it did.
 */
export function parseChart(
  text: string,
  format: ChartFormat,
  draw: Draw,
  engineVersion = ENGINE_VERSION,
): Chart {
  const warnings = new Warnings();
  const score =
    format === 'bms' ? readBms(text, draw, warnings, engineVersion) : readBmson(text, warnings);
  return buildChart(score, warnings);
}
