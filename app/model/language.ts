import type { Language } from '../languages.ts';
import type { Model } from './model.ts';

export function operatorLanguageOf({ settings, machine }: Model): Language {
  return settings.language === 'auto' ? machine.systemLanguage : settings.language;
}

/** That of the first player who has chosen one. */
export function playersLanguageOf(model: Model): Language {
  const chosen = model.game?.players.map(({ options }) => options.language);
  return chosen?.find((language) => language !== 'auto') ?? operatorLanguageOf(model);
}
