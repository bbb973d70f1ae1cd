import { z } from 'zod';
import { BUFFER_SIZES } from '../../app/devices/sound/output.ts';
import { MOST_DEVICES, type Tunings } from '../../app/devices/sound/tuning.ts';
import { readLearnt } from './learnt-files.ts';

const FORMAT_VERSION = 1;

const deviceSchema = z.object({
  hostApi: z.string(),
  name: z.string(),
  frames: z.literal([...BUFFER_SIZES] as number[]),
  spareSeconds: z.number().min(0),
  neededSeconds: z.number().positive(),
});

const fileSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  devices: z.array(deviceSchema).max(MOST_DEVICES).readonly(),
});

export function toTuningFile(devices: Tunings): z.infer<typeof fileSchema> {
  return { formatVersion: FORMAT_VERSION, devices };
}

export async function readTunings(path: string): Promise<Tunings> {
  return (await readLearnt(path, fileSchema))?.devices ?? [];
}
