// Difficulty tables are written by hand and by many tools, so this takes every notation in use.
import { z } from 'zod';
import { UiError } from '../../../app/errors.ts';
import {
  constraintsOf,
  type Constraints,
  type Trophy,
} from '../../../app/model/library/course-terms.ts';
import { MOST_COURSE_CHARTS } from '../../../app/model/library/lists.ts';
import { CHART_LIMITS } from '../../../app/rules/chart/limits.ts';
import { t, type UiText } from '../../../app/ui-text.ts';
import { isWebUrl } from '../web/web-client.ts';

const MOST_TABLE_CHARTS = 50_000;
const MOST_LEVELS = 1000;
const MOST_TABLE_COURSES = 500;
const MOST_DATA_FILES = 100;
const LONGEST_URL = 2000;
const MOST_PARENTS = 32;
const MOST_TROPHIES = 10;
/** What the older `grade` list means. */
const GRADE_CONSTRAINTS = ['grade_mirror', 'gauge_lr2'];
const UNKNOWN_LEVEL = '?';

/** It has at least one of the hashes. */
export interface TableChart {
  readonly md5: string | null;
  readonly sha256: string | null;
  readonly title: string;
  readonly artist: string;
}

/** Where a chart can be had. */
export interface ChartLinks {
  readonly songUrl: string | null;
  /** Of a chart that was added to the song later. */
  readonly chartUrl: string | null;
  /** Of the song's own charts. */
  readonly parentMd5s: readonly string[];
}

export interface TableCourse {
  readonly name: string;
  readonly charts: readonly TableChart[];
  /** A table that was stored before version 4 of the records has neither. */
  readonly constraints?: Constraints;
  readonly trophies?: readonly Trophy[];
}

export interface Table {
  readonly name: string;
  /** Goes before each level's name. */
  readonly symbol: string;
  /** In the table's order. None is empty. */
  readonly levels: ReadonlyMap<string, readonly (TableChart & ChartLinks)[]>;
  readonly courses: readonly TableCourse[];
  /** The titles of its rows that have no valid hash. */
  readonly leftOut: readonly string[];
}

const wholeText = z
  .union([z.string(), z.number()])
  .transform((value) => String(value).trim())
  .catch('');
const text = wholeText.transform((value) => value.slice(0, CHART_LIMITS.textCharacters));
const list = z.array(z.unknown()).catch([]);
const oneOrMore = z
  .unknown()
  .optional()
  .transform((value) =>
    [value]
      .flat()
      .map((each) => wholeText.parse(each))
      .filter(Boolean),
  );
const NATURAL_ORDER = new Intl.Collator('en', { numeric: true });

/** Tables that come from a spreadsheet have its headings for keys: `MD5`, `Level `. */
function record<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.preprocess(withPlainKeys, z.object(shape));
}

function withPlainKeys(json: unknown): unknown {
  if (typeof json !== 'object' || json === null || Array.isArray(json)) return json;
  const plain = Object.entries(json).map(
    ([key, value]) => [key.trim().toLowerCase(), value] as const,
  );
  return { ...Object.fromEntries(plain), ...json };
}

function hash(digits: number): z.ZodType<string | null> {
  const pattern = new RegExp(`^[0-9a-f]{${digits}}$`, 'i');
  return text.transform((value) => (pattern.test(value) ? value.toLowerCase() : null));
}

const chartSchema = record({
  md5: hash(32),
  sha256: hash(64),
  title: text,
  artist: text,
  level: text,
  url: wholeText,
  url_diff: wholeText,
  org_md5: oneOrMore,
});

const courseSchema = record({
  name: text,
  charts: list,
  md5: list,
  sha256: list,
  constraint: oneOrMore,
  trophy: list,
});

const listSchema = record({ charts: z.array(z.unknown()) });

const trophySchema = record({
  name: text,
  missrate: z.coerce.number().positive(),
  scorerate: z.coerce.number().lt(100),
});

const headerSchema = record({
  name: text,
  symbol: text,
  tag: text,
  data_url: oneOrMore,
  level_order: list,
  course: list,
  grade: list,
});

export type TableHeader = z.infer<typeof headerSchema>;

export function parseHeader(json: unknown): TableHeader {
  if (Array.isArray(json)) {
    throw new UiError(t`this is a table's list of charts: give its page or its header instead`);
  }
  const header = headerSchema.safeParse(json).data;
  if (!header?.name) throw new UiError(t`this is not the header of a table: it has no "name"`);
  enforce(header.data_url.length, MOST_DATA_FILES, t`lists of charts`);
  return header;
}

export function parseRows(json: unknown): readonly unknown[] {
  const rows = Array.isArray(json) ? json : listSchema.safeParse(json).data?.charts;
  if (!rows) throw new UiError(t`this is not a table's list of charts`);
  return rows;
}

