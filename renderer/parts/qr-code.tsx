import type { JSX } from 'preact';
import { encode } from 'uqr';
import { fitsQrCode, QR_BORDER } from '../../app/qr-code.ts';
import { tr } from '../language/translate.ts';

export function QrCode({ text }: { text: string }): JSX.Element | null {
  if (!fitsQrCode(text)) return null;
  const { data, size } = encode(text, { border: QR_BORDER });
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
