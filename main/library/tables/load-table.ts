import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Parser } from 'htmlparser2';
import { parseLeniently } from '../../storage/lenient-json.ts';
import { fileError } from '../../storage/text-file.ts';
import { parseHeader, parseTable, type Table } from './parse-table.ts';
import { isWebUrl, readDocument, type TextDocument } from './read-document.ts';

const TIMEOUT_S = 60;
/** An object, an array or a comment. */
const JSON_START = /^\s*[{[/]/;

/** One spelling of a URL or a path, so that a table given twice is known again. */
export function tableSourceOf(typed: string): string {
  const url = urlOf(typed.trim());
  return isWebUrl(url) ? url.href : fileURLToPath(url);
}

/** From its page or its header. Rejects with an error whose message is `WHERE: cause`. */
export async function loadTable(source: string, stop: AbortSignal): Promise<Table> {
  const timeout = new AbortController();
  const timer = setTimeout(() => {
    timeout.abort(new Error(`the table did not arrive within ${TIMEOUT_S} seconds`));
  }, TIMEOUT_S * 1000);
  const signal = AbortSignal.any([stop, timeout.signal]);

  let url = urlOf(source);
  const follow = (link: string, from: TextDocument): Promise<TextDocument> => {
    url = resolveLink(link, from.url);
    return readDocument(url, signal);
  };

  try {
    const first = await readDocument(url, signal);
    const isPage = !JSON_START.test(first.text);
    const headerDocument = isPage ? await follow(headerLinkOf(first.text), first) : first;
    const header = parseHeader(jsonOf(headerDocument));
    if (header.data_url === '' && header.course.length + header.grade.length === 0) {
      throw new Error('this is not the header of a table: it has no "data_url"');
    }
    const data = header.data_url ? jsonOf(await follow(header.data_url, headerDocument)) : [];
    return parseTable(header, data);
  } catch (error) {
    throw fileError(isWebUrl(url) ? url.href : fileURLToPath(url), error);
  } finally {
    clearTimeout(timer);
  }
}

function urlOf(source: string): URL {
  if (!/^[a-z]+:\/\//i.test(source)) return pathToFileURL(resolve(source));

  const url = URL.parse(source);
  if (url && (isWebUrl(url) || url.protocol === 'file:')) return url;
  throw new Error(`${source}: this is neither a web address nor a file`);
}

function resolveLink(link: string, base: URL): URL {
  const url = URL.parse(link, base.href);
  if (url && isWebUrl(url)) return url;
  // Only a file may name another file.
  if (url?.protocol === 'file:' && base.protocol === 'file:' && url.host === base.host) return url;
  throw new Error(`it points to "${link}", which is not a web address`);
}

function headerLinkOf(html: string): string {
  const links: string[] = [];
  new Parser({
    onopentag(tag, { name, content }) {
      if (tag === 'meta' && name?.trim().toLowerCase() === 'bmstable' && content) {
        links.push(content.trim());
      }
    },
  }).end(html);

  if (links[0]) return links[0];
  throw new Error('this page is not a difficulty table: it has no <meta name="bmstable">');
}

function jsonOf({ text }: TextDocument): unknown {
  const { value, syntaxProblem } = parseLeniently(text);
  if (syntaxProblem !== undefined) throw new Error(syntaxProblem);
  return value;
}
