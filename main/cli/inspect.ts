import { messageOf } from '../../app/errors.ts';
import type { Chart } from '../../app/rules/chart/chart.ts';
import { laneName } from '../../app/rules/chart/lanes.ts';
import { summarize } from '../../app/rules/chart/summary.ts';
import type { Draw } from '../../app/rules/parsing/parse-chart.ts';
import { english } from '../../app/ui-text.ts';
import { loadChart, type LoadedChart } from '../charts/load-chart.ts';
import { missingSoundWarnings } from '../charts/missing-sounds.ts';
import { print } from './print.ts';

export interface InspectOptions {
  readonly notes?: boolean;
  /** The value of every draw; one with a smaller range takes its highest. */
  readonly draw?: number;
  readonly json?: boolean;
}

interface Inspection extends LoadedChart {
  /** As it was given on the command line. */
  readonly file: string;
  readonly warnings: readonly string[];
}

type NoteRow = [lane: string, timeUs: number, endUs: number | null];

const LABEL_WIDTH = 9;

/** Describes each chart on standard output. Gives the exit code. */
export function runInspect(files: string[], options: InspectOptions): number {
  const { draw = 1, notes = false, json = false } = options;
  if (!Number.isInteger(draw) || draw < 1) {
    print(process.stderr, ['--draw needs a whole number from 1']);
    return 1;
  }

  let exitCode = 0;
  for (const file of files) {
    try {
      const inspection = inspect(file, (range) => Math.min(draw, range));
      print(process.stdout, json ? [asJson(inspection, notes)] : asText(inspection, notes));
    } catch (error) {
      if (json) print(process.stdout, [JSON.stringify({ file, error: messageOf(error) })]);
      print(process.stderr, [messageOf(error)]);
      exitCode = 1;
    }
  }
  return exitCode;
}

function inspect(file: string, draw: Draw): Inspection {
  const loaded = loadChart(file, draw);
  const warnings = [...loaded.chart.warnings, ...missingSoundWarnings(loaded)].map(english);
  return { ...loaded, file, warnings };
}

function asJson({ file, md5, sha256, chart, warnings }: Inspection, withNotes: boolean): string {
  const { title, artist, mode, initialBpm } = chart.info;

  return JSON.stringify({
    file,
    md5,
    sha256,
    title,
    artist,
    mode,
    initialBpm,
    ...summarize(chart),
    warnings,
    notes: withNotes ? noteRows(chart) : undefined,
  });
}

function asText({ file, md5, sha256, chart, warnings }: Inspection, withNotes: boolean): string[] {
  const { title, subtitles, artist, mode, level, initialBpm, minBpm, maxBpm } = chart.info;
  const { totalNotes, longNotes, mines, firstNoteUs, lastEndUs } = summarize(chart);
  const row = (label: string, value: string): string => `  ${label.padEnd(LABEL_WIDTH)}${value}`;

  return [
    file,
    row('Title', [title, ...subtitles].join(' ')),
    row('Artist', artist),
    row('Mode', `${mode}, level ${level}`),
    row('BPM', minBpm === maxBpm ? `${minBpm}` : `${initialBpm} (${minBpm} to ${maxBpm})`),
    row('Notes', `${totalNotes} (${longNotes} long), ${mines} mines`),
    row('Time', span(firstNoteUs, lastEndUs)),
    row('MD5', md5),
    row('SHA-256', sha256),
    ...warnings.map((warning) => row('Warning', warning)),
    ...(withNotes ? noteRows(chart) : []).map(([lane, from, to]) => row(lane, span(from, to))),
    '',
  ];
}

function noteRows(chart: Chart): NoteRow[] {
  return chart.notes.map(({ lane, timeUs, tail }) => [
    laneName(lane),
    timeUs,
    tail?.timeUs ?? null,
  ]);
}

function span(fromUs: number, toUs: number | null): string {
  const seconds = (timeUs: number): string => `${(timeUs / 1e6).toFixed(3)} s`;
  return toUs === null ? seconds(fromUs) : `${seconds(fromUs)} to ${seconds(toUs)}`;
}
