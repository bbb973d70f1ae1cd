import { causeOfReading, readBytesSync } from '../storage/text-file.ts';
import { imageSizeOf } from './image-size.ts';

export const IMAGE_LIMITS = {
  fileBytes: 64 * 2 ** 20,
  /** An 8K screen, or 128 MiB once decoded. */
  pixels: 2 ** 25,
} as const;

/** Why the renderer must not be given this file, or else null. */
export function imageProblemOf(path: string): string | null {
  try {
    const { width, height } = imageSizeOf(readBytesSync(path, IMAGE_LIMITS.fileBytes));
    if (width * height <= IMAGE_LIMITS.pixels) return null;
    return `${width}x${height} is more than ${IMAGE_LIMITS.pixels} pixels`;
  } catch (error) {
    return causeOfReading(error);
  }
}
