import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { UiError } from '../../../app/errors.ts';
import { t } from '../../../app/ui-text.ts';
import { parseWhole } from '../../storage/lenient-json.ts';
import { fileError } from '../../storage/text-file.ts';
import { isWebUrl, WebClient } from '../web/web-client.ts';
import { parseHeader, parseRows, parseTable, type Table } from './parse-table.ts';
import { readDocument, type TextDocument } from './read-document.ts';
import { headerLinkOf, resolveLink } from './table-links.ts';

const TIMEOUT_S = 60;
/** Forty for each chart of the largest table. */
const MOST_VALUES = 2_000_000;
/** An object, an array or a comment. */
const JSON_START = /^\s*[{[/]/;
/** As people type an address: `example.org/table.html`, but not `header.json`. */
const BARE_HOST = /^(?![^/]*\.(json|html?)$)[\w-]+(\.[\w-]+)+(:\d+)?(\/|$)/i;

/** One spelling of a URL or a path, so that a table given twice is known again. */
export function tableSourceOf(typed: string): string {
  // Windows copies a path in quotes.
  const text = typed
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .replace(/^~(?=[/\\])/, homedir());
  const url = urlOf(BARE_HOST.test(text) && !existsSync(text) ? `https://${text}` : text);
  return isWebUrl(url) ? url.href : fileURLToPath(url);
}

export interface LoadedTable extends Table {
  /** Whether its charts may be downloaded from this machine or its network. */
  readonly mayBeLocal: boolean;
}

/** From its page or its header. Rejects with an error whose message is `WHERE: cause`. */
export async function loadTable(
  source: string,
  stop: AbortSignal,
  web = new WebClient(),
): Promise<LoadedTable> {
  const timeout = new AbortController();
  const timer = setTimeout(() => {
    timeout.abort(new UiError(t`the table did not arrive within ${TIMEOUT_S} seconds`));
  }, TIMEOUT_S * 1000);
  const signal = AbortSignal.any([stop, timeout.signal]);

  let url = urlOf(source);
  const follow = async (link: string, from: TextDocument): Promise<TextDocument> => {
    url = await resolveLink(link, from.url, urlOf(source));
    return readDocument({ url, mayBeLocal: from.mayBeLocal }, web, signal);
  };

  try {
    const first = await readDocument({ url, mayBeLocal: true }, web, signal);
    const isPage = !JSON_START.test(first.text);
    const headerDocument = isPage ? await follow(headerLinkOf(first.text), first) : first;
    const header = parseHeader(jsonOf(headerDocument));
    if (header.data_url.length === 0 && header.course.length + header.grade.length === 0) {
      throw new UiError(t`this is not the header of a table: it has no "data_url"`);
    }

    const lists: { rows: readonly unknown[]; base: string }[] = [];
    let isAllLocal = headerDocument.mayBeLocal;
    for (const link of header.data_url) {
      const document = await follow(link, headerDocument);
      lists.push({ rows: parseRows(jsonOf(document)), base: document.url.href });
      isAllLocal &&= document.mayBeLocal;
    }
    return { ...parseTable(header, lists), mayBeLocal: isAllLocal };
  } catch (error) {
    throw fileError(
      isWebUrl(url) ? url.href : fileURLToPath(url),
      signal.aborted ? signal.reason : error,
    );
  } finally {
    clearTimeout(timer);
  }
}

function urlOf(source: string): URL {
  if (!/^[a-z]+:\/\//i.test(source)) return pathToFileURL(resolve(source));

  const url = URL.parse(source);
  if (url && (isWebUrl(url) || url.protocol === 'file:')) return url;
  throw new UiError(t`${source}: this is neither a web address nor a file`);
}

function jsonOf({ text }: TextDocument): unknown {
  return parseWhole(text, MOST_VALUES);
}
