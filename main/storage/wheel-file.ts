import { z } from 'zod';
import {
  newWheel,
  wheelSchema,
  withShelfClosed,
  type Wheel,
} from '../../app/model/library/wheel-state.ts';
import { readLearnt } from './learnt-files.ts';

const FORMAT_VERSION = 1;

const fileSchema = z.object({ formatVersion: z.literal(FORMAT_VERSION), wheel: wheelSchema });

/** A search is not worth coming back to. */
export function toWheelFile(wheel: Wheel): z.infer<typeof fileSchema> {
  return {
    formatVersion: FORMAT_VERSION,
    wheel: wheel.shelf.kind === 'search' ? withShelfClosed(wheel) : wheel,
  };
}

export async function readWheel(path: string): Promise<Wheel> {
  return (await readLearnt(path, fileSchema))?.wheel ?? newWheel();
}
