import { z } from 'zod';

export const MOST_COURSE_CHARTS = 10;
export const MOST_EVENT_CHARTS = 500;
export const MOST_COURSES = 100;

/** The title is for when the chart is missing from the library. */
export const listedChartSchema = z.object({
  sha256: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^[0-9a-f]{64}$/, 'expected 64 hex digits'),
  title: z.string().default(''),
});

export const ownCourseSchema = z.object({
  name: z.string().min(1),
  charts: z.array(listedChartSchema).max(MOST_COURSE_CHARTS),
});

export type ListedChart = z.infer<typeof listedChartSchema>;
export type OwnCourse = z.infer<typeof ownCourseSchema>;

/** The charts that the operator has picked. */
export interface Lists {
  event: ListedChart[];
  courses: OwnCourse[];
}

export const NO_LISTS: Lists = { event: [], courses: [] };

/** The event's song list, or one of the operator's courses by its index. */
export type ListId = 'event' | number;

export function listOf(lists: Lists, list: ListId): OwnCourse {
  if (list === 'event') return { name: '', charts: lists.event };
  return lists.courses[list] ?? { name: '', charts: [] };
}

export function withList(lists: Lists, list: ListId, charts: ListedChart[]): Lists {
  if (list === 'event') return { ...lists, event: charts };
  return { ...lists, courses: lists.courses.with(list, { ...listOf(lists, list), charts }) };
}