/** Each list's links are relative to its `base`. */
export function parseTable(
  header: TableHeader,
  lists: readonly { rows: readonly unknown[]; base: string }[],
): Table {
  const rows = lists.flatMap(({ rows, base }) => rows.map((row) => ({ row, base })));
  enforce(rows.length, MOST_TABLE_CHARTS, t`charts`);
  const leftOut: string[] = [];
  const charts = rows.flatMap(({ row, base }) => {
    const chart = parseChart(row);
    if (chart) return { ...chart, ...linksOf(chart, base) };
    // A spreadsheet's empty rows are no loss.
    const title = chartSchema.safeParse(row).data?.title;
    if (title) leftOut.push(title);
    return [];
  });

  const byLevel = Map.groupBy(charts, ({ level }) => level || UNKNOWN_LEVEL);
  enforce(Math.max(byLevel.size, header.level_order.length), MOST_LEVELS, t`levels`);
  const order = header.level_order.map((level) => text.parse(level));
  const levels = new Map<string, (TableChart & ChartLinks)[]>();
  for (const level of new Set([...order, ...[...byLevel.keys()].sort(compareLevels)])) {
    const once = new Map(byLevel.get(level)?.map((chart) => [chart.md5 ?? chart.sha256, chart]));
    if (once.size > 0) levels.set(level, [...once.values()]);
  }

  const [listedCourses, grades] = [header.course.flat(), header.grade.flat()];
  enforce(listedCourses.length + grades.length, MOST_TABLE_COURSES, t`courses`);
  const titles = new Map(charts.map((chart) => [chart.md5 ?? chart.sha256, chart.title]));
  const courses = [
    ...listedCourses.flatMap((course) => parseCourse(course, titles, []) ?? []),
    ...grades.flatMap((course) => parseCourse(course, titles, GRADE_CONSTRAINTS) ?? []),
  ];

  if (levels.size === 0 && courses.length === 0) {
    throw new UiError(t`the table lists no chart with an "md5" or a "sha256"`);
  }
  return { name: header.name, symbol: header.symbol || header.tag, levels, courses, leftOut };
}

/** Numbers come first, negative ones too, and then the likes of `???`. */
function compareLevels(a: string, b: string): number {
  const [first, second] = [parseFloat(a), parseFloat(b)];
  const byKind = Number(Number.isNaN(first)) - Number(Number.isNaN(second));
  return byKind || first - second || NATURAL_ORDER.compare(a, b);
}

function linksOf(
  { url, url_diff, org_md5 }: z.infer<typeof chartSchema>,
  base: string,
): ChartLinks {
  const webUrlOf = (link: string): string | null => {
    const parsed = link === '' || link.length > LONGEST_URL ? null : URL.parse(link, base);
    return parsed && isWebUrl(parsed) ? parsed.href : null;
  };
  const parentMd5s =
    org_md5
      .join()
      .toLowerCase()
      .match(/[0-9a-f]{32}/g) ?? [];
  return {
    songUrl: webUrlOf(url),
    chartUrl: webUrlOf(url_diff),
    parentMd5s: parentMd5s.slice(0, MOST_PARENTS),
  };
}

/** From an object, or a bare hash of either kind. */
function parseChart(entry: unknown): z.infer<typeof chartSchema> | null {
  const fields = typeof entry === 'string' ? { md5: entry, sha256: entry } : entry;
  const chart = chartSchema.safeParse(fields).data;
  const known = chart?.md5 ?? chart?.sha256;
  return chart && known ? { ...chart, title: chart.title || known } : null;
}

/** A course with a stage that names no chart is left out, as it would be another without it. */
function parseCourse(
  entry: unknown,
  titles: ReadonlyMap<string | null, string>,
  implied: readonly string[],
): TableCourse | null {
  const course = courseSchema.safeParse(entry).data;
  const stages = course && [course.charts, course.md5, course.sha256].find(({ length }) => length);
  if (!course || !stages || stages.length > MOST_COURSE_CHARTS) return null;

  const charts: TableChart[] = [];
  for (const chart of stages.map(parseChart)) {
    if (chart === null) return null;
    const { md5, sha256, artist } = chart;
    charts.push({ md5, sha256, artist, title: titles.get(md5 ?? sha256) ?? chart.title });
  }
  const trophies = course.trophy.slice(0, MOST_TROPHIES).flatMap((each) => {
    const trophy = trophySchema.safeParse(each).data;
    return trophy?.name
      ? { name: trophy.name, mostMissPercent: trophy.missrate, leastScorePercent: trophy.scorerate }
      : [];
  });
  const names = [...course.constraint, ...implied].map((name) => name.toLowerCase());
  return { name: course.name || 'Course', charts, constraints: constraintsOf(names), trophies };
}

function enforce(count: number, limit: number, what: UiText): void {
  if (count > limit) throw new UiError(t`the table has more than ${limit} ${what}`);
}
