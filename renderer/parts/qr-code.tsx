import type { JSX } from 'preact';
import { encode } from 'uqr';
import { tr } from '../language/translate.ts';

/** The quiet margin that scanners need, in squares. */
const BORDER = 4;
/** A longer address makes squares too small to scan, and soon no code at all. */
const MOST_CHARACTERS = 900;

export function QrCode({ text }: { text: string }): JSX.Element | null {
  if (text.length > MOST_CHARACTERS) return null;
  const { data, size } = encode(text, { border: BORDER });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      class="qr-code"
      role="img"
      aria-label={tr`QR code of ${text}`}
      viewBox={`0 0 ${size} ${size}`}
    >
      <path d={squares.join('')} />
    </svg>
  );
}
