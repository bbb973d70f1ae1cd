import { causeOfReading, readBytes } from '../storage/text-file.ts';
import { imageSizeOf } from './image-size.ts';

const IMAGE_LIMITS = {
  fileBytes: 64 * 2 ** 20,
  /** An 8K screen, or 128 MiB once decoded. */
  pixels: 2 ** 25,
} as const;

/** Why the renderer must not be given this file, or else null. */
export async function imageProblemOf(path: string): Promise<string | null> {
  try {
    const { width, height } = imageSizeOf(await readBytes(path, IMAGE_LIMITS.fileBytes));
    if (width * height <= IMAGE_LIMITS.pixels) return null;
    return `${width}x${height} is more than ${IMAGE_LIMITS.pixels} pixels`;
  } catch (error) {
    return causeOfReading(error);
  }
}
