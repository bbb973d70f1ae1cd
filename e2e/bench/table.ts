import { median } from '../../app/statistics.ts';
import { INPUT_MEASURES } from './measures/input.ts';
import { LIBRARY_MEASURES } from './measures/library.ts';
import { LOADING_MEASURES } from './measures/loading.ts';
import { sum } from './measures/measure.ts';
import { NETWORK_MEASURES } from './measures/network.ts';
import { PICTURE_MEASURES } from './measures/picture.ts';
import { SOUND_MEASURES } from './measures/sound.ts';
import type { Run } from './parts.ts';

const MEASURES = [
  ...SOUND_MEASURES,
  ...INPUT_MEASURES,
  ...PICTURE_MEASURES,
  ...LOADING_MEASURES,
  ...NETWORK_MEASURES,
  ...LIBRARY_MEASURES,
];

export const NOT_MEASURED = 'not measured';

/** One row for each measure. */
export function summarise(allRuns: readonly Run[]) {
  return MEASURES.map(({ name, of, control, target, across }) => {
    const runs = across === 'first' ? allRuns.slice(0, 1) : allRuns;
    const values = runs.map((run) => of(run) ?? NaN);
    const controls = control ? runs.map((run) => control.of(run) ?? NaN) : [];
    const combine = across === 'sum' ? sum : median;
    const figure = values.some(Number.isNaN) ? NaN : combine(values);

    const isMeasured = ![figure, ...controls].some(Number.isNaN);
    const outcome = target && (target.isMet(figure, controls) ? 'met' : 'missed');
    return {
      name,
      figure,
      comparedWith: control && { name: control.name, values: controls },
      target: target?.text,
      verdict: isMeasured ? outcome : NOT_MEASURED,
      values,
    };
  });
}

export function formatTable(rows: ReturnType<typeof summarise>) {
  const lines = [
    ['Measure', 'Median', 'Compared with', 'Target', 'Verdict', 'Each run'],
    ...rows.map(({ name, figure, comparedWith, target = '', verdict = '', values }) => [
      name,
      formatNumbers([figure]),
      comparedWith ? `${comparedWith.name}: ${formatNumbers(comparedWith.values)}` : '',
      target,
      verdict,
      formatNumbers(values),
    ]),
  ];

  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const pad = (cell: string, column: number) => cell.padEnd(widths[column]);
  return lines.map((line) => line.map(pad).join('  ').trimEnd()).join('\n');
}

function formatNumbers(values: readonly number[]) {
  return values.map((value) => (Number.isNaN(value) ? '-' : Number(value.toFixed(2)))).join(', ');
}
