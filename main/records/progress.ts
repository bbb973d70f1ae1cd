import type { DatabaseSync } from 'node:sqlite';
import { clamp } from '../../app/clamp.ts';
import { PROGRESS_PERIODS, type Period, type Progress } from '../../app/model/records/progress.ts';
import { CLEAR_LAMPS } from '../../app/rules/play/best.ts';
import { addTallies, type TimingTallies, type TimingTally } from '../../app/rules/play/patterns.ts';
import type { RuleSetName } from '../../app/rules/rule-sets/play-rules.ts';
import { t } from '../../app/ui-text.ts';

const DAY_MS = 86_400_000;

interface Play {
  readonly sha256: string;
  readonly atMs: number;
  readonly lamp: number;
  /** Both are 0 unless it came to the last note, with no assist. */
  readonly exScore: number;
  readonly noteCount: number;
}

export function progressOf(
  db: DatabaseSync,
  profileId: string,
  rules: RuleSetName,
  nowMs: number,
): Progress {
  const plays = db
    .prepare(
      `SELECT sha256, at_ms AS atMs, lamp, ex_score * counts AS exScore, note_count * counts AS noteCount FROM (
         SELECT *, miss_count IS NOT NULL AND NOT is_assisted AS counts FROM plays JOIN play_kinds USING (number)
         WHERE profile_id = ? AND rules = ? AND rate_percent = 100
       ) ORDER BY at_ms`,
    )
    .all(profileId, rules) as unknown as Play[];

  const periodDays = Math.max(
    1,
    Math.ceil((nowMs - (plays[0]?.atMs ?? nowMs)) / DAY_MS / PROGRESS_PERIODS),
  );
  const periodOf = ({ atMs }: Play): number =>
    clamp(
      PROGRESS_PERIODS - 1 - Math.floor((nowMs - atMs) / DAY_MS / periodDays),
      0,
      PROGRESS_PERIODS - 1,
    );
  const byChart = Map.groupBy(plays, ({ sha256 }) => sha256);

  const levels = [[t`All charts`, new Set(byChart.keys())] as const, ...playedLevelsOf(db)].flatMap(
    ([title, charts]) => {
      const ofLevel = [...charts].flatMap((sha256) => byChart.get(sha256) ?? []);
      return ofLevel.length > 0
        ? { title, periods: periodsOf(Map.groupBy(ofLevel, periodOf)) }
        : [];
    },
  );
  return { dayCount: periodDays * PROGRESS_PERIODS, levels, tallies: timingOf(db, profileId) };
}

/** In the tables' own order, each with the SHA-256s of those charts that anyone has played. */
function playedLevelsOf(db: DatabaseSync): [title: string, charts: Set<string>][] {
  const rows = db
    .prepare(
      `WITH by_md5 AS MATERIALIZED (SELECT md5, sha256 FROM played_charts)
       SELECT iif(symbol = '', name || ' ', symbol) || level AS title, coalesce(by_md5.sha256, t.sha256) AS sha256
       FROM difficulty_tables d CROSS JOIN json_each(levels) listed
       CROSS JOIN table_charts t ON table_id = d.id AND level = listed.value
       LEFT JOIN by_md5 ON by_md5.md5 = t.md5
       WHERE coalesce(by_md5.sha256, t.sha256) IN (SELECT sha256 FROM played_charts) ORDER BY d.id, listed.key`,
    )
    .all() as Record<'title' | 'sha256', string>[];
  return [...Map.groupBy(rows, ({ title }) => title)].map(([title, charts]) => [
    title,
    new Set(charts.map(({ sha256 }) => sha256)),
  ]);
}

function periodsOf(playsByPeriod: ReadonlyMap<number, readonly Play[]>): Period[] {
  const lamps = new Map<string, number>();
  return Array.from({ length: PROGRESS_PERIODS }, (_, period) => {
    let [exScore, noteCount] = [0, 0];
    for (const play of playsByPeriod.get(period) ?? []) {
      lamps.set(play.sha256, Math.max(play.lamp, lamps.get(play.sha256) ?? 0));
      exScore += play.exScore;
      noteCount += play.noteCount;
    }
    const byLamp = Map.groupBy(lamps.values(), (lamp) => lamp);
    return {
      lampCounts: CLEAR_LAMPS.map((_lamp, index) => byLamp.get(index)?.length ?? 0),
      scoreShare: noteCount > 0 ? exScore / (2 * noteCount) : null,
    };
  });
}

/** Under any rules: an error in time is the same under all. */
function timingOf(db: DatabaseSync, profileId: string): TimingTallies {
  const sums: Record<string, TimingTally> = {};
  for (const { tallies } of db
    .prepare('SELECT tallies FROM play_timings WHERE profile_id = ?')
    .all(profileId)) {
    for (const [key, tally] of Object.entries(JSON.parse(String(tallies)) as TimingTallies))
      sums[key] = addTallies(sums[key], tally);
  }
  return sums;
}
