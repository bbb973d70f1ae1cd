// How a table's page leads to its header, and that to its data.
import { realpath } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Parser } from 'htmlparser2';
import { UiError } from '../../../app/errors.ts';
import { quote } from '../../../app/rules/chart/warnings.ts';
import { t } from '../../../app/ui-text.ts';
import { isWithinFolder } from '../../storage/within-folder.ts';
import { isWebUrl } from '../web/web-client.ts';

const COMMENT_OR_META = /<!--[^]*?(?:-->|$)|<meta\b[^<>]*>/gi;

export function headerLinkOf(html: string): string {
  let link: string | undefined;
  const parser = new Parser({
    onopentag(_, { name, content }) {
      if (name?.trim().toLowerCase() === 'bmstable') link = content?.trim();
    },
  });

  // The parser's time grows with the square of the open elements, so it is given none.
  for (const [tag] of html.matchAll(COMMENT_OR_META)) {
    if (/bmstable/i.test(tag)) parser.parseComplete(tag);
    if (link) return link;
  }
  throw new UiError(t`this page is not a difficulty table: it has no <meta name="bmstable">`);
}

/** Anything may point to the web. Only a file may name another, within the folder of `first`. */
export async function resolveLink(link: string, base: URL, first: URL): Promise<URL> {
  const url = URL.parse(link, base.href);
  if (url && isWebUrl(url)) return url;
  if (url?.protocol !== 'file:' || base.protocol !== 'file:' || url.host !== base.host) {
    throw new UiError(t`it points to ${quote(link)}, which is not a web address`);
  }

  const [folder, path] = [dirname(fileURLToPath(first)), fileURLToPath(url)];
  // A file that is missing is named as such when it is read.
  const target = isWithinFolder(folder, path) && (await realpath(path).catch(() => null));
  if (target === null || (target && isWithinFolder(await realpath(folder), target))) return url;
  throw new UiError(t`it points to ${quote(link)}, which is outside the table's folder`);
}
