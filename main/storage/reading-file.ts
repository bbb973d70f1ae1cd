import { z } from 'zod';
import { monitorReadingSchema, type MonitorReading } from '../../app/rules/timing/monitor-check.ts';
import { readText, SMALL_FILE_BYTES } from './text-file.ts';

const FORMAT_VERSION = 1;

const fileSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  reading: monitorReadingSchema,
});

export function toReadingFile(reading: MonitorReading): z.infer<typeof fileSchema> {
  return { formatVersion: FORMAT_VERSION, reading };
}

/** The last monitor check. One that cannot be read is simply taken again. */
export async function readSavedReading(path: string): Promise<MonitorReading | null> {
  try {
    return fileSchema.parse(JSON.parse(await readText(path, SMALL_FILE_BYTES))).reading;
  } catch {
    return null;
  }
}
