import { z } from 'zod';
import {
  listedChartSchema,
  MOST_COURSES,
  MOST_EVENT_CHARTS,
  NO_LISTS,
  ownCourseSchema,
  type Lists,
} from '../../app/model/library/lists.ts';
import { t } from '../../app/ui-text.ts';
import { openEnvelope } from './envelope.ts';
import type { FileFormat, Salvage } from './guarded-file.ts';
import { describeIssues } from './lenient-json.ts';

const FORMAT_VERSION = 1;

const entries = z.array(z.unknown()).default([]);

/** A fault costs one chart of the event, or one course. */
function parseLists(text: string, lastGood = NO_LISTS): Salvage<Lists> {
  const envelope = openEnvelope(text, FORMAT_VERSION, { event: entries, courses: entries });
  const problems = [...envelope.problems];

  const goodOnes = <Item>(name: keyof Lists, schema: z.ZodType<Item>, most: number): Item[] => {
    const listed = envelope.value[name];
    if (listed.length > most) problems.push(t`"${name}" has more than ${most} entries`);

    return listed.slice(0, most).flatMap((entry, index) => {
      const item = schema.safeParse(entry);
      if (item.error) problems.push(...describeIssues(item.error, name, String(index)));
      return item.error ? [] : [item.data];
    });
  };

  const lists = {
    event: goodOnes('event', listedChartSchema, MOST_EVENT_CHARTS),
    courses: goodOnes('courses', ownCourseSchema, MOST_COURSES),
  };
  if (problems.length === 0) return { ...envelope, value: lists, problems };

  const value = {
    event: filledIn(lists.event, lastGood.event, 'sha256').slice(0, MOST_EVENT_CHARTS),
    courses: filledIn(lists.courses, lastGood.courses, 'name').slice(0, MOST_COURSES),
  };
  return { ...envelope, value, problems };
}

function filledIn<Item>(items: readonly Item[], former: readonly Item[], key: keyof Item): Item[] {
  const known = new Set(items.map((item) => item[key]));
  return [...items, ...former.filter((item) => !known.has(item[key]))];
}

export const LISTS_FORMAT: FileFormat<Lists> = {
  blank: NO_LISTS,
  parse: parseLists,
  toJson: (lists) => ({ formatVersion: FORMAT_VERSION, ...lists }),
};
