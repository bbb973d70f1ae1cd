// What a schema says of typed text that it refuses.
import type { ZodError } from 'zod';
import { english, messageAmong, t, type UiText } from '../../ui-text.ts';

const EXPECTED = {
  address: t`expected HOST or HOST:PORT`,
  server: t`expected http://HOST:PORT`,
  webAddress: t`expected a web address`,
  hashPlace: t`it needs ${'{md5}'} or ${'{sha256}'}, where the hash goes`,
  token: t`expected letters, digits and dashes`,
  userName: t`expected 3 to 21 letters, digits, dashes and underscores`,
  linkCode: t`expected four characters or more`,
};

/** zod takes only a string. */
export function expected(what: keyof typeof EXPECTED): string {
  return english(EXPECTED[what]);
}

export function refusalOfTyped(typed: string, { issues: [issue] }: ZodError): UiText {
  return t`"${typed}" cannot be used: ${messageAmong(Object.values(EXPECTED), issue?.message ?? '')}.`;
}
