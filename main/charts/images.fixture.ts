// The headers of images, which have no pixels after them.
import { bytesOf } from '../../app/devices/hid/descriptors.fixture.ts';

const big = (value, bytes) => value.toString(16).padStart(2 * bytes, '0');
const little = (value, bytes) => bytesOf(big(value, bytes)).reverse().toString('hex');
const text = (letters) => Buffer.from(letters, 'latin1').toString('hex');
const webp = (kind, ...body) => bytesOf(text(`RIFF....WEBP${kind}....`), ...body);
const jpegFrame = (marker, width, height) =>
  `ff${marker} 0008 08 ${big(height, 2)} ${big(width, 2)} 00`;
const gif = (screen, frame) =>
  bytesOf(text('GIF89a'), screen, '80 00 00 000000 ffffff', '21 f9 04 00002c00 00', '2c', frame);

export const pngOf = (width, height) =>
  bytesOf(text('\x89PNG\r\n\x1a\n\0\0\0\rIHDR'), big(width, 4), big(height, 4));

export const IMAGE_WRITERS = {
  PNG: pngOf,
  BMP: (w, h) => bytesOf(text('BM............'), '28000000', little(w, 4), little(h, 4)),
  'top-down BMP': (w, h) =>
    bytesOf(text('BM............'), '28000000', little(w, 4), little(-h >>> 0, 4)),
  'OS/2 BMP': (w, h) => bytesOf(text('BM............'), '0c000000', little(w, 2), little(h, 2)),
  'JPEG with a thumbnail and padding': (w, h) =>
    bytesOf('ffd8 ffe1 000c', jpegFrame('c0', 1, 1), '00 ffff', jpegFrame('c2', w, h)),
  GIF: (w, h) => gif(little(w, 2) + little(h, 2), '0000 0000 0100 0100'),
  'GIF with a frame beyond its screen': (w, h) =>
    gif('0100 0100', `0100 0000 ${little(w - 1, 2)} ${little(h, 2)}`),
  'lossy WebP': (w, h) => webp('VP8 ', '000000 9d012a', little(w, 2), little(h, 2)),
  'lossless WebP': (w, h) => webp('VP8L', '2f', little(w - 1 + (h - 1) * 2 ** 14, 4)),
  'extended WebP': (w, h) => webp('VP8X', '00000000', little(w - 1, 3), little(h - 1, 3)),
};
