import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import type { z } from 'zod';

export interface LenientJson {
  /** As much as could be made out. */
  readonly value: unknown;
  readonly syntaxProblem: string | undefined;
}

/** JSON as people edit it, with comments and trailing commas. */
export function parseLeniently(text: string): LenientJson {
  const errors: ParseError[] = [];
  try {
    const value: unknown = parse(text, errors, { allowTrailingComma: true });
    return { value, syntaxProblem: errors[0] && describeSyntaxError(text, errors[0]) };
  } catch {
    // The parser recurses, and throws nothing but the stack's overflow.
    return { value: undefined, syntaxProblem: 'it is nested too deeply' };
  }
}

function describeSyntaxError(text: string, { error, offset }: ParseError): string {
  if (text.trim() === '') return 'it is empty';
  if (text.slice(offset).trim() === '') return 'it is cut short';
  const line = text.slice(0, offset).split(/\r\n?|\n/).length;
  return `line ${line} is not valid JSON (${printParseErrorCode(error)})`;
}

export function describeIssues({ issues }: z.ZodError, ...within: string[]): string[] {
  return issues.map(({ path, message }) => {
    const field = [...within, ...path].join('.');
    return field ? `"${field}": ${message}` : message;
  });
}
