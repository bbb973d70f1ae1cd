import { z } from 'zod';
import { phonesSchema, type PairedPhone } from '../../app/model/phones.ts';
import { readLearnt } from './learnt-files.ts';

const FORMAT_VERSION = 1;

const fileSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  phones: phonesSchema.readonly(),
});

export function toPhonesFile(phones: readonly PairedPhone[]): z.infer<typeof fileSchema> {
  return { formatVersion: FORMAT_VERSION, phones };
}

/** If it is lost, the phones are paired again. */
export async function readPhones(path: string): Promise<readonly PairedPhone[]> {
  return (await readLearnt(path, fileSchema))?.phones ?? [];
}
