import { parse, printParseErrorCode, visit, type ParseError } from 'jsonc-parser';
import type { z } from 'zod';
import { UiError } from '../../app/errors.ts';
import { hasMoreMarks, toStrictJson } from '../../app/json-text.ts';
import { t, type UiText } from '../../app/ui-text.ts';

/** The parser recurses, and throws nothing but the stack's overflow. */
const TOO_DEEP = t`it is nested too deeply`;
const MOST_ISSUES = 100;

export interface LenientJson {
  /** As much as could be made out. */
  readonly value: unknown;
  readonly syntaxProblem: UiText | undefined;
}

/** For a small file, which is worth salvaging. */
export function parseLeniently(typed: string): LenientJson {
  const text = toStrictJson(typed);
  const errors: ParseError[] = [];
  try {
    const value: unknown = parse(text, errors);
    return { value, syntaxProblem: errors[0] && describeSyntaxError(text, errors[0]) };
  } catch {
    return { value: undefined, syntaxProblem: TOO_DEEP };
  }
}

export class JsonError extends UiError {}

/** For a file that may be large. It is all or nothing, and a JsonError names the first fault. */
export function parseWhole(typed: string, mostValues: number): unknown {
  if (hasMoreMarks(typed, /[[{,]/, mostValues)) {
    throw new UiError(t`it holds more than ${mostValues} values`);
  }

  const text = toStrictJson(typed);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new JsonError(firstSyntaxProblem(text), { cause: error });
  }
}

/** JSON.parse does not always say where it is. */
function firstSyntaxProblem(text: string): UiText {
  try {
    visit(text, {
      onError(error, offset, length) {
        throw new JsonError(describeSyntaxError(text, { error, offset, length }));
      },
    });
    return t`it is not valid JSON`;
  } catch (error) {
    return error instanceof JsonError ? error.text : TOO_DEEP;
  }
}

function describeSyntaxError(text: string, { error, offset }: ParseError): UiText {
  if (text.trim() === '') return t`it is empty`;
  if (text.slice(offset).trim() === '') return t`it is cut short`;
  return t`line ${lineAt(text, offset)} is not valid JSON (${printParseErrorCode(error)})`;
}

export function lineAt(text: string, offset: number): number {
  const breaks = /\r\n?|\n/g;
  let line = 1;
  while (breaks.test(text) && breaks.lastIndex <= offset) line++;
  return line;
}

export function describeIssues({ issues }: z.ZodError, ...within: string[]): string[] {
  return issues.slice(0, MOST_ISSUES).map(({ path, message }) => {
    const field = [...within, ...path].join('.');
    return field ? `"${field}": ${message}` : message;
  });
}
