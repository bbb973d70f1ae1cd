// `npm run messages`: adds the source's new messages to each catalogue, and drops the unused.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { po } from 'gettext-parser';
import { keyOf, TRANSLATED_LANGUAGES } from '../../app/languages.ts';
import { cataloguePathOf, entriesOf } from '../../main/launcher/catalogues.ts';
import { CHECKOUT } from '../../main/launcher/checkout.ts';
import { sourceMessages } from './source-messages.ts';

const messages = sourceMessages(CHECKOUT);

for (const language of TRANSLATED_LANGUAGES) {
  const path = join(CHECKOUT, cataloguePathOf(language));
  const known = new Map(
    entriesOf(path).map((entry) => [
      keyOf({ context: entry.msgctxt, pattern: entry.msgid }),
      entry,
    ]),
  );

  const entries = [...messages].map(([key, { pattern, context, values, files }]) => ({
    msgid: pattern,
    msgctxt: context,
    msgstr: known.get(key)?.msgstr ?? [''],
    comments: {
      ...known.get(key)?.comments,
      extracted: values.map((value, at) => `{${at}}: ${value}`).join('\n'),
      reference: [...files].join(' '),
    },
  }));
  const translations = Object.fromEntries(entries.map((entry, at) => [at, { entry }]));
  const headers = { Language: language, 'Content-Type': 'text/plain; charset=utf-8' };
  writeFileSync(path, po.compile({ charset: 'utf-8', headers, translations }, { foldLength: 0 }));

  const missing = entries.filter(({ msgstr }) => !msgstr[0]).length;
  console.log(`${cataloguePathOf(language)}: ${entries.length} messages, ${missing} to translate`);
}
