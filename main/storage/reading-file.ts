import { z } from 'zod';
import { monitorReadingSchema, type MonitorReading } from '../../app/timing/monitor-check.ts';
import { decodeText, readBytes } from './text-file.ts';

const FORMAT_VERSION = 1;
const LIMIT_BYTES = 2 ** 20;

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
    return fileSchema.parse(JSON.parse(decodeText(await readBytes(path, LIMIT_BYTES)))).reading;
  } catch {
    return null;
  }
}
