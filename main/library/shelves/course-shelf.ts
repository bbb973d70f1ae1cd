import { createHash } from 'node:crypto';
import { termsOf, type CourseRecord } from '../../../app/model/library/course-terms.ts';
import type { Course, WheelQuery, WheelRow } from '../../../app/model/library/wheel.ts';
import { MODES } from '../../../app/rules/chart/lanes.ts';
import { CLEAR_LAMPS, type ScoreKind } from '../../../app/rules/play/best.ts';
import { IS_SHOWN } from '../index/hidden-charts.ts';
import type { Statements } from '../index/statements.ts';
import type { TableChart, TableCourse } from '../tables/parse-table.ts';
import { storedTables } from '../tables/stored-tables.ts';
import { loadChartEntry, type Viewer } from './chart-entries.ts';
import { condition } from './conditions.ts';
import { listingOf, type Browsing, type Listing } from './listing.ts';

export function listCourses(browsing: Browsing): Listing {
  const own = (browsing.query.ownCourses ?? []).map(({ name, charts }) => {
    const listed = charts.map((chart) => ({ ...chart, md5: null, artist: '' }));
    return courseOf(browsing, { name, charts: listed }, null);
  });
  const ofTables = storedTables(browsing.sql).flatMap((table) =>
    table.courses.map((course) => courseOf(browsing, course, table.name)),
  );

  const rows = new Map<string, WheelRow>();
  for (const course of [...own, ...ofTables]) {
    const id = `course:${course.table ?? ''}:${course.name}:${course.hash}`;
    if (isOffered(course, browsing.query)) rows.set(id, { id, kind: 'course', ...course });
  }
  return listingOf([...rows.values()]);
}

function courseOf({ sql, query }: Browsing, course: TableCourse, table: string | null): Course {
  const { name, charts, constraints = {}, trophies = [] } = course;
  // The MD5 comes first, so that a best outlasts a table's adding SHA-256s.
  const hash = createHash('sha256')
    .update(charts.map(({ md5, sha256 }) => md5 ?? sha256).join())
    .digest('hex');

  const asked = {
    ...query.scoreKind,
    ...(constraints.longNoteMode && { longNoteMode: constraints.longNoteMode }),
  };
  const stages = charts.map((chart) => stageOf(sql, { ...query, scoreKind: asked }, chart));
  const scoreKind: ScoreKind = stages.some(({ chart }) => chart?.untypedCount)
    ? asked
    : { ...asked, longNoteMode: 'ln' };

  const terms = table !== null && !course.constraints ? '*' : termsOf(constraints);
  const records = sql
    .rows<Omit<CourseRecord, 'lamp'> & { lamp: number }>(
      `SELECT lane_order AS "order", max(lamp) AS lamp, max(ex_score) AS exScore, min(miss_count) AS missCount
       FROM course_bests WHERE profile_id = ? AND hash = ? AND rules = ? AND (terms = '*' OR (long_notes = ? AND terms = ?))
       GROUP BY 1 ORDER BY lane_order <> 'plain', lane_order`,
      ...[query.profileId, hash, scoreKind.rules, scoreKind.longNoteMode, terms],
    )
    .map((row) => ({ ...row, lamp: CLEAR_LAMPS[row.lamp] ?? 'no-play' }));
  return { name, table, hash, stages, constraints, terms, trophies, scoreKind, records };
}

function stageOf(sql: Statements, viewer: Viewer, listed: TableChart): Course['stages'][number] {
  const chart = loadChartEntry(
    sql,
    condition(`(c.md5 = ? OR c.sha256 = ?) AND ${IS_SHOWN}`, listed.md5, listed.sha256),
    viewer,
  );
  return { title: chart?.info.title || listed.title, chart };
}

function isOffered({ stages }: Course, { sides, only, listsMissing }: WheelQuery): boolean {
  const fits = ({ chart }: Course['stages'][number]): boolean => {
    if (chart === null) return listsMissing && only === null;
    const hasSides = sides === null || MODES[chart.info.mode].sides === sides;
    return hasSides && (only === null || only.includes(chart.sha256));
  };
  return stages.length > 0 && stages.every(fits);
}
