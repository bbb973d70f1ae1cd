// A small file can claim a picture that fills the memory, so its size is read before it is decoded.
import { UiError } from '../../app/errors.ts';
import { t } from '../../app/ui-text.ts';

export interface ImageSize {
  readonly width: number;
  readonly height: number;
}

type Sides = readonly [width: number, height: number];

/** TGA has no signature. These are its kinds of palette and of picture. */
// eslint-disable-next-line no-control-regex
export const TGA_START = /^.(\x01[\x01\x09]|\x00[\x02\x03\x0a\x0b])/s;

const FORMATS: readonly (readonly [start: RegExp, sidesOf: (file: Buffer) => Sides])[] = [
  [/^\x89PNG.{8}IHDR/s, (file) => [file.readUInt32BE(16), file.readUInt32BE(20)]],
  [/^BM/, bmpSides],
  [/^\xff\xd8\xff/, jpegSides],
  [/^GIF8[79]a/, gifSides],
  [
    /^RIFF.{4}WEBPVP8 /s,
    (file) => [file.readUInt16LE(26) & 0x3fff, file.readUInt16LE(28) & 0x3fff],
  ],
  [/^RIFF.{4}WEBPVP8L/s, losslessWebpSides],
  [/^RIFF.{4}WEBPVP8X/s, (file) => [file.readUIntLE(24, 3) + 1, file.readUIntLE(27, 3) + 1]],
  [TGA_START, (file) => [file.readUInt16LE(12), file.readUInt16LE(14)]],
];

const SIGNATURE_BYTES = 16;
const OS2_BMP_HEADER_BYTES = 12;
const JPEG_FRAME_MARKERS = [0xc0, 0xc1, 0xc2, 0xc3, 0xc9, 0xca, 0xcb];
const GIF_EXTENSION = 0x21;

/** The content tells the format, as it does for Chromium. Throws the cause if it gives no size. */
export function imageSizeOf(file: Buffer): ImageSize {
  const signature = file.toString('latin1', 0, SIGNATURE_BYTES);
  const [, sidesOf] = FORMATS.find(([start]) => start.test(signature)) ?? [];
  if (!sidesOf) throw new UiError(t`it is not PNG, BMP, JPEG, GIF, WebP or TGA`);

  try {
    const [width, height] = sidesOf(file);
    return { width, height };
  } catch (error) {
    // Nothing throws but a read past the end.
    throw new UiError(t`it is cut short`, { cause: error });
  }
}

function bmpSides(file: Buffer): Sides {
  if (file.readUInt32LE(14) === OS2_BMP_HEADER_BYTES) {
    return [file.readUInt16LE(18), file.readUInt16LE(20)];
  }
  // A negative height puts the top row first.
  return [file.readUInt32LE(18), Math.abs(file.readInt32LE(22))];
}

function jpegSides(file: Buffer): Sides {
  for (let at = 2; ;) {
    const isMarker = file.readUInt8(at) === 0xff;
    const code = file.readUInt8(at + 1);
    if (isMarker && JPEG_FRAME_MARKERS.includes(code)) {
      return [file.readUInt16BE(at + 7), file.readUInt16BE(at + 5)];
    }

    // Decoders pass over padding and stray bytes. A segment may hold a thumbnail, with its own frame.
    const hasLength = isMarker && code >= 0xc0 && code < 0xff && (code < 0xd0 || code > 0xd9);
    at += hasLength ? 2 + file.readUInt16BE(at + 2) : 1;
  }
}

/** The picture grows to hold its first frame. */
function gifSides(file: Buffer): Sides {
  const flags = file.readUInt8(10);
  const paletteBytes = flags & 0x80 ? 3 * 2 ** ((flags & 7) + 1) : 0;

  let at = 13 + paletteBytes;
  for (; file.readUInt8(at) === GIF_EXTENSION; at++) {
    for (at += 2; file.readUInt8(at) > 0;) at += 1 + file.readUInt8(at);
  }

  const sideAt = (axis: number): number =>
    Math.max(
      file.readUInt16LE(6 + axis),
      file.readUInt16LE(at + 1 + axis) + file.readUInt16LE(at + 5 + axis),
    );
  return [sideAt(0), sideAt(2)];
}

function losslessWebpSides(file: Buffer): Sides {
  const bits = file.readUInt32LE(21);
  return [(bits & 0x3fff) + 1, ((bits >>> 14) & 0x3fff) + 1];
}
