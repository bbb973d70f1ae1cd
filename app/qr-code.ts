/** The quiet margin that scanners need, in squares. */
export const QR_BORDER = 4;

const MOST_CHARACTERS = 900;

/** A longer address makes squares too small to scan, and soon no code at all. */
export function fitsQrCode(text: string): boolean {
  return text.length <= MOST_CHARACTERS;
}
