/** Only base 62 tells upper case from lower. */
export type Base = 16 | 36 | 62;

export const ID_COUNT = 62 ** 2;

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const FIRST_LOWER_CASE = 36;
const LETTER_COUNT = 26;

const DIGITS_16 = digitsByCharCode(16);
const DIGITS_36 = digitsByCharCode(36);
const DIGITS_62 = digitsByCharCode(62);

/** The value of the two digits at `index`, or -1 if they are not digits of that base. */
export function idAt(text: string, index: number, base: Base): number {
  const digits = base === 36 ? DIGITS_36 : base === 62 ? DIGITS_62 : DIGITS_16;
  const high = digits[text.charCodeAt(index)] ?? -1;
  const low = digits[text.charCodeAt(index + 1)] ?? -1;
  return high < 0 || low < 0 ? -1 : high * base + low;
}

/** As `idAt`, for text that is one id and nothing else. */
export function idOf(text: string, base: Base): number {
  return text.length === 2 ? idAt(text, 0, base) : -1;
}

function digitsByCharCode(base: Base): Int8Array {
  return Int8Array.from({ length: 128 }, (_, code) => {
    const digit = DIGITS.indexOf(String.fromCharCode(code));
    if (digit < base) return digit;

    const upperCase = digit >= FIRST_LOWER_CASE ? digit - LETTER_COUNT : digit;
    return upperCase < base ? upperCase : -1;
  });
}
