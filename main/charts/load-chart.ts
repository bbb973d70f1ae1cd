import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import type { Chart } from '../../app/chart/chart.ts';
import { CHART_LIMITS } from '../../app/chart/limits.ts';
import { parseChart, type ChartFormat, type Draw } from '../../app/chart/parse-chart.ts';
import { messageOf } from '../../app/errors.ts';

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

const CAUSES = new Map([
  ['ENOENT', 'the file does not exist'],
  ['ENOTDIR', 'the file does not exist'],
  ['EACCES', 'no permission to read the file'],
  ['EPERM', 'no permission to read the file'],
]);

export function isChartFile(name: string): boolean {
  return FORMATS.has(extname(name).toLowerCase());
}

/** Rejects with an error whose message is `PATH: cause`. */
export async function loadChart(path: string, draw: Draw): Promise<LoadedChart> {
  try {
    await checkFile(path);
    const format = formatOf(path);
    const bytes = await readFile(path);

    return {
      path: resolve(path),
      md5: createHash('md5').update(bytes).digest('hex'),
      sha256: createHash('sha256').update(bytes).digest('hex'),
      chart: parseChart(decode(bytes), format, draw),
    };
  } catch (error) {
    const cause = CAUSES.get((error as NodeJS.ErrnoException).code ?? '') ?? messageOf(error);
    throw new Error(`${path}: ${cause}`, { cause: error });
  }
}

async function checkFile(path: string): Promise<void> {
  const file = await stat(path);

  if (file.isDirectory()) throw new Error('this is a folder, not a chart file');
  if (!file.isFile()) throw new Error('this is not a regular file');
  if (file.size === 0) throw new Error('the file is empty');
  if (file.size > CHART_LIMITS.fileBytes) {
    throw new Error(`the file is too large: the limit is ${CHART_LIMITS.fileBytes / 2 ** 20} MiB`);
  }
}

function formatOf(path: string): ChartFormat {
  const extension = extname(path).toLowerCase();
  const format = FORMATS.get(extension);
  if (format !== undefined) return format;

  if (extension === '.pms') throw new Error('unsupported mode: Vblank plays no 9-key (PMS) charts');
  throw new Error(`not a chart: the name must end in ${[...FORMATS.keys()].join(', ')}`);
}

function decode(bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp932', 'cp949'],
    noMatchEncoding: 'cp932',
    emptyInputEncoding: 'cp932',
  });
  if (encoding === null) throw new Error('not a chart: the file holds binary data, not text');
  return iconv.decode(bytes, encoding);
}
