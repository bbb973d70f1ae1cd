import { z } from 'zod';

export const MOST_COURSE_CHARTS = 10;
export const MOST_EVENT_CHARTS = 500;
export const MOST_COURSES = 100;

/** The title is for when the chart is missing from the library. */
const listedChartSchema = z.object({
  sha256: z.string().regex(/^[0-9a-f]{64}$/),
  title: z.string(),
});

const ownCourseSchema = z.object({
  name: z.string().min(1),
  charts: z.array(listedChartSchema).max(MOST_COURSE_CHARTS),
});

/** The charts that the operator has picked. */
export const listsSchema = z.object({
  event: z.array(listedChartSchema).max(MOST_EVENT_CHARTS),
  courses: z.array(ownCourseSchema).max(MOST_COURSES),
});

export type ListedChart = z.infer<typeof listedChartSchema>;
export type OwnCourse = z.infer<typeof ownCourseSchema>;
export type Lists = z.infer<typeof listsSchema>;

export const NO_LISTS: Lists = { event: [], courses: [] };
