import { z } from 'zod';
import {
  listedChartSchema,
  MOST_COURSES,
  MOST_EVENT_CHARTS,
  NO_LISTS,
  ownCourseSchema,
  type Lists,
} from '../../app/library/lists.ts';
import type { FileFormat, Salvage } from './guarded-file.ts';
import { describeIssues, parseLeniently, unknownFieldsOf } from './lenient-json.ts';

const FORMAT_VERSION = 1;

const envelopeSchema = z.object({
  formatVersion: z.number().default(FORMAT_VERSION),
  event: z.array(z.unknown()).default([]),
  courses: z.array(z.unknown()).default([]),
});

/** A fault costs one chart of the event, or one course. */
function parseLists(text: string): Salvage<Lists> {
  const { value, syntaxProblem } = parseLeniently(text);
  const problems = syntaxProblem ? [syntaxProblem] : [];

  const { data, error } = envelopeSchema.safeParse(value);
  if (error) {
    problems.push(...describeIssues(error));
    return { value: NO_LISTS, problems, isFromNewerRelease: false };
  }

  problems.push(...unknownFieldsOf(value, envelopeSchema));

  const goodOnes = <Item>(name: keyof Lists, schema: z.ZodType<Item>, most: number): Item[] => {
    if (data[name].length > most) problems.push(`"${name}" has more than ${most} entries`);

    return data[name].slice(0, most).flatMap((entry, index) => {
      const item = schema.safeParse(entry);
      if (item.error) problems.push(...describeIssues(item.error, name, String(index)));
      return item.error ? [] : [item.data];
    });
  };

  const lists = {
    event: goodOnes('event', listedChartSchema, MOST_EVENT_CHARTS),
    courses: goodOnes('courses', ownCourseSchema, MOST_COURSES),
  };
  return { value: lists, problems, isFromNewerRelease: data.formatVersion > FORMAT_VERSION };
}

export const LISTS_FORMAT: FileFormat<Lists> = {
  blank: NO_LISTS,
  parse: parseLists,
  toJson: (lists) => ({ formatVersion: FORMAT_VERSION, ...lists }),
};
