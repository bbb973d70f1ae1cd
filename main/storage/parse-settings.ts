import {
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../../app/settings/settings.ts';

export const SETTINGS_FORMAT_VERSION = 1;

export interface ParsedSettings {
  readonly settings: Settings;
  /** Each names a field, or a line where no field can be told. */
  readonly problems: readonly string[];
  readonly isFromNewerRelease: boolean;
}

const DEEPEST_NESTING = 100;

/** Keeps every good value of a file that may be damaged or edited by hand. */
export function parseSettings(text: string): ParsedSettings {
  const problems: string[] = [];
  const settings: Record<string, unknown> = { ...DEFAULT_SETTINGS };
  let isFromNewerRelease = false;

  for (const [name, value] of readFields(text, problems)) {
    if (name === 'formatVersion') {
      isFromNewerRelease = Number(value) > SETTINGS_FORMAT_VERSION;
    } else if (!Object.hasOwn(settingsSchema.shape, name)) {
      problems.push(`"${name}" is not a setting`);
    } else {
      const field = settingsSchema.shape[name as keyof Settings].safeParse(value);
      if (field.success) settings[name] = field.data;
      else problems.push(`"${name}": ${field.error.issues[0]?.message ?? ''}`);
    }
  }
  return { settings: settings as Settings, problems, isFromNewerRelease };
}

function readFields(text: string, problems: string[]): [name: string, value: unknown][] {
  const errors: ParseError[] = [];
  const isTooDeep = (text.match(/[[{]/g)?.length ?? 0) > DEEPEST_NESTING;
  const root = isTooDeep ? undefined : parseTree(text, errors, { allowTrailingComma: true });
  if (root?.type !== 'object') {
    problems.push('it holds no settings');
    return [];
  }

  const fields = root.children ?? [];
  const isCutShort = errors.some(
    ({ error }) => printParseErrorCode(error) === 'CloseBraceExpected',
  );
  if (isCutShort) {
    // The last value may have lost its end: a volume of 100 must not come back as 1.
    const last = fields.at(-1);
    const isLastWhole = last && /^\s*[,\r\n]/.test(text.slice(last.offset + last.length));
    if (!isLastWhole) fields.pop();
    problems.push(last ? `it is cut short at "${nameOf(last)}"` : 'it is cut short');
  } else if (errors[0]) {
    const { offset } = errors[0];
    const field = fields.findLast((candidate) => candidate.offset <= offset);
    const line = text.slice(0, offset).split(/\r\n?|\n/).length;
    problems.push(`line ${line} is not valid JSON${field ? `, near "${nameOf(field)}"` : ''}`);
  }

  return fields.flatMap((field) => {
    const value = field.children?.[1];
    return value ? [[nameOf(field), getNodeValue(value)]] : [];
  });
}

function nameOf(field: Node): string {
  return String(field.children?.[0]?.value);
}
