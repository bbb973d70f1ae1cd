import type { DatabaseSync } from 'node:sqlite';
import type { KeptCourse } from '../../app/model/library/course-terms.ts';
import { CLEAR_LAMPS } from '../../app/rules/play/best.ts';
import type { StoredProfile } from './record-service.ts';

export function saveProfile(db: DatabaseSync, { id, name, options }: StoredProfile): void {
  db.prepare(
    `INSERT INTO profiles VALUES (NULL, :id, :name, :options)
     ON CONFLICT (id) DO UPDATE SET name = :name, options = :options`,
  ).run({ id, name, options: JSON.stringify(options ?? null) });
}

export function deleteProfile(db: DatabaseSync, profileId: string): void {
  db.prepare('DELETE FROM profiles WHERE id = ?').run(profileId);
  db.prepare('UPDATE plays SET profile_id = NULL WHERE profile_id = ?').run(profileId);
  for (const table of ['bests', 'course_bests', 'play_timings', 'favourites', 'cards']) {
    db.prepare(`DELETE FROM ${table} WHERE profile_id = ?`).run(profileId);
  }
}

export function profilesOf(db: DatabaseSync): StoredProfile[] {
  const rows = db.prepare('SELECT id, name, options FROM profiles ORDER BY number').all();
  return (rows as Record<keyof StoredProfile, string>[]).map((row) => ({
    ...row,
    options: JSON.parse(row.options) as unknown,
  }));
}

export function setFavourite(
  db: DatabaseSync,
  profileId: string,
  sha256s: readonly string[],
  isFavourite: boolean,
): void {
  const change = db.prepare(
    isFavourite
      ? 'INSERT INTO favourites VALUES (?, ?) ON CONFLICT DO NOTHING'
      : 'DELETE FROM favourites WHERE profile_id = ? AND sha256 = ?',
  );
  for (const sha256 of sha256s) change.run(profileId, sha256);
}

export function keepCourse(db: DatabaseSync, course: KeptCourse): void {
  db.prepare(
    `INSERT INTO course_bests VALUES (:profileId, :hash, :rules, :longNoteMode, :terms, :order, :lamp, :exScore, :missCount)
     ON CONFLICT DO UPDATE SET lamp = max(lamp, :lamp), ex_score = max(ex_score, :exScore),
       miss_count = min(miss_count, :missCount)`,
  ).run({ ...course, lamp: CLEAR_LAMPS.indexOf(course.lamp) });
}
