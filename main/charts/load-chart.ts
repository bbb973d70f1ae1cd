import { createHash } from 'node:crypto';
import { extname, resolve } from 'node:path';
import { UiError } from '../../app/errors.ts';
import type { Chart } from '../../app/rules/chart/chart.ts';
import { CHART_LIMITS } from '../../app/rules/chart/limits.ts';
import { parseChart, type ChartFormat, type Draw } from '../../app/rules/parsing/parse-chart.ts';
import { t } from '../../app/ui-text.ts';
import { decodeText, fileError, readBytesSync } from '../storage/text-file.ts';
import { chartTextOf } from './file-names.ts';

export interface LoadedChart {
  /** Absolute. */
  readonly path: string;
  /** Both hashes are of the raw bytes, as difficulty tables and other players take them. */
  readonly md5: string;
  readonly sha256: string;
  readonly chart: Chart;
}

const FORMATS = new Map<string, ChartFormat>([
  ['.bms', 'bms'],
  ['.bme', 'bms'],
  ['.bml', 'bms'],
  ['.bmson', 'bmson'],
]);

export function isChartFile(name: string): boolean {
  return FORMATS.has(extname(name).toLowerCase());
}

/** Throws an error whose message is `PATH: cause`. */
export function loadChart(path: string, draw: Draw, engineVersion?: number): LoadedChart {
  try {
    const bytes = readBytesSync(path, CHART_LIMITS.fileBytes);
    const format = formatOf(path);

    return {
      path: resolve(path),
      md5: createHash('md5').update(bytes).digest('hex'),
      sha256: createHash('sha256').update(bytes).digest('hex'),
      chart: parseChart(
        format === 'bms' ? chartTextOf(bytes) : decodeText(bytes),
        format,
        draw,
        engineVersion,
      ),
    };
  } catch (error) {
    throw fileError(path, error);
  }
}

export function formatOf(path: string): ChartFormat {
  const extension = extname(path).toLowerCase();
  const format = FORMATS.get(extension);
  if (format !== undefined) return format;

  if (extension === '.pms')
    throw new UiError(t`unsupported mode: Vblank plays no 9-key (PMS) charts`);
  throw new UiError(t`not a chart: the name must end in ${[...FORMATS.keys()].join(', ')}`);
}
