import type { Catalogue, Language } from '../../app/languages.ts';
import { useCatalogue } from './translate.ts';

let wanted: Language = 'en';

async function catalogueOf(language: Language): Promise<Catalogue> {
  if (language === 'en') return {};
  const url = new URL(`language-${language}.js`, import.meta.url);
  return ((await import(url.href)) as { default: Catalogue }).default;
}

/** Fetches only the catalogue that is asked for. If that fails, the page stays in its language. */
export async function loadLanguage(language: Language): Promise<void> {
  wanted = language;
  const catalogue = await catalogueOf(language).catch(console.error);
  if (!catalogue || language !== wanted) return;
  useCatalogue(language, catalogue);
  document.documentElement.lang = language;
}
