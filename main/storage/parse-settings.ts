import {
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { CALLBACK_ONLY_APIS, MME } from '../../app/devices/sound/output.ts';
import { toStrictJson } from '../../app/json-text.ts';
import { DEFAULT_SETTINGS, SETTINGS, type Settings } from '../../app/model/settings/settings.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import { isNewerVersion } from './envelope.ts';
import type { FileFormat, Salvage } from './guarded-file.ts';
import { describeIssues, lineAt } from './lenient-json.ts';

const FORMAT_VERSION = 2;

type Field = [name: string, value: unknown];

const DEEPEST_NESTING = 100;

/**
 * What follows a whole value: a comma, a brace, a line's end or the next name. The parser
 * alone takes the front of one, so `050`, `12,5` and a 100 cut short would come back as 0, 12 and 1.
 */
const END_OF_VALUE = /^\s*?(,(?!\d)|[}\r\n]|"[^"]*"\s*:)/;

/** Keeps every good value of a file that may be damaged or edited by hand. */
export function parseSettings(text: string, lastGood?: Settings): Salvage<Settings> {
  const problems: UiText[] = [];
  const given: Record<string, unknown> = {};
  let version: unknown;

  for (const [name, value] of readFields(toStrictJson(text), problems)) {
    if (name === 'formatVersion') {
      version = value;
    } else if (!Object.hasOwn(SETTINGS, name)) {
      problems.push(t`"${name}" is not a setting`);
    } else {
      const good = goodPartOf(name as keyof Settings, value, problems);
      if (good !== undefined) given[name] = good;
    }
  }

  const base = problems.length > 0 ? lastGood : undefined;
  const isOld = !isNewerVersion(version, 1) && (!base || 'audioDriver' in given);
  const value = { ...(base ?? DEFAULT_SETTINGS), ...(isOld ? upgrade(given) : given) };
  return { value, problems, isFromNewerRelease: isNewerVersion(version, FORMAT_VERSION) };
}

/** Version 1 stored its default output, naudiodon with 128 frames, as if it had been chosen. */
function upgrade(given: Partial<Settings>): Partial<Settings> {
  const { audioDriver = 'naudiodon', bufferFrames, hostApi } = given;
  const hasOldSize = bufferFrames === 128 || (bufferFrames ?? given.audioDriver) === undefined;
  const needsNaudiodon = [...CALLBACK_ONLY_APIS, MME].includes(hostApi ?? '');
  const isOldDefault = audioDriver === 'naudiodon' && hasOldSize && !needsNaudiodon;
  return { ...given, audioDriver: isOldDefault ? 'automatic' : audioDriver };
}

export const SETTINGS_FORMAT: FileFormat<Settings> = {
  blank: DEFAULT_SETTINGS,
  parse: parseSettings,
  toJson: (settings) => ({ formatVersion: FORMAT_VERSION, ...settings }),
};

/** The value if it is valid, a table without its bad entries, or else undefined. */
function goodPartOf(name: keyof Settings, value: unknown, problems: UiText[]): unknown {
  const { schema } = SETTINGS[name];
  const { data, error } = schema.safeParse(value);
  if (!error) return data;

  problems.push(...describeIssues(error, name));

  const badKeys = new Set(error.issues.map(({ path }) => path[0]));
  if (badKeys.has(undefined)) return undefined;
  return Object.fromEntries(Object.entries(value as object).filter(([key]) => !badKeys.has(key)));
}

function readFields(text: string, problems: UiText[]): Field[] {
  const errors: ParseError[] = [];
  const isTooDeep = (text.match(/[[{]/g)?.length ?? 0) > DEEPEST_NESTING;
  const root = isTooDeep ? undefined : parseTree(text, errors);
  if (root?.type !== 'object') {
    problems.push(t`it holds no settings`);
    return [];
  }

  const syntaxProblem = describeErrors(text, root.children ?? [], errors);
  if (syntaxProblem) problems.push(syntaxProblem);

  const errorOffsets = new Set(errors.map(({ offset }) => offset));
  const isWhole = ({ offset, length }: Node): boolean =>
    !errorOffsets.has(offset) && END_OF_VALUE.test(text.slice(offset + length));

  const fieldsOf = (object: Node): Field[] =>
    (object.children ?? []).flatMap((field): Field[] => {
      const [name, value] = [nameOf(field), field.children?.[1]];
      if (value?.type === 'object') return [[name, Object.fromEntries(fieldsOf(value))]];
      if (value && isWhole(value)) return [[name, getNodeValue(value)]];

      problems.push(t`${labelOf(field)} has no readable value`);
      return [];
    });
  return fieldsOf(root);
}

function describeErrors(text: string, fields: Node[], errors: ParseError[]): UiText | undefined {
  if (errors.some(({ error }) => printParseErrorCode(error) === 'CloseBraceExpected')) {
    const last = fields.at(-1);
    return last ? t`it is cut short at ${labelOf(last)}` : t`it is cut short`;
  }
  if (!errors[0]) return undefined;

  const { offset } = errors[0];
  const field = fields.findLast((candidate) => candidate.offset <= offset);
  const line = lineAt(text, offset);
  return field
    ? t`line ${line} is not valid JSON, near ${labelOf(field)}`
    : t`line ${line} is not valid JSON`;
}

/** After a slip of the keys, what stands in a name's place may be the PIN or the token. */
function labelOf(field: Node): UiText {
  const isName = field.colonOffset !== -1 && field.colonOffset !== undefined;
  return isName || Object.hasOwn(DEFAULT_SETTINGS, nameOf(field))
    ? `"${nameOf(field)}"`
    : t`a field`;
}

function nameOf(field: Node): string {
  return String(field.children?.[0]?.value);
}
