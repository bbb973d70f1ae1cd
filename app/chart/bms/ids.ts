/** Only base 62 tells upper case from lower. */
export type Base = 16 | 36 | 62;

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const FIRST_LOWER_CASE = 36;
const LETTER_COUNT = 26;

const DIGIT_BY_CHAR_CODE = Int8Array.from({ length: 128 }, (_, code) =>
  DIGITS.indexOf(String.fromCharCode(code)),
);

/** The value of the two digits at `index`, or -1 if they are not digits of that base. */
export function idAt(text: string, index: number, base: Base): number {
  const high = digitOf(text.charCodeAt(index), base);
  const low = digitOf(text.charCodeAt(index + 1), base);
  return high < 0 || low < 0 ? -1 : high * base + low;
}

/** As `idAt`, for text that is one id and nothing else. */
export function idOf(text: string, base: Base): number {
  return text.length === 2 ? idAt(text, 0, base) : -1;
}

function digitOf(charCode: number, base: Base): number {
  const digit = DIGIT_BY_CHAR_CODE[charCode] ?? -1;
  if (digit < base) return digit;

  const upperCase = digit >= FIRST_LOWER_CASE ? digit - LETTER_COUNT : digit;
  return upperCase < base ? upperCase : -1;
}
