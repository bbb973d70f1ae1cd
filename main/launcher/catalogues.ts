// The translations are gettext files, which any translator's editor opens.
import { readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';
import { po, type GetTextTranslation } from 'gettext-parser';
import { keyOf, type Catalogue, type Language } from '../../app/languages.ts';

export function cataloguePathOf(language: Language): string {
  return `assets/languages/${language}.po`;
}

export function entriesOf(path: string): GetTextTranslation[] {
  return Object.values(po.parse(readFileSync(path)).translations)
    .flatMap((inContext) => Object.values(inContext))
    .filter(({ msgid }) => msgid !== '');
}

/** A message that has no translation yet is left out, and shows in English. */
export function catalogueAt(path: string): Catalogue {
  return Object.fromEntries(
    entriesOf(path).flatMap(({ msgctxt, msgid, msgstr: [translation] }) =>
      translation ? [[keyOf({ context: msgctxt, pattern: msgid }), translation]] : [],
    ),
  );
}

export const gettextCatalogues: Plugin = {
  name: 'gettext-catalogues',
  setup(build) {
    build.onLoad({ filter: /\.po$/ }, ({ path }) => ({
      contents: JSON.stringify(catalogueAt(path)),
      loader: 'json',
    }));
  },
};
