import { t, type UiText } from '../../app/ui-text.ts';
import { causeOfReading, readBytesSync } from '../storage/text-file.ts';
import { imageSizeOf, TGA_START } from './image-size.ts';

export const IMAGE_LIMITS = {
  fileBytes: 64 * 2 ** 20,
  /** An 8K screen, or 128 MiB once decoded. */
  pixels: 2 ** 25,
} as const;

const MOST_MISSING_BYTES = 4096;
const TGA_DEPTH_AT = 16;
/** The low four bits count the bits of alpha. */
const TGA_FLAGS_AT = 17;

/** Why the renderer must not be given this file, or else null. */
export function imageProblemOf(path: string): UiText | null {
  try {
    const { width, height } = imageSizeOf(readBytesSync(path, IMAGE_LIMITS.fileBytes));
    if (width * height <= IMAGE_LIMITS.pixels) return null;
    return t`${width}x${height} is more than ${IMAGE_LIMITS.pixels} pixels`;
  } catch (error) {
    return causeOfReading(error);
  }
}

/** The file in a form that Chromium shows. */
export async function readShowable(path: string): Promise<Uint8Array> {
  const file = readBytesSync(path, IMAGE_LIMITS.fileBytes);
  const start = file.toString('latin1', 0, 3);
  if (start.startsWith('BM')) return paddedBitmap(file);
  if (!TGA_START.test(start)) return file;

  const [{ decodeTga }, { encode }] = await Promise.all([
    import('@lunapaint/tga-codec'),
    import('fast-png'),
  ]);
  // Like stb_image, which beatoraja uses, this takes no bit of a 16-bit pixel for alpha.
  if (file[TGA_DEPTH_AT] === 16) file[TGA_FLAGS_AT] = file.readUInt8(TGA_FLAGS_AT) & 0xf0;
  const { image } = await decodeTga(file, { detectAmbiguousAlphaChannel: true });
  return encode(image, { zlib: { level: 1 } });
}

/** Some editors leave out the last row's padding, or the end mark, and Chromium then shows nothing. */
function paddedBitmap(file: Buffer): Buffer {
  const missingAtMost = Buffer.alloc(MOST_MISSING_BYTES);
  const isRunLength = [1, 2].includes(file.readUInt32LE(30));
  if (isRunLength) missingAtMost.fill(Buffer.of(0, 1), file.length % 2);
  return Buffer.concat([file, missingAtMost]);
}
