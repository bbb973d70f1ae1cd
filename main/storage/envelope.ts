import { z } from 'zod';
import type { Salvage } from './guarded-file.ts';
import { describeIssues, parseLeniently } from './lenient-json.ts';

/**
 * The top-level fields of a versioned file. One that is missing or faulty takes its schema's
 * default, and costs no other.
 */
export function openEnvelope<Shape extends Record<string, z.ZodDefault>>(
  text: string,
  formatVersion: number,
  shape: Shape,
): Salvage<z.output<z.ZodObject<Shape>>> {
  const { value: json, syntaxProblem } = parseLeniently(text);
  const given = z.looseObject({}).safeParse(json).data ?? {};

  // Strict, since a misspelt field would be lost in silence when the file is next saved.
  const { error } = z
    .strictObject({ formatVersion: z.number().optional(), ...shape })
    .safeParse(json);
  const faulty = new Set(error?.issues.map(({ path }) => path[0]));
  const good = Object.entries(given).filter(([name]) => !faulty.has(name));

  return {
    value: z.object(shape).parse(Object.fromEntries(good)),
    problems: [...(syntaxProblem ? [syntaxProblem] : []), ...(error ? describeIssues(error) : [])],
    isFromNewerRelease: isNewerVersion(given['formatVersion'], formatVersion),
  };
}

export function isNewerVersion(given: unknown, known: number): boolean {
  return z.coerce.number().gt(known).validate(given);
}
