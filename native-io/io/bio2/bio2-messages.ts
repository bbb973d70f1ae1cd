import type { UiText } from '../../../app/ui-text.ts';

/** What the process that holds a BIO2 says. It is sent nothing but the outputs of the next poll. */
export type Bio2Report =
  | { readonly kind: 'inputs'; readonly payload: Uint8Array; readonly timeUs: number }
  | { readonly kind: 'problem'; readonly problem: UiText | null };

export const HAS_BEEN_UP = '--has-been-up';
