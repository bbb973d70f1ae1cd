import { z } from 'zod';
import { monitorReadingSchema, type MonitorReading } from '../../app/rules/timing/monitor-check.ts';
import { readLearnt } from './learnt-files.ts';

const FORMAT_VERSION = 1;

const fileSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  reading: monitorReadingSchema,
});

export function toReadingFile(reading: MonitorReading): z.infer<typeof fileSchema> {
  return { formatVersion: FORMAT_VERSION, reading };
}

export async function readSavedReading(path: string): Promise<MonitorReading | null> {
  return (await readLearnt(path, fileSchema))?.reading ?? null;
}
