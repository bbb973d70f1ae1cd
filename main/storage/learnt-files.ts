import type { z } from 'zod';
import { readText, SMALL_FILE_BYTES } from './text-file.ts';

/** What the cabinet has learnt by itself. Whatever cannot be read of it is simply learnt again. */
export async function readLearnt<Value>(
  path: string,
  schema: z.ZodType<Value>,
): Promise<Value | null> {
  try {
    return schema.parse(JSON.parse(await readText(path, SMALL_FILE_BYTES)));
  } catch {
    return null;
  }
}
