import { foldText } from '../../library/index/fold-text.ts';

/** One spelling for all that a reader takes for the same: in case, width, kana and spacing. */
export function keyOf(text: string): string {
  return foldText(text.replaceAll(/\p{Default_Ignorable_Code_Point}/gu, ''))
    .replaceAll(/\s+/g, ' ')
    .trim();
}
