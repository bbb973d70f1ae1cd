// A JSON skin: files that include others, with entries that depend on the skin's options.
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';

const MOST_INCLUDES = 1000;
/** Where one object is meant, a list is of branches, and the first that holds counts. */
const SINGLE_OBJECTS = ['note', 'gauge', 'bga'];
/** One object may stand for a list of one. */
const LISTS =
  /^(dst|destination|source|font|image|imageset|text|slider|graph|judge|group|item|\w+(Cover|graph|visualizer))$/;
/** beatoraja's own skins have these, and also commas too few or too many. */
const DOUBLED_BRACE = /\{\{(?=")/g;

type Table = Readonly<Record<string, unknown>>;

export interface JsonSkinFile {
  readonly file: string;
  readonly text: string;
}

const isTable = (value: unknown): value is Table =>
  Object(value) === value && !Array.isArray(value);

function parsed({ file, text }: JsonSkinFile): unknown {
  const errors: ParseError[] = [];
  const mended = text.replace(DOUBLED_BRACE, '{');
  const value: unknown = parse(mended, errors, { allowTrailingComma: true });

  const fault = errors.find(({ error }) => printParseErrorCode(error) !== 'CommaExpected');
  if (!fault) return value;
  const line = mended.slice(0, fault.offset).split('\n').length;
  throw new Error(`${file}:${line}: this is not valid JSON (${printParseErrorCode(fault.error)})`);
}

/** `read` takes a path, and the file that includes it. */
export function expandJsonSkin(
  entry: JsonSkinFile,
  enabledOps: readonly number[],
  read: (path: string, from: string) => JsonSkinFile | null,
): unknown {
  let includeCount = 0;
  const including = [entry.file];

  const isEnabled = (op: unknown): boolean =>
    enabledOps.includes(Math.abs(Number(op))) === Number(op) > 0;
  /** All of a list have to hold, and any of a list within it. */
  const holds = (condition: unknown): boolean =>
    [condition ?? []].flat().every((term) => [term].flat().some(isEnabled));

  function included(path: string): unknown {
    if (++includeCount > MOST_INCLUDES)
      throw new Error(`${path}: there are more than ${MOST_INCLUDES} includes`);
    const file = read(path, including.at(-1) ?? '');
    if (!file) return [];
    including.push(file.file);
    const content = expand(parsed(file));
    including.pop();
    return content;
  }

  function entriesOf(item: unknown): unknown[] {
    if (Array.isArray(item) && item.some((each) => isTable(each) && 'if' in each))
      return item
        .flatMap((branch) =>
          entriesOf(isTable(branch) && 'value' in branch ? { if: [], ...branch } : branch),
        )
        .slice(0, 1);
    if (!isTable(item)) return [expand(item)];
    if (typeof item['include'] === 'string') return [included(item['include'])].flat();
    if (!('if' in item)) return [expand(item)];
    return holds(item['if'])
      ? [item['value'] ?? [], item['values'] ?? []].flat().flatMap(entriesOf)
      : [];
  }

  function expand(value: unknown): unknown {
    if (Array.isArray(value)) return value.flatMap(entriesOf);
    if (!isTable(value)) return value;
    if (typeof value['include'] === 'string') return included(value['include']);
    const listed = (key: string, each: unknown): unknown =>
      LISTS.test(key) && isTable(each) ? [each] : each;
    return Object.fromEntries(
      Object.entries(value).map(([key, each]) => [key, expand(listed(key, each))]),
    );
  }

  const skin = expand(parsed(entry));
  if (!isTable(skin)) return skin;
  const firstOf = (value: unknown): unknown =>
    Array.isArray(value)
      ? (value.map((each: Table) => each['value'] ?? each) as unknown[])[0]
      : value;
  return { ...skin, ...Object.fromEntries(SINGLE_OBJECTS.map((key) => [key, firstOf(skin[key])])) };
}
