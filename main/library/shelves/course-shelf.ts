import { createHash } from 'node:crypto';
import { MODES } from '../../../app/rules/chart/lanes.ts';
import type { Course, WheelQuery, WheelRow } from '../../../app/model/library/wheel.ts';
import { IS_SHOWN } from '../index/hidden-charts.ts';
import type { TableChart, TableCourse } from '../tables/parse-table.ts';
import { storedTables } from '../tables/stored-tables.ts';
import { loadChartEntry } from './chart-entries.ts';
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

function courseOf(browsing: Browsing, { name, charts }: TableCourse, table: string | null): Course {
  // The MD5 comes first, so that a best outlasts a table's adding SHA-256s.
  const hash = createHash('sha256')
    .update(charts.map(({ md5, sha256 }) => md5 ?? sha256).join())
    .digest('hex');
  const [best] = browsing.sql.rows<{ isPassed: 0 | 1; exScore: number }>(
    `SELECT is_passed AS isPassed, ex_score AS exScore FROM course_bests
     WHERE profile_id = ? AND hash = ?`,
    browsing.query.profileId,
    hash,
  );

  return {
    name,
    table,
    hash,
    stages: charts.map((chart) => stageOf(browsing, chart)),
    best: best ? { isPassed: best.isPassed === 1, exScore: best.exScore } : null,
  };
}

function stageOf({ sql, query }: Browsing, listed: TableChart): Course['stages'][number] {
  const chart = loadChartEntry(
    sql,
    condition(`(c.md5 = ? OR c.sha256 = ?) AND ${IS_SHOWN}`, listed.md5, listed.sha256),
    query.profileId,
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
